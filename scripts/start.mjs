import { buildAll } from "./lib/build.mjs";

await buildAll();
const { serve } = await import("./lib/serve.mjs");
const { site } = await import("./lib/site.mjs");
const { url } = await serve(site, Number(process.env.PORT ?? 8080));
console.log(`\nPerceptron Lab is at ${url} (Ctrl+C stops it)`);
