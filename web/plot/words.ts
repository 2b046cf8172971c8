import type { Text } from "../text/text.ts";

export const row: Text = ["row", "行", "行"];
export const lead: Text = ["own class's lead", "正解クラスのスコア差", "本类得分的领先量"];
export const slice: Text = [
  "a slice: other columns at their means",
  "断面図（他の列は平均値）",
  "切片：其他列取均值",
];
export const weightSlice: Text = ["a slice at {0}", "{0} での断面", "{0} 处的切片"];
export const arrowScale: Text = ["arrows × {0}", "矢印は {0} 倍", "箭头 × {0}"];
export const start: Text = ["start", "初期値", "初值"];
export const solutions: Text = ["solution region", "解領域", "解区"];
export const mistakesByEpoch: Text = ["Mistakes, by epoch", "エポックごとの誤分類", "每轮的误分类次数"];
export const errorsByUpdate: Text = [
  "Training errors, by update",
  "更新ごとの誤分類数",
  "每次更新后的误分类数",
];
export const criterion: Text = [
  "Criterion E(w) = −Σ y·score",
  "パーセプトロン規準 E(w) = −Σ y·スコア",
  "损失函数 L(w, b) = −Σ y·得分",
];
export const squaredError: Text = [
  "Squared error Σ (y − score)²",
  "二乗誤差 Σ (y − スコア)²",
  "平方误差 Σ (y − 得分)²",
];
export const bound: Text = [
  "{0} of at most {1} (Novikoff)",
  "{0}、上界は {1}（Novikoff）",
  "{0}，上界为 {1}（Novikoff）",
];
export const test: Text = ["test", "テスト", "测试"];
export const largest: Text = [
  "the {0} largest of {1}",
  "{1} 個中、大きい順に {0} 個",
  "{1} 个中最大的 {0} 个",
];
