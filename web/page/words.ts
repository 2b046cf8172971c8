import type { Origin } from "../scene/document.ts";
import type { Shape } from "../scene/generators.ts";
import type { PresetName } from "../scene/presets.ts";
import type { Control, Layer } from "../scene/shape.ts";
import { type Text, text } from "../text/text.ts";

export const language = text("Language");
export const tagline = text("One neuron that learns a line from its mistakes.");
export const learn = text("Learn");
export const menu = text("Menu");
export const close = text("Close");
export const article = text("How a perceptron learns");
export const visiting = text("This is a shared scene. Your own drawing is kept.");
export const goHome = text("Back to mine");
export const asSent = text("Show it as sent");
export const myWork = text("My work");
export const aboutMyWork = text(
  "{0} of {1} kept in this browser, until you remove them. Changing one makes a copy.",
);
export const noWork = text("Whatever you draw, open or change is saved here as you go.");
export const tooMuchWork = text(
  "My work is over its limit of {0}. Please remove some that you no longer need.",
);
export const origins: Record<Origin["kind"], Text> = {
  drawing: text("Drawing"),
  example: text("From an example"),
  generated: text("From generated points"),
  file: text("Opened data"),
  link: text("From a shared scene"),
};
export const fromExample = text("From “{0}”");
export const entrySize = text("{0} {0|point|points}, {1} {1|feature|features}");
export const remove = text("Remove");
export const removeForGood = text("Remove for good");
export const removedElsewhere = text("That was removed in another tab.");
export const notSaved = text("This browser is not saving your work. Keep it with Share.");
export const notRestored = text("Your saved work could not be opened, and is left as it is. {0}");

export const examples = text("Examples");
export const yourOwn = text("Make your own");
export const blankPlane = text("Blank plane");
export const blankLine = text("Blank number line");
export const generate = text("Generate points");
export const presets: Record<PresetName, Text> = {
  snacks: text("Snacks"),
  digits: text("Handwritten digits"),
  welcome: text("First picture"),
  "li-hang": text("Li Hang, example 2.1"),
  "li-hang-picked": text("Li Hang, second order"),
  "number-line": text("Number line"),
  "weight-space": text("Weight space"),
  "six-points": text("Six points"),
  "eleven-points": text("Eleven points"),
  raschka: text("Raschka's irises"),
  hagan: text("Hagan, problem P4.4"),
  "fausett-and": text("Fausett's AND"),
  "negnevitsky-and": text("Negnevitsky's AND"),
  zurada: text("Zurada, chapter 2"),
  "cs188-two": text("CS188, two classes"),
  "cs188-three": text("CS188, three classes"),
  "omega-two": text("ω₁ and ω₂"),
  "omega-three": text("Three classes"),
  "omega-three-all": text("Three classes, all reduced"),
  "two-squares": text("Two squares"),
  and: text("AND"),
  or: text("OR"),
  nand: text("NAND"),
  xor: text("XOR"),
  outlier: text("One outlier"),
  circles: text("Circles"),
  moons: text("Moons"),
  "xor-by-hand": text("XOR from two gates"),
  "xor-learned": text("XOR, learned"),
  triangle: text("A triangle"),
  spiral: text("A spiral"),
  "iris-prml": text("Irises with a test set"),
  "iris-three": text("Three irises"),
};
export const shapes: Record<Shape, Text> = {
  blobs: text("Blobs"),
  line: text("A random line"),
  narrow: text("A narrow gap"),
  clouds: text("XOR clouds"),
  circles: presets.circles,
  moons: presets.moons,
};
export const points = text("Points");
export const shape = text("Shape");
export const recipe = {
  size: points,
  gap: text("Gap"),
  noise: text("Noise"),
  seed: text("Seed"),
} satisfies Record<string, Text>;

export const open = text("Open");
export const openData = text("Open data");

export const share = text("Share");
export const link = text("Link");
export const aboutLink = text("Opens just what you see now.");
export const embed = text("Embed");
export const aboutEmbed = text("A live figure for your own page.");
export const aboutPicture = text("For slides and papers. The GIF plays the run.");
export const otherFiles = text("Tables, model and other files");
export const tag = text("HTML tag");
export const iframe = text("iframe");
export const copy = text("Copy");
export const copied = text("Copied");
export const previewAndAdjust = text("Preview and adjust");
export const views = text("Views");
export const controls = text("Controls");
export const inThePlot = text("In the plot");
export const allOn = text("All shown");
export const noneOn = text("None shown");
export const controlTitles: Record<Control, Text> = {
  classes: text("Class buttons"),
  tools: text("Tools"),
  player: text("Player"),
  sentence: text("Explanation"),
};
export const layerTitles: Record<Layer, Text> = {
  line: text("Boundary"),
  shading: text("Shading"),
  arrow: text("Arrows"),
  rings: text("Rings"),
  grid: text("Grid"),
  axes: text("Axes and ticks"),
  numbers: text("Point numbers"),
};
export const widthTitles = { post: text("In a post"), phone: text("On a phone") };
export const theme = text("Colours");
export const themeTitles = { light: text("Light"), dark: text("Dark") };
export const tooLong = text("This scene is too large for a link. Save it as a file.");
export const isLocal = text(
  "These addresses work on this computer only. Publish the site first, or save the offline page.",
);
export const picture = text("Picture");
export const steps = text("Steps");
export const trainedModel = text("Model");
export const scene = text("Scene");
export const offlinePage = text("Offline page");
export const firstUpdates = text("the first {0}");

export const exercise = text("Exercise");
export const present = text("Present");

export const repeat = text("Repeat 1,000 times");
export const data = text("Data");
export const presentData = text("These points");
export const fresh = text("New points each time: {0}");
export const method = text("Rule: {0}. Order: {1}.");
export const updatesMean = text("Updates: mean {0}, most {1}");
export const testMean = text("Test error, %: mean {0}");
export const bound = text("The mistake bound is {0}.");
export const medianBound = text("The median mistake bound is {0}.");
export const runsDone = text("{0} of {1} runs done");
export const endedByLimit = text("A limit on epochs or updates ended {0} of the runs.");
export const endedInseparable = text("{0} of the runs stopped because nothing separates their points.");
export const endedOnBoundary = text("{0} of the runs ended with a point on the boundary.");
export const endedDiverged = text("{0} of the runs diverged. Try a smaller rate.");
export const allAlike = text("No order changes this rule’s run, so all runs are alike.");
export const unfitOptions = text("Left out, as they do not fit the new points: {0}.");
export const noTestSet = text(
  "These points have no test set, so there is no test error. New points come with one.",
);
