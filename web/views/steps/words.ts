import { text } from "../../text/text.ts";

export const title = text("Steps");
export const update = text("update");
export const start = text("start");
export const wrong = text("wrong");
export const wrongHelp = text("How many points are wrong after this update");
export const byHand = text(
  "You have set the weights by hand, so there are no updates yet. Press “Learn from here” to see each one in this table.",
);
export const everyVisit = text("A row for every visit");
export const epoch = text("epoch");
export const picked = text("picked");
export const rivalScore = text("best other");
export const mistake = text("mistake");
export const isMistake = text("yes");
export const isNoMistake = text("no");
