import type { Text } from "../text/text.ts";

export const title: Text = ["Training options", "学習の設定", "训练选项"];
export const display: Text = ["Display", "表示", "显示"];

export const needs: Text = [
  "It takes {0} numbers: {1}.",
  "{0} 個の数が必要です：{1}。",
  "需要 {0} 个数：{1}。",
];
export const needsEach: Text = [
  "It takes {0} numbers for each class, with “;” between classes: {1}.",
  "クラスごとに {0} 個の数を「;」で区切って書きます：{1}。",
  "每个类需要 {0} 个数，各类之间用“;”分隔：{1}。",
];
export const notInTraining: Text = [
  "Use the numbers of training points.",
  "学習に使う点の番号を指定してください。",
  "请使用训练点的编号。",
];
export const atMost: Text = [
  "With these points it can be at most {0}.",
  "この点の数では {0} までです。",
  "按现有点数，最多为 {0}。",
];

/** Each control's name and its one line of help. */
export const controls = {
  rule: [
    ["Rule", "学習規則", "学习规则"],
    [
      "How a row changes the weights, and which are returned.",
      "重みの直し方と、どの重みを返すか。",
      "如何修正权值，以及返回哪组权值。",
    ],
  ],
  order: [
    ["Order", "順序", "顺序"],
    ["Which row is looked at next.", "次にどの行を調べるか。", "接下来检查哪一行。"],
  ],
  rate: [
    ["Rate", "学習係数", "学习率"],
    ["The size of each update.", "1 回の更新の大きさ。", "每次更新的步长。"],
  ],
  tie: [
    ["A score of 0 is", "スコア 0 の扱い", "得分为 0 视为"],
    [
      "Books differ. “Correct” needs a start other than 0.",
      "本により異なります。「正解」には 0 以外の初期値が必要です。",
      "各书不同。“正确”需要非零初值。",
    ],
  ],
  start: [
    ["Start", "初期値", "初值"],
    [
      "The first weights: b comes last, and w₀ first.",
      "重みの初期値。b は最後、w₀ は最初に書きます。",
      "权值的初值：b 写在最后，w₀ 写在最前。",
    ],
  ],
  bias: [
    ["Bias", "バイアス", "偏置"],
    [
      "Without it, the line passes through the origin.",
      "なければ直線は原点を通ります。",
      "没有偏置时，直线过原点。",
    ],
  ],
  positive: [
    ["Positive class", "正のクラス", "正类"],
    ["The one with y = +1.", "y = +1 とするクラス。", "y = +1 的类。"],
  ],
  standardize: [
    ["Standardise", "標準化", "标准化"],
    [
      "Gives each column mean 0 and deviation 1.",
      "各列を平均 0、標準偏差 1 にします。",
      "使每列均值为 0、标准差为 1。",
    ],
  ],
  features: [
    ["Terms", "基底関数", "基函数"],
    ["Products and powers bend the boundary.", "積やべき乗で境界が曲がります。", "乘积和幂可使边界弯曲。"],
  ],
  kernel: [
    ["Kernel", "カーネル", "核函数"],
    [
      "The dual form, with its degree or γ.",
      "双対形式で学習します。数は次数か γ。",
      "用对偶形式训练；数值为次数或 γ。",
    ],
  ],
  picks: [
    ["Picks", "選んだ点", "选取的点"],
    ["The points visited first, by number.", "最初に調べる点の番号。", "最先访问的点的编号。"],
  ],
  seed: [
    ["Seed", "シード", "随机种子"],
    ["Fixes the random order.", "ランダムな順序を決めます。", "决定随机顺序。"],
  ],
  maxEpochs: [
    ["Most epochs", "エポック数の上限", "最多轮数"],
    [
      "Stops after this many scans of the rows.",
      "この回数だけ全行を調べたら止めます。",
      "扫描这么多遍后停止。",
    ],
  ],
  maxUpdates: [
    ["Most updates", "更新回数の上限", "最多更新次数"],
    ["Stops after this many updates.", "この回数だけ更新したら止めます。", "更新这么多次后停止。"],
  ],
  testShare: [
    ["Test share", "テストの割合", "测试集比例"],
    [
      "A random share, such as 0.25, kept out of training.",
      "学習に使わない行の割合（0.25 など）。",
      "不参与训练的随机比例，如 0.25。",
    ],
  ],
  testRows: [
    ["Test rows", "テストの行数", "测试集行数"],
    ["Or this many rows from the end.", "または末尾からこの行数。", "或取末尾这么多行。"],
  ],
  notation: [
    ["Notation", "記法", "记号"],
    ["As your book writes it.", "お手元の本に合わせます。", "与你的教材一致。"],
  ],
  snap: [
    ["Snap to grid", "グリッドに吸着", "对齐网格"],
    ["For round coordinates.", "座標をきりのよい数にします。", "使坐标为整齐的数。"],
  ],
  distances: [
    ["Distances", "距離", "距离"],
    [
      "From each mistake to the line: the loss.",
      "誤分類点から直線まで。これが損失です。",
      "误分类点到直线的距离，即损失。",
    ],
  ],
  probe: [
    ["Probe", "プローブ", "探针"],
    ["Shows the score under the pointer.", "ポインター位置のスコアを表示します。", "显示指针处的得分。"],
  ],
  quiz: [
    ["Hide answers", "答えを隠す", "隐藏答案"],
    [
      "Each step waits until you ask.",
      "各ステップの答えを求められるまで隠します。",
      "每一步的答案点击后才显示。",
    ],
  ],
  best: [
    ["Best line", "最良の直線", "找到的最好直线"],
    ["Shown where none separates.", "分離できないときに表示します。", "线性不可分时显示。"],
  ],
} satisfies Record<string, [Text, Text]>;

export const choices: Record<string, Text> = {
  cyclic: ["in turn", "順番に", "依次循环"],
  restart: ["from the first after each update", "更新のたびに先頭から", "每次更新后从头开始"],
  shuffle: ["shuffled each epoch", "エポックごとにシャッフル", "每轮打乱"],
  random: ["a random mistake", "誤分類点からランダムに", "随机选误分类点"],
  mistake: ["a mistake", "誤り", "误分类"],
  positive: ["positive", "正", "正类"],
  negative: ["negative", "負", "负类"],
  correct: ["correct", "正解", "正确"],
  none: ["none", "なし", "无"],
  polynomial: ["polynomial", "多項式", "多项式"],
  rbf: ["RBF", "RBF", "高斯核"],
};

export const addPoint: Text = ["Add a point", "点を追加", "添加点"];
export const shuffle: Text = ["Shuffle", "シャッフル", "打乱顺序"];
export const moveUp: Text = ["Move {0} up", "{0} を上へ", "上移 {0}"];
export const remove: Text = ["Remove {0}", "{0} を削除", "删除 {0}"];
export const previous: Text = ["Previous rows", "前の行", "上一页"];
export const next: Text = ["Next rows", "次の行", "下一页"];
export const testFile: Text = ["Test file: {0} {0|row|rows}", "テストファイル：{0} 行", "测试文件：{0} 行"];
export const removeTestFile: Text = ["Remove it", "取り除く", "移除"];
export const trainOnTestFile: Text = ["Train on it too", "学習にも使う", "也用于训练"];
