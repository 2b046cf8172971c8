import type { Tab } from "../scene/view.ts";
import { type Text, text } from "../text/text.ts";

export const tools = {
  point: text("Add and move points"),
  brush: text("Spray points"),
  erase: text("Erase points"),
  pan: text("Pan and zoom"),
} satisfies Record<string, Text>;
export const undo = text("Undo");
export const redo = text("Redo");
export const clear = text("Clear all points");
export const addClass = text("Add a class");
export const zoomIn = text("Zoom in");
export const zoomOut = text("Zoom out");
export const fit = text("Fit to the points");
export const plot = text("Plot of {0} {0|point|points}");
export const keys = text(
  "Arrows: cursor · Enter: add or pick · Shift+arrows: move a point · Delete: remove · N: next point · 1–8: class",
);

export const first = text("To the start");
export const back = text("Step back");
export const play = text("Play");
export const pause = text("Pause");
export const forward = text("Step forward");
export const nextEpoch = text("Next epoch");
export const last = text("To the end");
export const position = text("Place in the run");
export const updateOf = text("update {0} of {1}");
export const visitOf = text("visit {0} of {1}");
export const epoch = text("epoch {0}");
export const speed = text("Speed");
export const everyPoint = text("every point");

export const stop = text("Stop");
export const resume = text("Go on");
export const reveal = text("Show the answer");
export const showBest = text("Show the best one found");
export const addTerms = text("Separate them with {0}");
export const moreTerms = text("second-degree terms");
export const aBias = text("a bias");
export const useKernel = text("Separate them with a kernel");
export const standardized = text("Trained on standardised columns, z. The result is in the data's units.");
export const pickHint = text("Tap a ringed point to update on it.");
export const tooLateToPick = text("Points can be picked in the first {0} updates.");

export const tabs: Record<Tab, Text> = {
  steps: text("Steps"),
  weights: text("Weights"),
  curves: text("Curves"),
  dual: text("Dual"),
  points: text("Points"),
  compare: text("Compare"),
  classes: text("Classes"),
  pairs: text("Axes"),
};
export const dragStart = text("Each line is one point's condition on the weights. Drag the start.");
export const loopsOwn = text("These are the run's last weights, not the plot's line.");
export const gram = text("Gram matrix");
export const firstOnly = text("The first {0} are shown.");
export const margin = text("margin {0}");
export const linesNeedAxes = text("Choose two columns under Axes to see the lines.");
export const allClasses = text("all classes");
export const against = text("against");
export const theRest = text("the rest");
export const trainingRows = text("Training set");
export const testRows = text("Test set");
export const across = text("across");
export const up = text("up");
export const hint = text("Tap to add a point or drag one, and the line follows.");
export const wholeEquation = text("The whole equation");
export const inForce = text("Settings in force");
export const setting = text("{0}: {1}");
export const reset = text("Reset {0}");
export const off = text("off");
