import type { Rival } from "../../scene/view.ts";
import { type Text, text } from "../../text/text.ts";

export const linesNeedAxes = text("Choose two columns under Axes to see the lines.");
export const cutShort = text(
  "A very long run is cut short here, and its errors are counted where it stopped.",
);
export const about: Record<Rival, Text> = {
  perceptron: text("Keeps the last weights."),
  pocket: text("Keeps the best weights that it met."),
  averaged: text("Averages the weights over the run."),
  batch: text("Adds up each pass's mistakes into one update."),
  "widrow-hoff": text("Makes the squared error small."),
  widest: text("Stays farthest from both classes."),
  fan: text("The same points, visited in other orders."),
};
