// The Repeat dialog.
import { html } from "lit";
import { select } from "../../controls/widgets.ts";
import { repeat } from "../../engine/repeat.ts";
import { paintCanvas } from "../../marks/canvas.ts";
import type { Shape } from "../../scene/generators.ts";
import type { Store } from "../../store/store.ts";
import { Dialog, field } from "../dialog.ts";
import * as words from "../words.ts";
import { type Chart, chartsOf, histograms } from "./charts.ts";
import { boundOf, findingsOf } from "./findings.ts";
import { onNewPoints, onThesePoints, times } from "./plan.ts";

const sizes = ["10", "20", "50", "100", "200", "1000"].map((size) => [size, size]);

export function openRepeat(store: Store): void {
  const { say } = store;
  const { run } = store.snapshot();
  const choice = { source: run.head ? "" : "line", size: "100" };
  let charts: Chart[] = [];
  let findings = "";

  const start = () => {
    charts = [];
    findings = "";
    return dialog.run(async (signal, report) => {
      const shape = choice.source as Shape;
      const plan = shape ? onNewPoints(run, shape, Number(choice.size)) : onThesePoints(run);
      const trials = await repeat(plan.source, {
        ...plan.options,
        times,
        signal,
        onProgress: ({ done }) => report(done / times),
      });
      // Another choice may be made during any wait, and its place must stay empty.
      signal.throwIfAborted();
      charts = chartsOf(trials, plan.testCount, say);
      findings = findingsOf(plan, trials, undefined, say);
      report(1);
      const canvas = dialog.element.querySelector("canvas") as HTMLCanvasElement;
      paintCanvas(canvas, histograms(charts, canvas.clientWidth, store.palette), devicePixelRatio);
      const bound = await boundOf(plan, run, signal);
      signal.throwIfAborted();
      findings = findingsOf(plan, trials, bound, say);
    });
  };

  function results() {
    if (charts.length > 0)
      return html`<canvas role="img" aria-label=${charts.map(([title]) => title).join("; ")}></canvas>`;
    if (dialog.progress === undefined) return "";
    return html`<p class="runs-done">${say(words.runsDone, Math.round(dialog.progress * times), times)}</p>`;
  }

  const chooser = (name: keyof typeof choice, label: string, offered: string[][]) =>
    field(
      label,
      select(label, offered, choice[name], (value) => {
        choice[name] = value;
        start();
      }),
    );
  const sources = [
    ...(run.head ? [["", say(words.presentData)]] : []),
    ...(["line", "blobs", "narrow"] as const).map((shape) => [shape, say(words.fresh, words.shapes[shape])]),
  ];
  const dialog: Dialog = new Dialog(
    store,
    words.repeat,
    () =>
      html`<div class="row">${chooser("source", say(words.data), sources)}${choice.source ? chooser("size", say(words.recipe.size), sizes) : ""}</div>
      ${results()}<p role="status">${findings}</p>`,
  );
  dialog.open();
  start();
}
