import { buildAll } from "./lib/build.mjs";

await buildAll({ siteOnly: process.argv.includes("--site") });
