import { readTerm } from "../engine/terms.ts";
import { unknownName } from "../engine/words.ts";
import { squareSide } from "../scene/pixels.ts";
import type { Scene } from "../scene/scene.ts";
import { LabError, quote, type Text, text } from "../text/text.ts";
import { hasPictures } from "./pictures.ts";
import type { ViewModule } from "./view.ts";

export interface ViewEntry {
  id: string;
  title: Text;
  load(): Promise<ViewModule>;
  /** Where it stands; by default in a tab. Where there is no room over the tabs, that is a tab too. */
  place?: "main" | "over the tabs" | "under the tabs";
  /** Its tab is under More, unless the scene names it. */
  isSecondary?: boolean;
  /** False where it has nothing to show, even if the scene names it. */
  applies?(scene: Scene): boolean;
  /** Whether it shows where the scene names no views. A tag shows few, so that published posts do not grow. */
  isUsual(scene: Scene, isFullPage: boolean): boolean;
  showsAlphas?: boolean;
}

const always = () => true;
const onFullPage = (_: Scene, isFullPage: boolean) => isFullPage;
const hasMatrix = ({ data, view }: Scene) =>
  data.classes.length > 2 || !!(view.testRows || view.testShare || view.testFileRows);
const hasPairs = ({ data }: Scene) => data.columns > 2;
const isSquare = ({ data }: Scene) => !!squareSide(data.columns);
const hasUnits = ({ options }: Scene) => !!options.units;
/** Two columns lie flat until they gain a term. */
const fitsSpace = ({ data, options }: Scene) =>
  data.columns === 2 || (!options.units && (options.features?.length ?? data.columns) === 3);
const hasPlaneInSpace = ({ data, options, view }: Scene) =>
  (data.classes.length <= 2 || !!view.versus) &&
  !options.kernel &&
  !options.units &&
  (data.columns !== 2 || !!options.features?.some((term) => readTerm(term)?.length !== 1));

/** This list drives the tabs, the `views` attribute and the exports. */
// biome-ignore format: a view to a line
const views: ViewEntry[] = [
  { id: "plot", title: text("Plot"), load: () => import("./plot/index.ts"), isUsual: always, place: "main" },
  { id: "neuron", title: text("Neuron"), load: () => import("./neuron/index.ts"), isUsual: onFullPage, place: "over the tabs" },
  { id: "steps", title: text("Steps"), load: () => import("./steps/index.ts"), isUsual: always },
  { id: "space", title: text("3-D"), load: () => import("./space/index.ts"), isUsual: hasPlaneInSpace, applies: fitsSpace },
  { id: "layer", title: text("Layer"), load: () => import("./layer/index.ts"), isUsual: always, applies: hasUnits },
  { id: "weights", title: text("Weights"), load: () => import("./weights/index.ts"), isUsual: always },
  { id: "curves", title: text("Curves"), load: () => import("./curves/index.ts"), isUsual: always },
  { id: "dual", title: text("Dual"), load: () => import("./dual/index.ts"), isUsual: always, showsAlphas: true, isSecondary: true },
  { id: "points", title: text("Points"), load: () => import("./points/index.ts"), isUsual: onFullPage, isSecondary: true },
  { id: "compare", title: text("Compare"), load: () => import("./compare/index.ts"), isUsual: always, isSecondary: true },
  { id: "classes", title: text("Classes"), load: () => import("./classes/index.ts"), isUsual: hasMatrix, isSecondary: true },
  { id: "pairs", title: text("Axes"), load: () => import("./pairs/index.ts"), isUsual: always, applies: hasPairs, isSecondary: true },
  { id: "images", title: text("Images"), load: () => import("./images/index.ts"), isUsual: hasPictures, applies: isSquare },
  { id: "options", title: text("Training options"), load: () => import("./options/index.ts"), isUsual: onFullPage, place: "under the tabs" },
];

export const viewNames = views.map(({ id }) => id);
export const canBeTab = ({ place }: ViewEntry): boolean => !place || place === "over the tabs";
export const tabNames = views.filter(canBeTab).map(({ id }) => id);

export const viewNamed = (name: string | undefined): ViewEntry | undefined =>
  views.find(({ id }) => id === name);

/** Pictures say more than a plot of two of their pixels, so for them these two change places. */
const picturesFirst = views
  .map((view): ViewEntry => {
    if (view.id === "images") return { ...view, place: "main" };
    return view.id === "plot" || view.id === "neuron"
      ? { ...view, place: undefined, isSecondary: true }
      : view;
  })
  .sort((one, other) => Number(!!one.isSecondary) - Number(!!other.isSecondary));

function leadsWithImages(scene: Scene): boolean {
  const names = scene.view.views;
  return names ? names.length > 1 && names[0] === "images" && isSquare(scene) : hasPictures(scene);
}

/** The view that stands for a scene that names none. */
export const mainViewName = (scene: Scene): string => (hasPictures(scene) ? "images" : "plot");

const strayNote = text("A note is on row {0}, but there are {1} rows, counted from 0.");

export function checkViewNames({ data, view }: Scene): void {
  const check = (name: string | undefined, known: string[]) => {
    if (name !== undefined && !known.includes(name))
      throw new LabError(unknownName, quote(name), known.join(", "));
  };
  check(view.tab, view.tab === "plot" && squareSide(data.columns) ? viewNames : tabNames);
  for (const name of view.views ?? []) check(name, viewNames);
  const stray = view.notes?.find(({ row }) => row >= data.y.length);
  if (stray) throw new LabError(strayNote, stray.row, data.y.length);
}

/** Those that the scene names, in its order, or else the usual ones. One that names its controls gets no tabs unasked. */
export function viewsOf(scene: Scene, isFullPage: boolean): ViewEntry[] {
  const all = leadsWithImages(scene) ? picturesFirst : views;
  const named = scene.view.views?.flatMap((name) => all.find(({ id }) => id === name) ?? []);
  const isWanted = ({ place, isUsual }: ViewEntry) =>
    scene.view.controls ? place === "main" : isUsual(scene, isFullPage);
  const offered = named ?? all.filter(isWanted);
  return offered.filter(({ applies }) => applies?.(scene) ?? true);
}

/** The tab that the scene asks for: its own, or the first that it names. */
export function chosenTab(scene: Scene, isFullPage: boolean): ViewEntry | undefined {
  const tabs = viewsOf(scene, isFullPage).filter(canBeTab);
  return (
    tabs.find(({ id }) => id === scene.view.tab) ??
    (scene.view.views && (tabs.find(({ place }) => !place) ?? tabs[0]))
  );
}
