import type { Text } from "../text/text.ts";

export const damaged: Text = [
  "This scene is cut off or damaged. Ask for the whole link or file again.",
  "シーンが途中で切れているか壊れています。リンクかファイルをもう一度受け取ってください。",
  "场景不完整或已损坏。请重新获取完整的链接或文件。",
];
export const newer: Text = [
  "This scene has format {0}, from a newer Perceptron Lab. Open it there.",
  "このシーンは新しい Perceptron Lab の形式 {0} です。新しい版で開いてください。",
  "此场景使用较新的 Perceptron Lab 格式 {0}。请用新版打开。",
];
export const oversized: Text = [
  "This scene is over {0} MB, which is the limit here.",
  "このシーンは上限の {0} MB を超えています。",
  "此场景超过了 {0} MB 的上限。",
];
export const badPoint: Text = [
  'Point {0} is {1}. Write each as its coordinates and a label, like "3, 3, +1", with ";" between points.',
  '点 {0} が {1} です。"3, 3, +1" のように座標とラベルを書き、点は ";" で区切ってください。',
  '第 {0} 个点是 {1}。请像 "3, 3, +1" 这样写出坐标和标签，点之间用 ";" 分隔。',
];
