// The entry of tools.js: the dialogs that the full page fetches when one is first asked for.
import { openExperiment } from "./experiment.ts";
import { Opener } from "./open.ts";
import { openShare } from "./share.ts";

const tools = { openExperiment, Opener, openShare };
export type Tools = typeof tools;

document.currentScript?.dispatchEvent(new CustomEvent("tools", { detail: tools }));
