import { lastStep } from "../../web/run/frame.ts";
import { updatesFrom } from "../../web/run/trace.ts";
import { visitsFrom } from "../../web/run/visits.ts";
import { snapshotOf } from "../unit/helpers/figure.ts";

/** A scene's run, with the start and up to so many of its updates and visits. */
export async function stepsOf(scene, mostUpdates, mostVisits = 0) {
  const questions = [updatesFrom("updates", 0, mostUpdates + 1), visitsFrom("visits", 0, mostVisits + 1)];
  const snapshot = await snapshotOf({ ...scene, view: { ...scene.view, best: false } }, () => questions);
  if (snapshot.run.error) throw snapshot.run.error;
  const [updates, visits] = questions.map((question) => snapshot.answer(question));
  return { snapshot, updates, visits, count: lastStep(snapshot.run, "update") };
}
