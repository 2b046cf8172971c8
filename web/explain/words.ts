import { ruleNames } from "../engine/options.ts";
import { type Text, text } from "../text/text.ts";

export const sentence = text("{0}.");
export const leadIn = text("{0}:");
export const updates = text("{0} {0|update|updates}");
export const errors = text("{0} {0|error|errors}");

export const threshold = text("threshold");
export const line = text("line");
export const hyperplane = text("hyperplane");
export const boundary = text("boundary of this kind");
export const throughOrigin = text("{0} through the origin");

export const noPoints = text("Tap the plot to add a point");
export const oneClass = text("Training needs two classes. Choose another one above and add a point");
export const training = text("Training, {0} so far");
export const exists = text("A separating {0} exists");
export const longRun = text("The run is long: {0} so far");
export const stopped = text("Stopped after {0}, with {1}");
export const atLimit = text("Reached the limit after {0}, with {1}");
export const separated = text("Separated after {0}");
export const convergedWrong = text("Converged after {0}, but the result has {1}");
export const onBoundary = text("Ended after {0} with a point on the boundary");
export const settled = text("Settled after {0}, with {1} and a squared error of {2}");
export const diverged = text("Diverged after {0}. Lower the rate, or clear it to get a stable one");
export const noSeparator = text("No {0} separates these points");
export const overlap = text("The hulls of the marked ones overlap");
export const witnessed = text("The marked ones prove it");
export const twins = text("Nothing can: the marked point carries two labels");
export const best = text("The best one found has {0}");
export const undecided = text("Whether a separator exists could not be decided");
export const zeroAtEnd = text("The weights are zero, so there is no line. Step back, or move a point");
export const zeroSoFar = text("The weights are zero, so there is no line yet");
export const testResult = text("Test: {0} on {1} {1|row|rows}");

export const atStart = text("The run starts here. Step forward");
export const wrongPoint = text("{0} is {1} but scores {2}");
export const rightPoint = text("{0} is {1} and scores {2}, so nothing changes");
export const anyPoint = text("{0} is {1} and scores {2}");
export const tied = text("0, which counts as a mistake");
export const named = text("class {0}");
export const against = text("{0}, against {1} for class {2}");
export const batch = text("The epoch's mistakes add up to one update");
export const next = text("Next is {0}, which is {1}");
export const question = text("What happens to the weights?");
export const allHeldOut = text("The test set leaves fewer than two classes to train on");

export const point = text("point");
export const score = text("score");
export const label = text("class");
export const model = text("model");
export const errorCount = text("errors");
export const testErrors = text("test errors");
export const rivals = {
  ...ruleNames,
  widest: text("widest margin"),
  fan: text("24 shuffles"),
} satisfies Record<string, Text>;
