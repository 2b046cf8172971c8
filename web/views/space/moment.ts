import type { Classifier } from "../../engine/model.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Motion } from "../plot/separator.ts";
import { modelBefore, modelBetween } from "../plot/tween.ts";
import type { Turn } from "./camera.ts";

/** How a live figure differs from a still picture. */
export interface Pose extends Motion {
  turn?: Turn;
  /** How far the points have left the floor, from 0 to 1. */
  rise?: number;
  /** Says that the picture can be turned. */
  invites?: boolean;
}

/** The model to draw, which in mid-move lies between two of the run's, and the rows to ring as wrong. */
export function momentOf(
  { frame, run }: Snapshot,
  { from, phase = 1 }: Motion,
): { model?: Classifier; mistakes: number[] } {
  if (!frame || (frame.isEnd && run.result?.status === "diverged")) return { mistakes: [] };
  const start = from?.model ?? modelBefore(frame);
  return {
    model: start ? modelBetween(start, frame.model, phase) : frame.model,
    mistakes: [...(frame.at === undefined ? frame.wrong : frame.train.mistakes), ...frame.testWrong],
  };
}
