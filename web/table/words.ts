import type { Text } from "../text/text.ts";

export const badEncoding: Text = [
  "The file is not {0} text. Choose its encoding: Excel in Japan and China saves Shift_JIS and GBK.",
  "{0} のテキストではありません。文字コードを選んでください（日本や中国の Excel は Shift_JIS や GBK です）。",
  "文件不是 {0} 文本。请选择编码（日本和中国的 Excel 使用 Shift_JIS 和 GBK）。",
];
export const workbook: Text = [
  "This is a workbook or an archive. Copy and paste its cells, or save it as CSV.",
  "ブックか圧縮ファイルです。セルをコピーして貼り付けるか、CSV で保存してください。",
  "这是工作簿或压缩包。请复制粘贴单元格，或另存为 CSV。",
];
export const tooLarge: Text = [
  "The file is over the limit of {0} MB. Use fewer rows.",
  "ファイルが上限の {0} MB を超えています。行を減らしてください。",
  "文件超过了 {0} MB 的上限。请减少行数。",
];
export const longLine: Text = [
  "Line {0} is too long. Use one row a line, with at most {1} features.",
  "{0} 行目が長すぎます。1 行の特徴は {1} 個までにしてください。",
  "第 {0} 行太长。每行最多 {1} 个特征。",
];
export const noTable: Text = [
  "No rows of numbers were found. Give each row numbers and a label, such as 1.5,2,yes.",
  "数の行がありません。1.5,2,yes のように、各行に数とラベルを書いてください。",
  "没有找到数字行。每行应有数字和标签，如 1.5,2,yes。",
];
export const noFeatures: Text = [
  "There are no features besides the label {0}. Choose or add a column of numbers.",
  "ラベル {0} のほかに特徴がありません。数の列を選ぶか加えてください。",
  "除标签 {0} 外没有特征。请选择或添加数字列。",
];
export const allSkipped: Text = [
  "No row is complete: line {0} has no usable {1}. Fill the gaps or choose other columns.",
  "完全な行がありません（{0} 行目は {1} が使えません）。値を補うか、別の列を選んでください。",
  "没有完整的行（第 {0} 行的 {1} 不可用）。请补全或选择其他列。",
];
export const unknownColumn: Text = [
  "There is no column {0}. Use an index from 0, or one of: {1}.",
  "列 {0} はありません。0 からの番号か、次の名前を使ってください：{1}。",
  "没有列 {0}。请使用从 0 开始的序号或以下名称：{1}。",
];
export const badFeature: Text = [
  "{0} cannot be a feature. List columns of numbers, each once, without the label.",
  "{0} は特徴にできません。ラベル以外の数の列を 1 回ずつ選んでください。",
  "{0} 不能作为特征。请选择标签以外的数字列，每列一次。",
];
export const manyClasses: Text = [
  "The label {0} has more than {1} classes. Choose another column.",
  "ラベル {0} のクラスが {1} 個を超えています。別の列を選んでください。",
  "标签 {0} 的类别超过 {1} 个。请选择其他列。",
];
export const measurement: Text = [
  "The label {0} looks like a measurement. Choose a column of classes.",
  "ラベル {0} は測定値のようです。クラスの列を選んでください。",
  "标签 {0} 像是测量值。请选择类别列。",
];
export const ambiguousNumber: Text = [
  "{0} was read as {1}. If that is wrong, save with decimal points and no thousands separators.",
  "{0} を {1} と読みました。違う場合は、小数点をピリオドにし、桁区切りなしで保存してください。",
  "{0} 被读作 {1}。如有误，请用小数点且不带千位分隔符保存。",
];

// Why a row is skipped.
export const missingCell: Text = ["{0} is missing.", "{0} が欠けています。", "缺少 {0}。"];
export const notNumber: Text = [
  "{0} is {1}, not a number.",
  "{0} の {1} は数ではありません。",
  "{0} 的 {1} 不是数字。",
];
export const wrongWidth: Text = [
  "It has {0} {0|cell|cells}, not {1}.",
  "セルが {1} 個ではなく {0} 個です。",
  "有 {0} 个单元格，应为 {1} 个。",
];
export const malformed: Text = [
  "It has a broken quote or index.",
  "引用符か番号が正しくありません。",
  "引号或序号有误。",
];

// Why a column is ignored.
export const idColumn: Text = ["It holds ids or row numbers.", "ID か行番号です。", "是编号或行号。"];
export const textColumn: Text = ["It holds text.", "文字の列です。", "是文本列。"];
export const emptyColumn: Text = ["It is mostly empty.", "大半が空です。", "大部分为空。"];
export const notChosen: Text = ["It was not chosen.", "選ばれていません。", "未被选择。"];

export const notText: Text = [
  "readTable takes a string. Decode the file first, in the encoding it was saved in.",
  "readTable には文字列を渡します。保存時の文字コードでデコードしてください。",
  "readTable 需要字符串。请先按保存时的编码解码文件。",
];
