// Random edits through the functions that the controls call, with no browser, so that many can be tried.
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { choices } from "../../web/element/choices.ts";
import { checkCompatible } from "../../web/engine/job.ts";
import { loadEngine } from "../../web/engine/module.ts";
import { inputCount, optionTable, startOf, startRows } from "../../web/engine/options.ts";
import { atOnce } from "../../web/engine/slices.ts";
import { matchTable } from "../../web/run/match.ts";
import { bookNames } from "../../web/scene/books.ts";
import { bookOptions, trainedClassCount, withBook } from "../../web/scene/conventions.ts";
import { addClass } from "../../web/scene/dataset.ts";
import { preset, presetNames } from "../../web/scene/presets.ts";
import { withoutRows, withPoints } from "../../web/scene/rows.ts";
import { patch } from "../../web/scene/scene.ts";
import { markChosen } from "../../web/scene/settings.ts";
import { parseScene, writeScene } from "../../web/scene/stored.ts";
import { canSetWeights, learnFromHere, setWeights } from "../../web/store/hand.ts";
import { Store } from "../../web/store/store.ts";
import { commit, fields, isOffered } from "../../web/views/options/change.ts";
import { sceneOf, sentenceIn } from "./helpers/figure.ts";
import { anyOf, checkRefusal, flawIn, forSeeds } from "./helpers/fuzz.ts";
import { between, times } from "./helpers/random.ts";

const examples = presetNames.filter((name) => preset(name).data.y.length <= 12);
const listedOptions = Object.keys(optionTable).filter((name) => fields[name].choices && name !== "kernel");

/** Each does one thing that a control offers, and returns what it chose. */
function editsOf(store, random) {
  const whole = () => between(random, -3, 3);
  const set = (name, ...values) => {
    const value = anyOf(random, values);
    commit(store, name, () => value);
    return [name, value];
  };
  const anyWeights = ({ scene, run }) =>
    times(run.sample.outputs, () => times(inputCount(scene.options, scene.data.columns) + 1, whole));
  return {
    choose(snapshot) {
      const name = anyOf(random, listedOptions);
      const values = fields[name].choices.map((choice) => fields[name].read(choice));
      const offered = values.filter((value) => isOffered(snapshot, name, value));
      return offered.length > 0 && set(name, ...offered);
    },
    type: () =>
      set(anyOf(random, ["margin", "epochs", "maxEpochs", "testRows", "seed"]), undefined, 1, 2, -1),
    standardize: () => set("standardize", true, false),
    start(snapshot) {
      const hasBias = snapshot.scene.options.bias !== false;
      return set(
        "start",
        undefined,
        startOf(anyWeights(snapshot).map((row) => (hasBias ? row : row.with(-1, 0)))),
      );
    },
    inputs({ scene }) {
      const units = { weights: times(2, () => times(scene.data.columns, whole)), bias: [0.5, -1] };
      const values = {
        features: [["x1", "x1^2"]],
        kernel: [
          { type: "rbf", gamma: 0.5 },
          { type: "polynomial", degree: 2 },
        ],
        units: [units, { count: 3 }],
      };
      // While one is set, the others have no control.
      const name =
        Object.keys(values).find((name) => scene.options[name]) ??
        anyOf(random, ["features", "kernel", "units", "units"]);
      return set(name, undefined, ...values[name], ...values[name]);
    },
    book({ scene }) {
      const book = anyOf(random, [undefined, ...bookNames]);
      const next = withBook(scene, book);
      store.edit(markChosen(next, "book", "notation", "symbols", ...Object.keys(bookOptions(next))));
      return book;
    },
    addPoints({ scene }) {
      const data = random() < 0.15 && !scene.data.declaresClasses ? addClass(scene.data) : scene.data;
      const points = times(between(random, 1, 3), () => [
        times(data.columns, whole),
        between(random, 0, data.classes.length - 1),
      ]);
      store.edit(points.reduce((next, [x, y]) => withPoints(next, [x], y), { ...scene, data }));
      return points;
    },
    removeClass({ scene }) {
      const gone = anyOf(random, [...scene.data.y]);
      store.edit(
        withoutRows(
          scene,
          [...scene.data.y.keys()].filter((row) => scene.data.y[row] === gone),
        ),
      );
      return gone;
    },
    match({ scene, run, frame }) {
      if (!frame || scene.options.kernel) return undefined;
      // Whatever the conventions, a table may begin with the start.
      const zeros = anyWeights({ scene, run }).map((row) => row.fill(0));
      const typed = (scene.options.start ? startRows(scene.options.start) : zeros).flat().join(" ");
      const { agreed, matches } = atOnce(matchTable(scene, typed));
      expect(agreed).toBe(1);
      for (const { options } of matches)
        checkCompatible(patch(scene.options, { ...options, epochs: undefined }), run.sample.trainedClasses);
      return typed;
    },
    clear: () => store.clear(),
    byHand(snapshot) {
      const weights = anyWeights(snapshot);
      if (canSetWeights(store, snapshot)) setWeights(store, weights);
      return weights;
    },
    learnFromHere() {
      learnFromHere(store);
      store.player.pause();
    },
    remedy(snapshot) {
      const isOffering =
        snapshot.run.verdict?.separable === false && snapshot.frame?.isEnd && !snapshot.run.isByHand;
      const [label, choose] =
        (isOffering && anyOf(random, choices(store, snapshot, snapshot.frame, true))) || [];
      choose?.();
      return label;
    },
    look() {
      const view = { step: anyOf(random, [undefined, 0, 1, 3]), pace: anyOf(random, [undefined, "visit"]) };
      store.look(view);
      return view;
    },
  };
}

/** A layer that was asked for arrives as a later edit. */
async function settled(store) {
  const snapshot = await store.whenAnswered(undefined, false, new AbortController().signal);
  await setImmediate();
  return snapshot.scene === store.scene ? snapshot : settled(store);
}

function expectSound(store, snapshot) {
  expect(snapshot.run.error?.message, JSON.stringify(store.scene.options)).toBeUndefined();
  // Without points there is no run to fail. Declared classes take their options anew with the first point.
  const { data, options } = store.scene;
  if (data.y.length > 0 || !data.declaresClasses) checkCompatible(options, trainedClassCount(store.scene));
  if (store.complaint) checkRefusal(store.complaint.error);
  expect(flawIn(sentenceIn(snapshot))).toBeUndefined();
  expect(parseScene([...writeScene(store.scene)].join(""))).toEqual(store.scene);
}

test("no run of edits leads to a scene that cannot be trained or stored, and undo leads back", async () => {
  await loadEngine();
  await forSeeds(40, async (random, note) => {
    const store = new Store({
      redraw() {},
      onSceneChange() {},
      withAuthorsSettings: (scene) => scene,
      showsAlphas: () => false,
      ownView: () => [],
    });
    const start = preset(anyOf(random, examples));
    note(start.view.example);
    store.open(start);
    try {
      let snapshot = await settled(store);
      for (let done = 0; done < 20; done++) {
        const [name, edit] = anyOf(random, Object.entries(editsOf(store, random)));
        const before = store.scene;
        store.complaint = undefined;
        note(`${name} ${JSON.stringify(edit(snapshot)) ?? ""}`.replaceAll('"', ""));
        if (store.complaint) expect(store.scene).toBe(before);
        snapshot = await settled(store);
        expectSound(store, snapshot);
      }
      while (store.history.past.length > 1) store.travel("undo");
      expect([store.scene.data, store.scene.options]).toEqual([start.data, start.options]);
    } finally {
      store.release();
    }
  });
});

test("a class that had only test rows takes two-class options away when it begins to train", async () => {
  await loadEngine();
  const scene = sceneOf('points="0,0,a; 1,1,b; 2,0,c" test-rows="1" targets="0/1"');
  expect(withPoints(scene, [[3, 0]], 1).options).toEqual({ targets: "0/1" });
  expect(withPoints(scene, [[3, 0]], 2).options).toEqual({});
});
