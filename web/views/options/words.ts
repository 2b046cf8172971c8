import { text } from "../../text/text.ts";

export const title = text("Training options");
export const display = text("Display");
export const needs = text("It takes {0} numbers: {1}.");
export const needsEach = text("It takes {0} numbers for each class, with “;” between classes: {1}.");
export const notInTraining = text("Use the numbers of training points.");
export const atMost = text("With these points it can be at most {0}.");
export const testFile = text("Test file: {0} {0|row|rows}");
export const removeTestFile = text("Remove it");
export const trainOnTestFile = text("Train on it too");
