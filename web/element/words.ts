import type { Tab } from "../scene/view.ts";
import type { Text } from "../text/text.ts";

export const tools = {
  point: ["Add and move points", "点の追加と移動", "添加和移动点"],
  brush: ["Spray points", "スプレー", "喷笔"],
  erase: ["Erase points", "消しゴム", "橡皮擦"],
  pan: ["Pan and zoom", "移動とズーム", "平移和缩放"],
} satisfies Record<string, Text>;
export const undo: Text = ["Undo", "元に戻す", "撤销"];
export const redo: Text = ["Redo", "やり直す", "重做"];
export const clear: Text = ["Clear all points", "すべて消去", "清除所有点"];
export const addClass: Text = ["Add a class", "クラスを追加", "添加类别"];
export const zoomIn: Text = ["Zoom in", "拡大", "放大"];
export const zoomOut: Text = ["Zoom out", "縮小", "缩小"];
export const fit: Text = ["Fit to the points", "全体を表示", "显示全部"];
export const plot: Text = ["Plot of {0} {0|point|points}", "{0} 個の点の図", "{0} 个点的图"];
export const keys: Text = [
  "Arrows: cursor · Enter: add or pick · Shift+arrows: move a point · Delete: remove · N: next point · 1–8: class",
  "矢印：カーソル · Enter：追加・選択 · Shift+矢印：点を移動 · Delete：削除 · N：次の点 · 1–8：クラス",
  "方向键：光标 · Enter：添加或选取 · Shift+方向键：移动点 · Delete：删除 · N：下一个点 · 1–8：类别",
];

export const first: Text = ["To the start", "最初へ", "回到开始"];
export const back: Text = ["Step back", "1 つ戻る", "后退一步"];
export const play: Text = ["Play", "再生", "播放"];
export const pause: Text = ["Pause", "一時停止", "暂停"];
export const forward: Text = ["Step forward", "1 つ進む", "前进一步"];
export const nextEpoch: Text = ["Next epoch", "次のエポック", "下一轮"];
export const last: Text = ["To the end", "最後へ", "跳到结束"];
export const position: Text = ["Place in the run", "学習中の位置", "训练进度"];
export const updateOf: Text = ["update {0} of {1}", "更新 {0} / {1}", "更新 {0} / {1}"];
export const visitOf: Text = ["visit {0} of {1}", "提示 {0} / {1}", "访问 {0} / {1}"];
export const epoch: Text = ["epoch {0}", "エポック {0}", "第 {0} 轮"];
export const speed: Text = ["Speed", "速さ", "速度"];
export const everyPoint: Text = ["every point", "全点を順に", "逐点"];

export const stop: Text = ["Stop", "停止", "停止"];
export const resume: Text = ["Go on", "続ける", "继续"];
export const reveal: Text = ["Show the answer", "答えを見る", "显示答案"];
export const showBest: Text = ["Show the best one found", "最良のものを表示", "显示找到的最好结果"];
export const addTerms: Text = ["Separate them with {0}", "{0} を加えて分離する", "加入 {0} 来分开"];
export const moreTerms: Text = ["second-degree terms", "2 次の項", "二次项"];
export const aBias: Text = ["a bias", "バイアス", "偏置"];
export const useKernel: Text = ["Separate them with a kernel", "カーネルで分離する", "用核函数来分开"];
export const standardized: Text = [
  "Trained on standardised columns, z. The result is in the data's units.",
  "標準化した列 z で学習しています。結果は元の単位です。",
  "在标准化后的列 z 上训练。结果使用原始单位。",
];
export const pickHint: Text = [
  "Tap a ringed point to update on it.",
  "丸で囲まれた点をタップすると、その点で更新します。",
  "点击带圈的点，即可用它来更新。",
];
export const tooLateToPick: Text = [
  "Points can be picked in the first {0} updates.",
  "点を選べるのは最初の {0} 回の更新までです。",
  "只能在前 {0} 次更新中选点。",
];

export const tabs: Record<Tab, Text> = {
  steps: ["Steps", "ステップ", "迭代"],
  weights: ["Weights", "重み", "权值"],
  curves: ["Curves", "学習曲線", "曲线"],
  dual: ["Dual", "双対形式", "对偶形式"],
  points: ["Points", "点", "点"],
  compare: ["Compare", "比較", "比较"],
  classes: ["Classes", "クラス", "类别"],
  pairs: ["Axes", "軸", "坐标轴"],
};
export const dragStart: Text = [
  "Each line is one point's condition on the weights. Drag the start.",
  "各直線は 1 つの点が重みに課す条件です。初期値はドラッグできます。",
  "每条直线是一个点对权值的约束。可以拖动初值。",
];
export const loopsOwn: Text = [
  "These are the run's last weights, not the plot's line.",
  "これは学習の最後の重みで、図の直線とは別です。",
  "这是训练最后的权值，不是图中的直线。",
];
export const gram: Text = ["Gram matrix", "グラム行列", "Gram 矩阵"];
export const firstOnly: Text = [
  "The first {0} are shown.",
  "最初の {0} 個を表示しています。",
  "仅显示前 {0} 个。",
];
export const margin: Text = ["margin {0}", "マージン {0}", "间隔 {0}"];
export const linesNeedAxes: Text = [
  "Choose two columns under Axes to see the lines.",
  "「軸」で 2 列を選ぶと直線が見えます。",
  "在“坐标轴”中选择两列即可看到直线。",
];
export const allClasses: Text = ["all classes", "全クラス", "所有类"];
export const against: Text = ["against", "対", "对"];
export const theRest: Text = ["the rest", "残り全部", "其余各类"];
export const trainingRows: Text = ["Training rows", "学習データ", "训练集"];
export const testRows: Text = ["Test rows", "テストデータ", "测试集"];
export const across: Text = ["across", "横軸", "横轴"];
export const up: Text = ["up", "縦軸", "纵轴"];
export const hint: Text = [
  "Tap to add a point or drag one, and the line follows.",
  "タップで点を追加、ドラッグで移動すると、直線がついてきます。",
  "点击添加点，或拖动一个点，直线会随之改变。",
];
export const wholeEquation: Text = ["The whole equation", "式全体", "完整的方程"];
export const inForce: Text = ["Settings in force", "適用中の設定", "生效中的设置"];
export const setting: Text = ["{0}: {1}", "{0}：{1}", "{0}：{1}"];
export const reset: Text = ["Reset {0}", "{0} を元に戻す", "重置{0}"];
export const off: Text = ["off", "なし", "关"];
