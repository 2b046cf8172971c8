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
export const withThisBias = text("{0} with this bias");
export const withThisThreshold = text("{0} with this threshold");

export const noPoints = text("Tap the plot to add a point");
export const oneClass = text("Training needs two classes. Choose another one above and add a point");
export const training = text("Training, {0} so far");
export const exists = text("A separating {0} exists");
export const longRun = text("The run is long: {0} so far");
export const stopped = text("Stopped after {0}, with {1}");
export const atLimit = text("Reached the limit after {0}, with {1}");
export const mayCycle = text("Under this rule the run need not converge, even though a separator exists");
export const everyPass = text("The run made the {0} {0|pass|passes} asked for");
export const separated = text("Separated after {0}");
export const convergedWrong = text("Converged after {0}, but the result has {1}");
export const onBoundary = text("Ended after {0} with a point on the boundary");
export const settled = text("Settled after {0}, with {1} and a squared error of {2}");
export const diverged = text("Diverged after {0}. Lower the rate, or clear it to get a stable one");
export const noSeparator = text("No {0} separates these points");
export const overlap = text("The marked points prove it: each class reaches in between the other's");
export const witnessed = text("The marked points prove it");
export const twins = text("Nothing can: the marked point carries two labels");
export const best = text("The best one found has {0}");
export const provenBest = text("No {0} does better than {1}");
export const oneAnswerIsBest = text("No {0} does better than always answering one class, which makes {1}");
export const scoreToReach = text("The best {0} gets {1} right");
export const scoreReached = text("No {0} gets more than {1} right");
export const undecided = text("Whether a separator exists could not be decided");
export const zeroAtEnd = text("The weights are zero, so there is no line. Step back, or move a point");
export const zeroSoFar = text("The weights are zero, so there is no line yet");
export const testResult = text("Test: {0} on {1} {1|row|rows}");

export const atStart = text("Press play, or step forward");
export const wrongPoint = text("Point {0} is {1}, but it scores {2}");
export const rightPoint = text("Point {0} is {1} and scores {2}, so nothing changes");
export const anyPoint = text("Point {0} is {1} and scores {2}");
export const tied = text("0, which counts as a mistake");
export const byError = text("Point {0} has {1} and scores {2}, which gives {3} and {4}");
export const nothingChanges = text("So nothing changes");
export const withinMargin = text(
  "Point {0} is {1} and scores {2}: the right side, but within the margin of {3}",
);
export const staysFixed = text("{0} is fixed, and is not updated");
export const freeBias = text("Learn {0} too");
export const reduced = {
  higher: text("each class that scores at least as high"),
  all: text("every other class"),
};
export const named = text("class {0}");
export const against = text("{0}, against {1} for {2}");
export const batch = text("The epoch's mistakes add up to one update");
export const next = text("Next is point {0}, with {1}, which is {2}");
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
export const isAdded = text("So it is added to the weights");
export const isSubtracted = text("So it is subtracted from the weights");
export const movesBetween = text(
  "So it is added to its own class's weights, and subtracted from those of {0}",
);
export const startsWith = text("The first weights get {0} of {1} {1|point|points} wrong");
export const byHand = text("These weights get {0} of {1} {1|point|points} right");
