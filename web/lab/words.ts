import type { Origin } from "../scene/document.ts";
import type { Shape } from "../scene/generators.ts";
import type { PresetName } from "../scene/presets.ts";
import type { Text } from "../text/text.ts";

const same = (text: string): Text => [text, text, text];

export const language: Text = ["Language", "言語", "语言"];
export const close: Text = ["Close", "閉じる", "关闭"];
export const article: Text = ["How a perceptron learns", "解説記事（英語）", "入门文章（英文）"];
export const visiting: Text = [
  "This is a shared scene. Your own drawing is kept.",
  "共有されたシーンです。自分の図は保存されています。",
  "这是分享的场景。你自己的图已保留。",
];
export const goHome: Text = ["Back to mine", "自分の図に戻る", "回到我的图"];
export const asSent: Text = ["Show it as sent", "共有時の状態に戻す", "恢复为分享时的样子"];
export const myWork: Text = ["My work", "自分の作業", "我的作品"];
export const aboutMyWork: Text = [
  "{0} of {1} kept in this browser. Past the limit you are asked to remove some; none goes by itself. Changing one that you open here makes a copy.",
  "このブラウザーに {0} 件を保存中（上限 {1} 件）。上限を超えると削除をお願いしますが、自動では消しません。ここから開いて変更すると、コピーが作られます。",
  "此浏览器中已保存 {0} 项（上限 {1} 项）。超过上限时会请你删除一些，不会自动丢弃。从这里打开并修改会生成副本。",
];
export const noWork: Text = [
  "Whatever you draw, open or change is saved here as you go.",
  "描いたもの、開いたデータ、変更した例は、ここに自動で保存されます。",
  "你绘制、打开或修改的内容会自动保存在这里。",
];
export const tooMuchWork: Text = [
  "My work is over its limit of {0}. Please remove some that you no longer need.",
  "「自分の作業」が上限の {0} 件を超えました。不要なものを削除してください。",
  "“我的作品”已超过 {0} 项的上限。请删除不再需要的内容。",
];
export const origins: Record<Origin["kind"], Text> = {
  drawing: ["Drawing", "描いた図", "手绘图"],
  example: ["From an example", "例をもとに作成", "基于示例"],
  generated: ["From generated points", "生成した点をもとに作成", "基于生成的点"],
  file: ["Opened data", "開いたデータ", "打开的数据"],
  link: ["From a shared scene", "共有シーンをもとに作成", "基于分享的场景"],
};
export const fromExample: Text = ["From “{0}”", "「{0}」をもとに作成", "基于“{0}”"];
export const entrySize: Text = [
  "{0} {0|point|points}, {1} {1|feature|features}",
  "{0} 点、特徴量 {1} 個",
  "{0} 个点，{1} 个特征",
];
export const remove: Text = ["Remove", "削除", "删除"];
export const removeForGood: Text = ["Remove for good", "完全に削除", "永久删除"];
export const removedElsewhere: Text = [
  "That was removed in another tab.",
  "これは別のタブで削除されました。",
  "该项已在另一个标签页中删除。",
];
export const notSaved: Text = [
  "This browser is not saving your work. Keep it with Share.",
  "このブラウザーでは作業を保存できません。「共有」から保存してください。",
  "此浏览器无法保存你的内容。请通过“分享”保存。",
];
export const notRestored: Text = [
  "Your saved work could not be opened, and is left as it is. {0}",
  "保存された作業を開けませんでした（データはそのままです）。{0}",
  "无法打开已保存的内容（数据保持不变）。{0}",
];

export const offline: Text = [
  "That part of the page could not be loaded. Check the connection and try again.",
  "この機能を読み込めませんでした。接続を確かめてもう一度お試しください。",
  "无法加载此功能。请检查网络后重试。",
];

export const examples: Text = ["Examples", "例", "示例"];
export const blankPlane: Text = ["Blank plane", "白紙の平面", "空白平面"];
export const blankLine: Text = ["Blank number line", "白紙の数直線", "空白数轴"];
export const generate: Text = ["Generate points", "点を生成", "生成点"];
export const presets: Record<PresetName, Text> = {
  welcome: ["First picture", "最初の図", "初始图"],
  "li-hang": ["Li Hang, example 2.1", "李航 例 2.1", "李航 例 2.1"],
  "li-hang-picked": ["Li Hang, second order", "李航 別の順序", "李航 另一种顺序"],
  "number-line": ["Number line", "数直線", "数轴"],
  "weight-space": ["Weight space", "重み空間", "权值空间"],
  "six-points": ["Six points", "6 個の点", "六个点"],
  "eleven-points": ["Eleven points", "11 個の点", "十一个点"],
  raschka: ["Raschka's irises", "Raschka のアヤメ", "Raschka 的鸢尾花"],
  "two-squares": ["Two squares", "2 つの正方形", "两个正方形"],
  and: same("AND"),
  or: same("OR"),
  nand: same("NAND"),
  xor: same("XOR"),
  outlier: ["One outlier", "外れ値", "离群点"],
  circles: ["Circles", "同心円", "同心圆"],
  moons: ["Moons", "三日月", "双月"],
  "iris-prml": ["Irises with a test set", "アヤメ（テストあり）", "鸢尾花（含测试集）"],
  "iris-three": ["Three irises", "アヤメ 3 種", "三种鸢尾花"],
};
export const shapes: Record<Shape, Text> = {
  blobs: ["Blobs", "2 つの塊", "两团点"],
  line: ["A random line", "ランダムな直線", "随机直线"],
  narrow: ["A narrow gap", "狭い隙間", "窄间隔"],
  clouds: ["XOR clouds", "XOR 型の塊", "异或点云"],
  circles: presets.circles,
  moons: presets.moons,
};
export const shape: Text = ["Shape", "形", "形状"];
export const recipe = {
  size: ["Points", "点の数", "点数"],
  gap: ["Gap", "隙間", "间隔"],
  noise: ["Noise", "ノイズ", "噪声"],
  seed: ["Seed", "シード", "随机种子"],
} satisfies Record<string, Text>;

export const openData: Text = ["Open data", "データを開く", "打开数据"];
export const chooseFile: Text = ["Choose a file", "ファイルを選ぶ", "选择文件"];
export const formats: Text = [
  "CSV, TSV, ARFF, LIBSVM or a saved scene. It stays on this device.",
  "CSV、TSV、ARFF、LIBSVM、保存したシーン。データは端末の外に出ません。",
  "CSV、TSV、ARFF、LIBSVM 或保存的场景。数据不会离开本设备。",
];
export const paste: Text = ["Or paste cells here", "またはセルをここに貼り付け", "或在此粘贴单元格"];
export const read: Text = ["Read", "読み込む", "读取"];
export const encoding: Text = ["Encoding", "文字コード", "编码"];
export const hasHeader: Text = ["The first row holds names", "先頭行は列名", "首行是列名"];
export const labelColumn: Text = ["Label column", "ラベルの列", "标签列"];
export const features: Text = ["Features", "特徴量", "特征"];
export const summary: Text = [
  "{0} {0|row|rows}, {1} {1|feature|features}, {2} {2|class|classes}",
  "{0} 行、特徴量 {1} 個、{2} クラス",
  "{0} 行，{1} 个特征，{2} 个类",
];
export const firstRows: Text = ["The first rows", "先頭の行", "前几行"];
export const leftOut: Text = [
  "Left out: {0} {0|column|columns}, {1} {1|row|rows}",
  "除外：{0} 列、{1} 行",
  "已排除：{0} 列，{1} 行",
];
export const line: Text = ["Line {0}", "{0} 行目", "第 {0} 行"];
export const standardize: Text = ["Standardise the columns", "列を標準化する", "标准化各列"];
export const open: Text = ["Open", "開く", "打开"];
export const asTest: Text = ["Use as the test set", "テストデータにする", "用作测试集"];

export const noCommonClass: Text = [
  "This file's classes ({0}) are not the training data's ({1}). Give them the same names.",
  "このファイルのクラス（{0}）は学習データのクラス（{1}）と違います。名前をそろえてください。",
  "此文件的类（{0}）与训练数据的类（{1}）不同。请使用相同的名称。",
];
export const classCount: Text = ["({0} {0|row|rows})", "（{0} 行）", "（{0} 行）"];

export const share: Text = ["Share", "共有", "分享"];
export const link: Text = ["Link", "リンク", "链接"];
export const tag: Text = ["Tag for a post", "記事用のタグ", "文章用的标签"];
export const iframe: Text = same("iframe");
export const copy: Text = ["Copy", "コピー", "复制"];
export const copied: Text = ["Copied", "コピー済み", "已复制"];
export const plotOnly: Text = ["Embed the plot alone", "図だけを埋め込む", "仅嵌入图形"];
export const tooLong: Text = [
  "This scene is too large for a link. Save it as a file.",
  "このシーンはリンクには大きすぎます。ファイルに保存してください。",
  "此场景太大，无法生成链接。请保存为文件。",
];
export const isLocal: Text = [
  "These addresses work on this computer only. Publish the site first, or save the offline page.",
  "これらのアドレスはこのコンピューターでしか使えません。サイトを公開するか、オフライン用ページを保存してください。",
  "这些地址只能在本机使用。请先发布网站，或保存离线页面。",
];
export const plot: Text = ["Plot", "図", "图形"];
export const picture: Text = ["Picture", "画像", "图片"];
export const animation: Text = ["The run", "学習の様子", "训练过程"];
export const trainedModel: Text = ["Model", "モデル", "模型"];
export const scene: Text = ["Scene", "シーン", "场景"];
export const offlinePage: Text = ["Offline page", "オフライン用ページ", "离线页面"];
export const firstUpdates: Text = ["the first {0}", "最初の {0} 回", "前 {0} 次"];

export const repeat: Text = ["Repeat 1,000 times", "1,000 回繰り返す", "重复 1,000 次"];
export const data: Text = ["Data", "データ", "数据"];
export const presentData: Text = ["These points", "今の点", "当前的点"];
export const fresh: Text = ["New points each time: {0}", "毎回新しい点：{0}", "每次新生成：{0}"];
export const method: Text = [
  "Rule: {0}. Order: {1}.",
  "学習規則：{0}。順序：{1}。",
  "学习规则：{0}。顺序：{1}。",
];
export const updatesMean: Text = [
  "Updates: mean {0}, most {1}",
  "更新回数：平均 {0}、最大 {1}",
  "更新次数：平均 {0}，最多 {1}",
];
export const testMean: Text = [
  "Test error, %: mean {0}",
  "テスト誤り率（%）：平均 {0}",
  "测试误差（%）：平均 {0}",
];
export const bound: Text = [
  "The mistake bound is {0}.",
  "誤分類回数の上界は {0} です。",
  "误分类次数的上界为 {0}。",
];
export const medianBound: Text = [
  "The median mistake bound is {0}.",
  "誤分類回数の上界の中央値は {0} です。",
  "误分类次数上界的中位数为 {0}。",
];
export const unconverged: Text = [
  "{0} of the runs did not converge.",
  "{0} 回は収束しませんでした。",
  "有 {0} 次未收敛。",
];
