import { launchBrowser } from "../../../scripts/lib/browsers.mjs";
import { drive } from "../../browser/drive.ts";
import { bytesOf, fetchedFrom, moduleScript, script, startHost } from "../../browser/host.ts";
import { type Findings, measure } from "../compare.ts";

export async function weight(): Promise<Findings> {
  const [browser, host] = await Promise.all([launchBrowser(), startHost()]);
  const tag = "<perceptron-lab></perceptron-lab>";
  const measures = [];
  for (const [name, url] of [
    ["a plain figure by modules", host.post(moduleScript + tag)],
    ["perceptron-lab.js, with every view and language", host.post(script + tag)],
    ["the full page's first load", host.site],
  ]) {
    const tab = await (await browser.createBrowserContext()).newPage();
    await tab.setViewport({ width: 1280, height: 800 });
    await tab.goto(url);
    await drive(tab).settle();
    measures.push(measure(name, bytesOf(fetchedFrom(host)) / 1000, "kB"));
  }
  await browser.close();
  host.close();
  return { measures };
}
