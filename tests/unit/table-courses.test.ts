// Small tables in the shapes that courses and spreadsheets give them. The values are made up.
import { describe, expect, test } from "vitest";
import { atOnce } from "../../web/engine/slices.ts";
import { chooseTable } from "../../web/table/choose.ts";
import { readTable } from "../../web/table/index.ts";
import { readSheet } from "../../web/table/sheet.ts";

const rows = (count: number, row: (index: number) => unknown[], delimiter = ",") =>
  Array.from({ length: count }, (_, index) => row(index).join(delimiter)).join("\n");
const pick = (choices: string, index: number) => choices.split(" ")[index % choices.split(" ").length];
const flat = (text: string) => readTable(text).x.flat();

describe("categories", () => {
  test.each([",", "\t", ";", " "])("a table of text parted by %j", (delimiter) => {
    const day = (i: number) => [
      `D${i + 1}`,
      pick("sunny rain fog", i),
      pick("TRUE FALSE", i >> 1),
      pick("no yes", i),
    ];
    const table = readTable(
      `${["Day", "sky", "windy", "tennis"].join(delimiter)}\n${rows(14, day, delimiter)}`,
    );
    expect(table).toMatchObject({
      featureNames: ["sky=fog", "sky=rain", "sky=sunny", "windy"],
      labelName: "tennis",
    });
    expect([table.x.length, table.x[0]]).toEqual([14, [0, 0, 1, 1]]);
  });

  test("no header, the label first, and gaps", () => {
    const table = readTable(
      rows(30, (i) => [pick("p e e", i), pick("x b f k", i), pick("? c r", i), pick("u g m d l", i)]),
    );
    expect(table).toMatchObject({ labelName: "x1", skipped: [] });
    expect(table.x[0]).toEqual([0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1]);
    expect(table.notes).toEqual([
      expect.stringMatching(/"x1" or "x4"/),
      expect.stringMatching(/"x3" is missing/),
    ]);
  });

  test("numbered melons", () => {
    const melon = (i: number) => [
      i + 1,
      pick("青绿 乌黑", i),
      pick("蜷缩 硬挺 稍蜷", i),
      i < 8 ? "是" : "否",
    ];
    const { featureNames, labelName, notes } = readTable(`编号，色泽，根蒂，好瓜\n${rows(17, melon, "，")}`);
    expect([featureNames.length, featureNames[0], labelName, notes]).toEqual([
      5,
      "色泽=乌黑",
      "好瓜",
      undefined,
    ]);
  });

  test("grades that are partly numbers", () => {
    const car = (i: number) => [
      pick("low high", i),
      pick("2 3 4 5more", i),
      pick("2 4 more", i),
      pick("acc unacc", i >> 2),
    ];
    const { featureNames, x } = readTable(rows(48, car));
    expect([featureNames.length, x.length]).toEqual([9, 48]);
  });

  const passenger = (i: number) => [
    i + 1,
    i % 2,
    `"Doe, No ${i}"`,
    pick("male female", i >> 1),
    20 + (i % 9),
    i % 3 ? 900 + i : `A/${i}`,
    pick("S C Q", i),
  ];
  const ship = `PassengerId,Survived,Name,Sex,Age,Ticket,Port\n${rows(90, passenger)}`;
  test("names and tickets are not categories", () => {
    expect(readTable(ship).featureNames).toEqual(["Age"]);
    expect(readTable(ship, { categories: true }).featureNames.join()).toBe(
      "Sex=female,Sex=male,Age,Port=C,Port=Q,Port=S",
    );
  });

  test("a test file is coded like the training file", () => {
    const like = readTable(ship, { categories: true });
    const table = readTable("port,Age,Sex,Fare,Survived\nQ,30,MALE,7,0\nZ,41,male,8,1", { like });
    expect(table.x.flat()).toEqual([0, 1, 30, 0, 1, 0, 0, 1, 41, 0, 0, 0]);
    expect(table).toMatchObject({
      featureNames: like.featureNames,
      y: [0, 1],
      notes: [expect.stringContaining('"Z"')],
    });
    expect(readTable("male,30,Q,0\nfemale,41,S,1", { like, label: 3 }).x[1]).toEqual([1, 0, 41, 0, 0, 1]);
    expect(() => readTable("Age,Sex,Survived\n3,male,0", { like })).toThrow(/no column "Port"/);
    expect(() => readTable("Age,Sex,Port\n3,male,S", { like })).toThrow(/no column of labels/);
    expect(() => readTable("3,0\n4,1", { like })).toThrow(/1 feature, and the training data has 3/);
  });
});

test.each([
  ["", [5, 0, 4, 1, 9, 2, 1, 3, 1, 4]],
  ["", [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]],
  ["digit", [7, 2, 1, 0, 4, 1, 4, 9, 5, 9]],
  ["label", [1, 0, 1, 4, 0, 0, 7, 3, 5, 3]],
])("ten pictures under the name %j, labelled %j", (name, y) => {
  const pixels = Array.from({ length: 784 }, (_, pixel) => pixel);
  const picture = (i: number) => [
    y[i],
    ...pixels.map((at) => (at > 90 && at < 700 && (at + i) % 7 === 0 ? 255 : 0)),
  ];
  const table = readTable(`${name && [name, ...pixels.map((at) => `p${at}`)]}\n${rows(10, picture)}`);
  expect([table.y, table.featureNames.length, table.notes]).toEqual([y, 784, undefined]);
});

describe("rows that are not examples", () => {
  test.each([
    "名前,国語,数学,合否\n青木,60,50,否\n井上,80,90,合\n上田,70,70,合\n合計,210,210,\n平均,70,70,",
    "编号,语文,数学,类别\n1,60,50,0\n2,80,90,1\n3,70,70,1\n总计,210,210,2",
    "No,a,b,y\n1,60,50,0\n2,80,90,1\n3,70,70,1\nAverage,70,70,0.67\nSource: our class,,,",
    "a,b,y\n60,50,0\n80,90,1\n70,70,1\n210,210,2\n70,70,0.67",
    "a,b,y\n60,50,p\n60,50,小計\n80,90,q\n70,70,q",
    "a,b,y\n60,50,p\n80,90,q\n70,70,q\n1,2,unknown\n3,4,unknown",
    "a,b,y\n60,50,p\n80,90,q\n70,70,q\n1,2,？",
    "a,b,y\n60,50,p,,see below\n80,90,q\n70,70,q",
    "a,b,y,,mean\n60,50,p,,70\n80,90,q,,\n70,70,q,,",
  ])("%j", (text) => expect(flat(text)).toEqual([60, 50, 80, 90, 70, 70]));

  test.each([
    "0,0,no\n0,1,no\n1,0,no\n1,1,yes",
    "0,0,0\n0,1,0\n1,0,1\n1,1,1",
    "1,2,average\n3,1,good\n5,5,poor\n3,3,average",
    "5,2,+\n3,1,+\n5,5,-\n3,3,-",
  ])("%j loses no row", (text) => expect(flat(text)).toHaveLength(8));
});

test.each([
  ["身長,年齢,判定\n150cm,20歳,可\n160.5cm,31歳,不可", [150, 20, 160.5, 31]],
  ["价格\t温度\t类别\n45,000元\t20℃\t甲\n950元\t-3℃\t乙", [45000, 20, 950, -3]],
  ["h,y\n150 cm,p\n1.6 m,q\n170 cm,q", [150, 170]],
  ["v;y\n1,5 km/h;p\n3 km/h;q", [1.5, 3]],
  ["Sample,a,b,y\n1,0,0,0\n2,1,1,0\n3,0,1,1", [0, 0, 1, 1, 0, 1]],
  ["サンプル,a,b,y\n0,0,0,0\n1,1,1,0\n2,0,1,1", [0, 0, 1, 1, 0, 1]],
  ["#\ta\tb\ty\n1\t5\t6\tp\n2\t7\t8\tq", [5, 6, 7, 8]],
  ["样本,类别\n（3，3）,正\n（1，-1）,负", [3, 3, 1, -1]],
  ["a,b,y\n1,2,p\n3,4,q\n5,1,p\n9,7,Summe", [1, 2, 3, 4, 5, 1]],
  ["Run,3,2024\n\na,b,y\n5,6,p\n7,8,q", [5, 6, 7, 8]],
  ["@attribute a real\n@attribute c {'it\\'s',b}\n@data\n1 'it\\'s' % one\n2, b, {3}", [1, 2]],
])("the numbers of %j", (text, numbers) => expect(flat(text)).toEqual(numbers));

test.each(["Lab 3,Spring,Smith\nu,v,group", "実験,2024年5月1日,山田\nu,v,組", "u,v,group,,mean"])(
  "the names in %j",
  (top) => {
    expect(readTable(`${top}\n160,55,a\n172,70,b`)).toMatchObject({ featureNames: ["u", "v"], skipped: [] });
  },
);

test("a label keeps its unit", () => expect(readTable("1,10 mg\n2,20 mg").y).toEqual(["10 mg", "20 mg"]));

test("prose is no table", () =>
  expect(() => readTable("dear all\nsee below\nkind regards")).toThrow(/No rows/));

test("one class gets advice", () => {
  expect(readTable("h,w,sex\n150,50,f\n150,60,f\n170,65,f\n171,66,f").labelName).toBe("sex");
  expect(readTable("a,class\n5,p\n3,p").notes).toEqual([expect.stringMatching(/add rows of a second class/)]);
});

test.each([
  ["label", "age,smokes,town\n31,yes,Ayr\n52,no,Ayr\n43,no,Ely\n24,yes,Ely"],
  ["features", "week,rain,y\n1,7,p\n2,3,q\n3,9,p\n4,2,q"],
  ["features", "a,b,y\n5,?,p\n3,?,q\n8,?,p\n1,4,q\n2,?,p\n9,2,p"],
  ["keepTotals", "a,b,y\n1,2,good\n3,1,poor\n9,7,average"],
  ["decimalMark", "a,y\n€1.200,p\n€800,q"],
  ["decimalMark", "a\ty\n12.500\tp\n800\tq"],
])("a doubt that %s settles, in %j", async (option, text) => {
  expect(readTable(text).notes).toEqual([expect.stringContaining(`The option ${option} `)]);
  const table = atOnce(chooseTable(await readSheet(new Blob([text]))));
  const [{ answers }] = table.doubts;
  expect(answers.filter(({ isTaken }) => isTaken)).toHaveLength(1);
  for (const { choice, reread, isTaken } of answers) {
    const answered = readTable(text, { ...choice, ...reread });
    const isSame = answered.x.flat().join() === table.x.join() && answered.labelName === table.labelName;
    expect([answered.notes, isSame]).toEqual([undefined, isTaken]);
  }
});
