import type { Question } from "./question.ts";

export const mostGramRows = 12;

export const gram: Question<number[][]> = {
  name: "gram",
  applies: ({ sample }) => sample.trainCount <= mostGramRows,
  *work({ job }) {
    yield;
    return job.gram();
  },
};
