import type { Text } from "../text/text.ts";

export const blocked: Text = [
  "WebAssembly could not start. It needs a browser from 2023 or later, and 'wasm-unsafe-eval' in any Content Security Policy.",
  "WebAssembly を起動できません。2023 年以降のブラウザーと、CSP がある場合は 'wasm-unsafe-eval' が必要です。",
  "无法启动 WebAssembly。需要 2023 年以后的浏览器；如有 CSP，需允许 'wasm-unsafe-eval'。",
];
export const badShape: Text = [
  "The data must be { x, y }, with a row of x for each label in y. A flat x is a Float64Array, and needs columns.",
  "データは { x, y } の形で、y のラベルごとに x の行が必要です。平坦な x は Float64Array とし、columns も指定します。",
  "数据应为 { x, y }，y 的每个标签对应 x 的一行。扁平的 x 应为 Float64Array，并需要 columns。",
];
export const noRows: Text = [
  "There are no rows. Give at least one row of each class.",
  "行がありません。各クラスに 1 行以上必要です。",
  "没有数据行。每个类至少需要一行。",
];
export const ragged: Text = [
  "Row {0} is {1}, but every row must hold {2} {2|number|numbers}.",
  "行 {0} は {1} ですが、各行に {2} 個の数が必要です。",
  "第 {0} 行是 {1}，但每行应有 {2} 个数。",
];
export const notFinite: Text = [
  "Row {0}, column {1} is not a finite number. Fix or drop the row.",
  "行 {0}、列 {1} が有限の数ではありません。その行を直すか除いてください。",
  "第 {0} 行第 {1} 列不是有限的数。请修正或删除该行。",
];
export const badLabel: Text = [
  "Row {0} has the label {1}. Use a number, a string or a boolean.",
  "行 {0} のラベルが {1} です。数、文字列、真偽値を使ってください。",
  "第 {0} 行的标签是 {1}。请使用数、字符串或布尔值。",
];
export const oneClass: Text = [
  "All rows have the same class. Add rows of a second class.",
  "すべての行が同じクラスです。別のクラスの行を加えてください。",
  "所有行都属于同一个类。请添加另一个类的行。",
];
export const tooMany: Text = [
  "The data has more than {0} {1}, which is the limit. Use fewer.",
  "データが上限（{1} {0}）を超えています。減らしてください。",
  "数据超过了上限（{1} {0}）。请减少。",
];
export const counted = {
  rows: ["rows", "行数", "行数"],
  features: ["features", "特徴数", "特征数"],
  classes: ["classes", "クラス数", "类别数"],
  cells: ["cells", "セル数", "单元格数"],
} satisfies Record<string, Text>;
export const unknownName: Text = [
  "{0} is unknown. Use one of: {1}.",
  "{0} は不明です。使えるのは {1} です。",
  "{0} 未知。可用的有：{1}。",
];
export const badValue: Text = [
  "{0} cannot be {1}. Use {2}.",
  "{0} に {1} は使えません。指定できる値：{2}。",
  "{0} 不能是 {1}。请使用：{2}。",
];
export const misfit: Text = [
  "{0} does not fit the data. Check it against the rows, columns and classes.",
  "{0} がデータに合いません。行、列、クラスの数を確かめてください。",
  "{0} 与数据不符。请核对行、列和类别。",
];
export const conflict: Text = [
  "This {0} has no meaning together with {1}. Change one of them.",
  "この {0} は {1} と同時には使えません。どちらかを変えてください。",
  "此 {0} 不能与 {1} 同时使用。请更改其中之一。",
];
export const manyClasses: Text = ["three or more classes", "3 クラス以上", "三个以上的类"];
export const frozenStart: Text = [
  'With tie "correct", a zero start could never move. Give another start or tie.',
  'tie が "correct" だと初期値 0 から動けません。start か tie を変えてください。',
  'tie 为 "correct" 时，初值 0 永远不会更新。请更改 start 或 tie。',
];
export const overflow: Text = [
  "The numbers are so large that scores would overflow. Rescale the data, or set standardize.",
  "数が大きすぎてスコアがあふれます。データを縮小するか標準化してください。",
  "数值太大，得分会溢出。请缩放数据或进行标准化。",
];
export const outOfMemory: Text = [
  "There is not enough memory. Use fewer rows or columns.",
  "メモリが足りません。行か列を減らしてください。",
  "内存不足。请减少行数或列数。",
];
export const aboveZero: Text = ["a number above 0", "0 より大きい数", "大于 0 的数"];
export const wholeNumber: Text = ["a whole number from {0}", "{0} 以上の整数", "不小于 {0} 的整数"];
export const like: Text = ["a value like {0}", "{0} のような値", "形如 {0} 的值"];
