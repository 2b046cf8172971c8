import { onTestFinished } from "vitest";
import { loadEngine } from "../../../web/engine/module.ts";
import { outcome } from "../../../web/explain/outcome.ts";
import { plain } from "../../../web/explain/parts.ts";
import { explainStep } from "../../../web/explain/step.ts";
import { light } from "../../../web/marks/palette.ts";
import { paintSvg } from "../../../web/marks/svg.ts";
import { Run } from "../../../web/run/run.ts";
import { whenAnswered } from "../../../web/run/snapshot.ts";
import { applyAttributes, readPoints } from "../../../web/scene/attributes.ts";
import { preset } from "../../../web/scene/presets.ts";
import { emptyScene } from "../../../web/scene/scene.ts";
import { say } from "../../../web/text/text.ts";
import { chosenTab, viewNamed } from "../../../web/views/list.ts";

/** The scene of a tag with these attributes. */
export function sceneOf(attributes) {
  const texts = new Map(
    [...attributes.matchAll(/([\w-]+)(?:="(.*?)")?/g)].map(([, name, text = ""]) => [name, text]),
  );
  const base = texts.has("preset")
    ? preset(texts.get("preset"))
    : { ...emptyScene, data: readPoints(texts.get("points")) };
  return applyAttributes(base, base, texts);
}

/** What a figure draws from, once nothing is left to work out. */
export async function snapshotOf(scene, asks?) {
  await loadEngine();
  const showsAlphas = !!chosenTab(scene, true)?.showsAlphas;
  const run = new Run(scene, showsAlphas);
  onTestFinished(() => run.close());
  return whenAnswered(run, { scene, showsAlphas, say: (...parts) => say("en", ...parts) }, asks);
}

export async function svgOf(attributes, view) {
  const { drawing } = await viewNamed(view).load();
  const canvas = { width: 640, height: 460, palette: { ...light, font: "sans-serif" } };
  return paintSvg(drawing.draw(await snapshotOf(sceneOf(attributes), drawing.asks), canvas));
}

/** What stands under the plot. */
export const sentenceOf = async (attributes) => sentenceIn(await snapshotOf(sceneOf(attributes)));

export function sentenceIn(snapshot) {
  const { frame } = snapshot;
  const isStepping = frame?.at !== undefined;
  const accounts = [
    isStepping && explainStep(snapshot, frame),
    (!isStepping || frame.isEnd) && outcome(snapshot),
  ];
  return accounts
    .flatMap((account) =>
      account
        ? [plain(account.lead), ...account.formulas.map(({ parts }) => plain(parts)), account.rest]
        : [],
    )
    .filter(Boolean)
    .join(" ");
}
