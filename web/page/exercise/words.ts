import { text } from "../../text/text.ts";

export const title = text("Exercise {0}");
export const keyTitle = text("Key to exercise {0}");
export const badSeed = text(
  "The link asks for exercise {0}, but an exercise is a whole number from 0 to {1}.",
);
export const book = text("Book");
export const standard = text("Standard");
export const inTurn = text("Visit the points in turn, round and round.");
export const restarting = text("Visit the points in turn, and go back to the first after each mistake.");
export const task = text("Start from {0}. Stop after a whole pass from point 1 with no mistake.");
export const name = text("Student's name");
export const points = text("Points");
export const point = text("Point");
export const visit = text("Visit");
export const score = text("Score");
export const steps = text("Steps");
export const asksMistake = text("Mistake?");
export const yes = text("Yes");
export const no = text("No");
export const plot = text("The exercise's points in the plane");
export const emptyPlot = text("An empty grid");
export const spareLines = text(
  "Plot the points and your last line. You may not need every row of the table.",
);
export const question = text("Visit {0}: is point {1} a mistake?");
export const askWeights = text("Visit {0}: point {1} is a mistake. What are the new weights?");
export const changeSign = text("Change the sign of {0}");
export const check = text("Check");
export const showAnswer = text("Show the answer");
export const right = text("Right.");
export const wrongVerdict = text("Not so. The score is {0}, and the target is {1}.");
export const wrongWeights = text("Not yet right: {0}.");
export const notNumbers = text("Type a number for {0}.");
export const wasMistake = text("The score was {0}: a mistake, which gives {1}.");
export const wasRight = text("The score was {0}: no mistake, so nothing changes.");
export const ending = text("It ends at {0}, after {1} updates in {2} visits.");
export const openInLab = text("Open in the lab");
export const another = text("Another");
export const print = text("Print");
export const copyLink = text("Copy the link");
