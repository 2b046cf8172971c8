import type { PresetName } from "../scene/presets.ts";
import type { Text } from "../text/text.ts";

const gate: Text = [
  "A logic gate. Change what a score of 0 counts as, and the answer changes.",
  "論理ゲートです。スコア 0 の扱いを変えると答えも変わります。",
  "一个逻辑门。改变得分为 0 时的判定，结果也会改变。",
];
const curved: Text = [
  "No line will do here, but a curve will.",
  "直線では分けられませんが、曲線なら分けられます。",
  "直线分不开，但曲线可以。",
];

/** What to look for in each example. */
export const captions: Record<Exclude<PresetName, "welcome">, Text> = {
  "li-hang": [
    "Li Hang, example 2.1. After update 4, w is zero and there is no line.",
    "李航の例 2.1。4 回目の更新で w が 0 になり、直線が消えます。",
    "李航《统计学习方法》例 2.1。第 4 次更新后 w 为零，没有直线。",
  ],
  "li-hang-picked": [
    "Li Hang's second order: the same points, and another line.",
    "李航の 2 つ目の順序。同じ点から別の直線が得られます。",
    "李航书中的另一种顺序：同样的点，不同的直线。",
  ],
  "number-line": [
    "In one dimension the separator is a threshold. It ends at 0.4.",
    "1 次元では決定境界はしきい値です。最後は 0.4 になります。",
    "一维时分离超平面就是一个阈值，最终为 0.4。",
  ],
  "weight-space": [
    "Under Weights, watch w walk into the solution region.",
    "「重み」で、w が解領域に入る様子を見てください。",
    "在“权值”中观察 w 如何走进解区。",
  ],
  "six-points": [
    "Try a rate of 3.6: longer steps, and another solution.",
    "学習係数を 3.6 にすると、歩幅が伸びて別の解になります。",
    "把学习率改为 3.6：步子更大，解也不同。",
  ],
  "eleven-points": [
    "A narrow gap far from the origin takes hundreds of updates.",
    "原点から遠く隙間が狭いと、数百回の更新が必要です。",
    "间隔窄且远离原点时，需要几百次更新。",
  ],
  raschka: [
    "Raschka et al., chapter 2, on Fisher's irises. Curves shows the updates in each epoch.",
    "Raschka ほか第 2 章（Fisher のアヤメ）。「学習曲線」にエポックごとの更新回数があります。",
    "Raschka 等第 2 章（Fisher 鸢尾花数据）。“曲线”显示每轮的更新次数。",
  ],
  "two-squares": [
    "With a wide gap, even a poor start is put right by one update.",
    "隙間が広ければ、悪い初期値も1 回の更新で直ります。",
    "间隔很宽时，即使初值不好，一次更新就能纠正。",
  ],
  and: gate,
  or: gate,
  nand: gate,
  xor: [
    "Step through it: the weights are back at zero after every epoch.",
    "ステップを進めると、エポックごとに重みが 0 に戻ります。",
    "逐步查看：每轮结束后权值都回到零。",
  ],
  outlier: [
    "One stray point keeps the textbook run going round for ever.",
    "外れた点が 1 つあるだけで、教科書どおりの学習は終わりません。",
    "只要有一个离群点，教科书的算法就永远不会停止。",
  ],
  circles: curved,
  moons: curved,
  "iris-prml": [
    "Fisher's irises, scaled as published. That scaling saw the hollow test rows too.",
    "公開された例のとおりに標準化した Fisher のアヤメ。この標準化は白抜きのテスト行も使っています。",
    "按发表时的方式缩放的 Fisher 鸢尾花数据。该缩放也用到了空心的测试行。",
  ],
  "iris-three": [
    "Fisher's three irises, with a weight vector each. Two of them overlap.",
    "Fisher のアヤメ 3 種。クラスごとに重みベクトルがあり、2 種は重なります。",
    "Fisher 的三种鸢尾花，每类一个权值向量。其中两类有重叠。",
  ],
};
