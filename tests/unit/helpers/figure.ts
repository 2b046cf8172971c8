import { onTestFinished } from "vitest";
import { light } from "../../../web/element/theme.ts";
import { loadEngine } from "../../../web/engine/module.ts";
import { outcome } from "../../../web/explain/outcome.ts";
import { explainStep } from "../../../web/explain/step.ts";
import { paintSvg } from "../../../web/marks/svg.ts";
import { pictureOf } from "../../../web/page/export/pictures.ts";
import { frameOf } from "../../../web/run/frame.ts";
import { Run } from "../../../web/run/run.ts";
import { updatesOf } from "../../../web/run/trace.ts";
import { applyAttributes, readPoints } from "../../../web/scene/attributes.ts";
import { preset } from "../../../web/scene/presets.ts";
import { emptyScene } from "../../../web/scene/scene.ts";
import { say } from "../../../web/text/text.ts";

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

async function settled(scene, read) {
  await loadEngine();
  const session = new Run(scene, () => {});
  onTestFinished(() => session.close());
  for (;;) {
    session.advance();
    const value = read({
      scene,
      run: session,
      frame: frameOf(session, scene.view),
      say: (...parts) => say("en", ...parts),
    });
    if (!session.tasks.isBusy) return value;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

export const svgOf = (attributes, view) =>
  settled(sceneOf(attributes), (study) => {
    const updates = updatesOf(study.run, 0, 1 + Math.min(59, study.run.head?.updates ?? 0));
    return paintSvg(
      pictureOf(view, study, updates, { width: 640, height: 460, palette: { ...light, font: "sans-serif" } }),
    );
  });

/** What stands under the plot. */
export const sentenceOf = (attributes) =>
  settled(sceneOf(attributes), (study) => {
    const { frame: moment } = study;
    const isStepping = moment?.at !== undefined;
    const accounts = [
      isStepping && explainStep(study, moment),
      (!isStepping || moment.isEnd) && outcome(study),
    ];
    return accounts
      .flatMap((account) => (account ? [account.lead, ...account.formulas, account.rest] : []))
      .filter(Boolean)
      .join(" ");
  });
