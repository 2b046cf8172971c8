import { LabError, type Text } from "../text/text.ts";

/** How far a job has come. Each stage allows the calls of those before it, except `closed`. */
export const stages = { closed: 0, open: 1, posed: 2, started: 3, recorded: 4 } as const;
export type Stage = keyof typeof stages;

const closed: Text = [
  "This run has been closed. Record it again.",
  "この実行は閉じられています。もう一度記録してください。",
  "此次运行已关闭。请重新记录。",
];
const tooEarly: Text = [
  "The run is not ready for this call. Start it first.",
  "この呼び出しの準備ができていません。先に実行を開始してください。",
  "运行尚未就绪，无法进行此调用。请先开始运行。",
];

/** Throws unless a job at `stage` may make a call that needs `needed`. */
export function checkStage(stage: Stage, needed: Stage): void {
  if (stages[stage] < stages[needed]) throw new LabError(stage === "closed" ? closed : tooEarly);
}
