// The entry of perceptron-lab/figure: any view as an SVG, with no DOM.
import { loadEngine } from "../engine/module.ts";
import { Run } from "../run/run.ts";
import { whenAnswered } from "../run/snapshot.ts";
import { applyAttributes } from "../scene/attributes.ts";
import { readBase } from "../scene/base.ts";
import { decodeLink } from "../scene/link.ts";
import { fetchPreset } from "../scene/presets.ts";
import { type Scene, withView } from "../scene/scene.ts";
import { loadFigureWords } from "../text/catalogues.ts";
import { chooseLanguage, LabError, quote, type Say, say, text } from "../text/text.ts";
import { checkViewNames, chosenTab, mainViewName, viewNames, viewsOf } from "../views/list.ts";
import { drawnViews } from "./drawn-views.ts";
import { readField, readRequest } from "./request.ts";
import { type DrawnView, drawView, standalonePalette, standaloneSvg, usualSize } from "./standalone.ts";

/** The tag's attributes, hyphenated or in camelCase, as text or as plain values; and what picture to make. */
export interface FigureAttributes {
  /** By default the first of `views`, or else the plot; for pictures, `images`. */
  view?: string;
  /** In pixels. */
  width?: number | string;
  height?: number | string;
  lang?: string;
  /** "auto" holds both pictures, and follows the reader's system. */
  theme?: "light" | "dark" | "auto";
  /** What a screen reader says. */
  alt?: string;
  [attribute: string]: unknown;
}

async function readScene(texts: Map<string, string>, say: Say): Promise<Scene> {
  const link = texts.get("scene")?.trim();
  if (!link) await fetchPreset(texts.get("preset")?.trim() ?? "");
  const base = readBase((name) => texts.get(name) ?? null, say, link ? await decodeLink(link) : undefined);
  const scene = applyAttributes(base, base, texts);
  checkViewNames(scene);
  return scene;
}

async function chooseView(scene: Scene, name: string): Promise<DrawnView> {
  const drawnOf = (views: string[]) => drawnViews(viewsOf(withView(scene, { views }), true));
  const [view] = await drawnOf([name]);
  if (view) return view;
  const names = (await drawnOf(viewNames)).map(({ id }) => id).join(", ");
  throw new LabError(
    text("There is no picture of {0} for these points. Choose one of: {1}."),
    quote(name),
    names,
  );
}

/** One view of a figure, as the text of an SVG that needs no script, font or other file. */
export async function renderSvg(attributes: FigureAttributes = {}): Promise<string> {
  const texts = readRequest(attributes);
  const [width, height] = [readField<number>(texts, "width"), readField<number>(texts, "height")];
  const theme = readField<string>(texts, "theme");
  const lang = chooseLanguage([texts.get("lang")]);
  const inLanguage: Say = (message, ...values) => say(lang, message, ...values);
  await Promise.all([loadEngine(), loadFigureWords(lang)]);
  const scene = await readScene(texts, inLanguage);
  const view = await chooseView(
    scene,
    texts.get("view")?.trim() || (scene.view.views?.[0] ?? mainViewName(scene)),
  );

  const showsAlphas = !!(view.showsAlphas || chosenTab(scene, true)?.showsAlphas);
  const run = new Run(scene, showsAlphas);
  try {
    const snapshot = await whenAnswered(run, { scene, say: inLanguage, showsAlphas }, view.drawing.asks);
    if (snapshot.run.error) throw snapshot.run.error;
    if (!view.place && !snapshot.frame && view.id !== "points")
      throw new LabError(text("This view needs points of two classes."));
    const usual = usualSize(scene);
    const across = width ?? usual.width;
    const size = { width: across, height: height ?? Math.round((usual.height * across) / usual.width) };
    const draw = (isDark: boolean) =>
      drawView(view, snapshot, { ...size, palette: standalonePalette(isDark) });
    const picture = draw(theme === "dark");
    // A view that lays itself out, as a table does, is scaled to fit what was asked for.
    const fits = [width && width / picture.width, height && height / picture.height].flatMap(
      (fit) => fit ?? [],
    );
    return standaloneSvg(picture, {
      label: texts.get("alt") || inLanguage(view.title),
      lang,
      scale: view.place === "main" || fits.length === 0 ? 1 : Math.min(...fits),
      inDark: theme === "auto" ? draw(true) : undefined,
    });
  } finally {
    run.close();
  }
}
