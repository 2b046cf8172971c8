import type { Text } from "../text/text.ts";

export const sentence: Text = ["{0}.", "{0}。", "{0}。"];
export const leadIn: Text = ["{0}:", "{0}：", "{0}："];
export const updates: Text = ["{0} {0|update|updates}", "{0} 回の更新", "{0} 次更新"];
export const errors: Text = ["{0} {0|error|errors}", "誤分類 {0} 個", "{0} 个误分类点"];

export const threshold: Text = ["threshold", "しきい値", "阈值"];
export const line: Text = ["line", "直線", "直线"];
export const hyperplane: Text = ["hyperplane", "超平面", "超平面"];
export const boundary: Text = ["boundary of this kind", "この種の境界", "此类边界"];
export const throughOrigin: Text = ["{0} through the origin", "原点を通る{0}", "过原点的{0}"];

export const noPoints: Text = [
  "Tap the plot to add a point",
  "図をタップして点を追加してください",
  "点击图形添加一个点",
];
export const oneClass: Text = [
  "Training needs two classes. Choose another one above and add a point",
  "学習には 2 クラス必要です。上で別のクラスを選び、点を追加してください",
  "训练需要两个类。请在上方选择另一个类并添加点",
];
export const training: Text = ["Training, {0} so far", "学習中（{0}）", "正在训练，已有 {0}"];
export const exists: Text = ["A separating {0} exists", "分離できる{0}は存在します", "存在能分开这些点的{0}"];
export const longRun: Text = [
  "The run is long: {0} so far",
  "学習は長くかかっています（{0}）",
  "训练较慢，已有 {0}",
];
export const stopped: Text = ["Stopped after {0}, with {1}", "{0}で停止しました（{1}）", "{0}后停止，有 {1}"];
export const atLimit: Text = [
  "Reached the limit after {0}, with {1}",
  "{0}で上限に達しました（{1}）",
  "{0}后达到上限，有 {1}",
];
export const separated: Text = ["Separated after {0}", "{0}で分離できました", "经过 {0}完成分离"];
export const convergedWrong: Text = [
  "Converged after {0}, but the result has {1}",
  "{0}で収束しましたが、結果には{1}が残ります",
  "{0}后收敛，但结果仍有 {1}",
];
export const onBoundary: Text = [
  "Ended after {0} with a point on the boundary",
  "{0}で終わりましたが、境界上に点があります",
  "{0}后结束，但有点落在边界上",
];
export const settled: Text = [
  "Settled after {0}, with {1} and a squared error of {2}",
  "{0}で落ち着きました（{1}、二乗誤差 {2}）",
  "{0}后趋于稳定，有 {1}，平方误差为 {2}",
];
export const diverged: Text = [
  "Diverged after {0}. Lower the rate, or clear it to get a stable one",
  "{0}で発散しました。学習係数を下げるか、空欄にして安定な値を使ってください",
  "{0}后发散。请降低学习率，或留空以使用稳定的值",
];
export const noSeparator: Text = [
  "No {0} separates these points",
  "これらの点を分離する{0}はありません",
  "没有{0}能分开这些点",
];
export const overlap: Text = [
  "The hulls of the marked ones overlap",
  "印の点の凸包が重なっています",
  "标出的点的凸包相交",
];
export const witnessed: Text = ["The marked ones prove it", "印の点がその証拠です", "标出的点即为证明"];
export const twins: Text = [
  "Nothing can: the marked point carries two labels",
  "印の点には 2 つのラベルがあり、どんな境界でも分けられません",
  "标出的点有两个标签，任何边界都分不开",
];
export const best: Text = [
  "The best one found has {0}",
  "見つかった最良の境界では{0}です",
  "目前找到的最好结果有 {0}",
];
export const undecided: Text = [
  "Whether a separator exists could not be decided",
  "線形分離可能かどうかは判定できませんでした",
  "无法判定是否线性可分",
];
export const zeroAtEnd: Text = [
  "The weights are zero, so there is no line. Step back, or move a point",
  "重みが 0 なので直線はありません。ステップを戻すか、点を動かしてください",
  "权值为零，没有直线。请后退一步或移动一个点",
];
export const zeroSoFar: Text = [
  "The weights are zero, so there is no line yet",
  "重みが 0 なので、まだ直線はありません",
  "权值为零，还没有直线",
];
export const testResult: Text = [
  "Test: {0} on {1} {1|row|rows}",
  "テスト：{1} 行中、{0}",
  "测试：{1} 行中有 {0}",
];

export const atStart: Text = [
  "The run starts here. Step forward",
  "ここが初期値です。1 つ進めてください",
  "这是初值。请前进一步",
];
export const wrongPoint: Text = [
  "{0} is {1} but scores {2}",
  "{0} はクラス {1} ですがスコアは {2} です",
  "{0} 属于 {1}，但得分为 {2}",
];
export const rightPoint: Text = [
  "{0} is {1} and scores {2}, so nothing changes",
  "{0} はクラス {1} でスコアは {2} なので、何も変わりません",
  "{0} 属于 {1}，得分为 {2}，因此不更新",
];
export const anyPoint: Text = [
  "{0} is {1} and scores {2}",
  "{0} はクラス {1} で、スコアは {2} です",
  "{0} 属于 {1}，得分为 {2}",
];
export const tied: Text = ["0, which counts as a mistake", "0（誤りとみなします）", "0（视为误分类）"];
export const named: Text = ["class {0}", "{0}", "类 {0}"];
export const against: Text = [
  "{0}, against {1} for class {2}",
  "{0}（クラス {2} のスコアは {1}）",
  "{0}（{2} 类为 {1}）",
];
export const batch: Text = [
  "The epoch's mistakes add up to one update",
  "このエポックの誤分類をまとめて 1 回更新します",
  "本轮的误分类点合起来更新一次",
];
export const next: Text = [
  "Next is {0}, which is {1}",
  "次はクラス {1} の {0} です",
  "下一个是 {0}，属于 {1}",
];
export const question: Text = [
  "What happens to the weights?",
  "重みはどうなるでしょう？",
  "权值会怎样变化？",
];
export const allHeldOut: Text = [
  "The test set leaves fewer than two classes to train on",
  "テストデータを除くと、学習できるクラスが 2 つ残りません",
  "除去测试集后，可训练的类不足两个",
];
export const pocket: Text = ["in the pocket", "ポケットの中", "口袋中"];
export const average: Text = ["the average", "平均", "平均值"];

export const point: Text = ["point", "点", "样本点"];
export const score: Text = ["score", "スコア", "得分"];
export const label: Text = ["class", "クラス", "类别"];
export const trueByPredicted: Text = ["true ＼ predicted", "正解 ＼ 予測", "真实 ＼ 预测"];
export const model: Text = ["model", "モデル", "模型"];
export const errorCount: Text = ["errors", "誤分類", "误分类"];
export const testErrors: Text = ["test errors", "テスト誤り", "测试误分类"];
export const rivals = {
  perceptron: ["perceptron", "パーセプトロン", "感知机"],
  pocket: ["pocket", "ポケット", "口袋算法"],
  averaged: ["averaged", "平均化", "平均感知机"],
  batch: ["batch", "バッチ", "批量"],
  "widrow-hoff": ["Widrow-Hoff", "Widrow-Hoff", "Widrow-Hoff"],
  widest: ["widest margin", "最大マージン", "最大间隔"],
  fan: ["24 shuffles", "24 通りの順序", "24 种随机顺序"],
} satisfies Record<string, Text>;
