import { describe, expect, test } from "vitest";
import { labelKey } from "../../web/table/choose.ts";
import { readTable } from "../../web/table/index.ts";

const rows = (count: number, row: (index: number) => unknown[]) =>
  Array.from({ length: count }, (_, index) => row(index).join()).join("\n");

describe("layouts", () => {
  const x = [
    [1.5, 2],
    [3, -4.25],
  ];
  test.each(
    Object.entries({
      header: "a,b,y\n1.5,2,p\n3,-4.25,q\n",
      "no header": "1.5,2,p\n3,-4.25,q",
      "label first": "p,1.5,2\nq,3,-4.25",
      "decimal commas": "1,5;2;p\n3;-4,25;q",
      "decimal commas between blanks": "p 1,5 2,0\nq 3,0 -4,25",
      "quoted decimal commas": '"1,5",2,p\n3,"-4,25",q',
      "pasted cells": "a a\tb b\ty\r\n1,5\t2\tp\r\n3\t-4,25\tq\r\n",
      "blanks and tabs": "  1.5 \t2  p\n3\t-4.25 q",
      "one line of mixed blanks": "a\tb\ty\n1.5\t2\tp\n3 -4.25\tq",
      "quotes after blanks": '"a", "b", "y"\n"1.5", 2, "p" \n3, "-4.25", "q"',
      "old Mac line ends": "a,b,y\r1.5,2,p\r3,-4.25,q\r",
      "a byte-order mark": '\ufeff"a",b,y\n1.5,2,p\n3,-4.25,q',
      "titles and comments": "My data, 2nd try\n\n# note\na,b,y\n1.5,2,p\n,,\n% 9,9,r\n3,-4.25,q",
      "padded titles": "Results,,\nExported,2024-01-02,\na,b,y\n1.5,2,p\n3,-4.25,q",
      "a long preamble": `${"Made by 2 people\n".repeat(30)}a,b,y\n1.5,2,p\n3,-4.25,q`,
      "trailing separators": "a,b,y,\n1.5,2,p,\n3,-4.25,q,\n,,,",
      "a code fence": "```csv\n1.5,2,p\n3,-4.25,q\n```",
      "a Markdown table": "| a | b | y |\n|---|--:|---|\n| 1.5 | 2 | p |\n| 3 | -4.25 | q |",
      "full-width text": "１．５，２，p\n３，−４．２５，q",
      "R's row names": '"a" "b" "y"\n"1" 1.5 2 "p"\n"2" 3 -4.25 "q"',
      "pandas' row numbers": ",a,b,y\n0,1.5,2,p\n1,3,-4.25,q",
      ARFF: "%c\n@relation r\n@attribute 'a a' real\n@attribute b real\n@attribute c {p,q}\n@data\n1.5,2,'p'\n3,-4.25,q",
      "sparse ARFF":
        "@attribute a real\n@attribute b real\n@attribute c {p,q}\n@data\n{0 1.5,1 2}\n{0 3, 1 -4.25, 2 q}",
      LIBSVM: "p 1:1.5 2:2 # note\nq qid:3 1:3 2:-4.25",
      "LIBSVM from 0": "p 0:1.5 1:2\nq 0:3 1:-4.25",
    }),
  )("%s", (_, text) => expect(readTable(text)).toMatchObject({ x, y: ["p", "q"], skipped: [] }));

  test("a single row with decimal commas", () => expect(readTable("1,5;2,5;a").x).toEqual([[1.5, 2.5]]));

  test("LIBSVM's absent indexes are zeros", () => {
    expect(readTable("+1 3:2\n-1\n-1 1:4").x.flat()).toEqual([0, 0, 2, 0, 0, 0, 4, 0, 0]);
  });

  test("labels between tabs keep their blanks", () => {
    expect(readTable("1\t2\tclass 1\n3\t4\tclass 2").y).toEqual(["class 1", "class 2"]);
  });

  test.each([
    ["# u v label\n1 2 0\n3 4 1", ["u", "v"]],
    ["Size,,\nu,v,kind\ncm,cm,\n1,2,p\n3,4,q", ["u", "v"]],
    ["0,1,2,3,4\n.1,.2,.3,.4,0\n.5,.6,.7,.8,1", ["0", "1", "2", "3"]],
    ["2019,2020,class\n1.5,2,p\n3,4,q", ["2019", "2020"]],
    ['"u\n(cm)",v,y\n1,2,p\n3,4,q', ["u (cm)", "v"]],
    ["u,u,y\n1,2,p\n3,4,q", ["u", "u_2"]],
  ])("names in %j", (text, featureNames) => {
    expect(readTable(text).featureNames).toEqual(featureNames);
    expect(readTable(text).x).toHaveLength(2);
  });

  test.each(["first class", "クラスA"])("a row labelled %s is no header", (label) => {
    expect(readTable(`1,2,${label}\n3,4,other`).y).toEqual([label, "other"]);
  });

  test("the header guess can be overridden", () => {
    expect(readTable("7,8,9\n1,2,0\n3,4,1", { header: true }).featureNames).toEqual(["7", "8"]);
    expect(readTable("a,b,y\n1,2,0\n3,4,1", { header: false }).skipped).toMatchObject([{ line: 1 }]);
  });
});

describe("rows", () => {
  test.each(["", "?", "NA", "#N/A", "NaN", "#DIV/0!"])("%j is missing, and shifts no label", (cell) => {
    expect(readTable(`1,1,a\n${cell},2,a\n3,3,b`)).toMatchObject({
      x: [
        [1, 1],
        [3, 3],
      ],
      y: ["a", "b"],
      skipped: [{ line: 2, reason: "x1 is missing." }],
    });
  });

  test.each([
    ["0x10,2,a", 'x1 is "0x10", not a number.'],
    ["1e999,2,a", 'x1 is "1e999", not a number.'],
    ["2,2,", "x3 is missing."],
    ["2,a", "It has 2 cells, not 3."],
    ["2,2,2,a", "It has 4 cells, not 3."],
    ['2,2,"a', "It has a broken quote or index."],
  ])("%j is skipped, wherever it is", (row, reason) => {
    for (const at of [0, 1, 3]) {
      const lines = ["1,1,a", '3,3,"b"', "4,4,b"];
      lines.splice(at, 0, row);
      const { y, skipped } = readTable(lines.join("\n"));
      expect({ y, skipped }).toEqual({ y: ["a", "b", "b"], skipped: [{ line: at + 1, reason }] });
    }
  });

  test("lines are counted through comments and quoted line ends", () => {
    expect(readTable('# c\n1,1,"a\nb"\n\n?,2,c\n3,3,c').skipped).toMatchObject([{ line: 5 }]);
  });

  test.each([
    ['"1,234",0.5,a', 1234, true],
    ["1.234;0,5;a", 1234, true],
    ["1,234;5;a", 1.234, true],
    ["1,234;0,5;a", 1.234, false],
    ["1.234,5;2;a", 1234.5, false],
    ["$1,234.50\t2%\ta", 1234.5, false],
    ["1.234,5,a", 1.234, false],
  ])("%j begins with %d", (text, value, isInDoubt) => {
    const { x, notes } = readTable(text);
    expect([x[0][0], !!notes]).toEqual([value, isInDoubt]);
  });
});

describe("labels", () => {
  test("spellings of one class are merged", () => {
    expect(readTable("1,1\n2,1.0\n3,+1\n4,-1").y).toEqual([1, 1, 1, -1]);
    expect(readTable("1,Yes\n2,yes \n3,no").y).toEqual(["Yes", "Yes", "no"]);
    expect(readTable("0,5;1,0\n2;1\n3;0,0").y).toEqual([1, 1, 0]);
    expect(new Set(["1", "1.0", "+1", "１"].map(labelKey)).size).toBe(1);
  });

  test("the page's export reads back", () => {
    expect(readTable("x1,x2,label\n1,2,'+\n2,4,'-\n3,5,'=a\n4,6,-1").y).toEqual(["+", "-", "=a", "-1"]);
  });

  test.each<[string, (row: number) => unknown[], string]>([
    ["Survived,Pclass,Fare,Port", (i) => [i % 2, i % 3, i / 7, "SC"[i % 2]], "Survived"],
    ["sex,age,bought", (i) => ["mf"[i % 2], 20 + (i % 9), i % 2], "bought"],
    ["letter,width,edges", (i) => ["abc"[i % 3], i % 7, i % 5], "letter"],
    ["x,y,colour", (i) => [i % 4, i % 3, i % 2], "colour"],
    ["y,x1,x2", (i) => [i % 2, i % 4, i % 3], "y"],
    ["digit,p,q", (i) => [i % 10, i % 7, 0], "digit"],
    ["name,u,v,grade", (i) => [`n${i}`, i / 3, i / 7, i % 4], "grade"],
    ["u,v,kind,source", (i) => [i / 3, i / 7, "ab"[i % 2], "lab"], "kind"],
  ])("the label of %s", (header, row, label) => {
    expect(readTable(`${header}\n${rows(40, row)}`).labelName).toBe(label);
  });

  test("a measurement is named", () => {
    const prices = (count: number) => `area,price\n${rows(count, (i) => [i / 3, i / 7])}`;
    expect(readTable(prices(30)).notes).toEqual([expect.stringMatching(/"price" looks like a measurement/)]);
    expect(() => readTable(prices(200))).toThrow(/"price" looks like a measurement/);
    expect(() => readTable(prices(2000))).toThrow(/"price" looks like a measurement/);
  });
});

describe("columns", () => {
  const ignored = (text: string) => readTable(text).ignored.map(({ name }) => name);

  test("ids, text and empty columns are not features", () => {
    expect(ignored("PassengerId,u,note,v,y\n7,1,hi,,a\n9,2,ho,,b")).toEqual(["PassengerId", "note", "v"]);
    expect(ignored(rows(30, (i) => [i + 1, i / 3, i / 7, i % 2]))).toEqual(["x1"]);
    expect(ignored(rows(30, (i) => [80_000 + i * i, i / 3, i / 7, i % 2]))).toEqual(["x1"]);
  });

  test("codes that mix numbers with text cost no rows", () => {
    expect(ignored(rows(60, (i) => [i / 3, i % 4 ? i : `A/${i}`, i % 2]))).toEqual(["x2"]);
  });

  test("a coordinate that counts up is kept", () => {
    expect(ignored(rows(30, (i) => [i, i / 3, i % 2]))).toEqual([]);
    expect(ignored(`x1,x2,x3,label\n${rows(30, (i) => [i, i + 1, i / 3, i % 2])}`)).toEqual([]);
  });

  const text = "Id,u,v,kind\n1,5,0,a\n2,?,1,b";
  test("can be chosen by name or index", () => {
    expect(readTable(text, { label: 2, features: ["id"] })).toMatchObject({ x: [[1], [2]], y: [0, 1] });
  });

  test.each([
    [{ label: "w" }, /no column "w".*"Id", "u"/],
    [{ label: 4 }, /no column 4/],
    [{ features: ["kind"] }, /"kind" cannot be a feature/],
    [{ features: [1, 1] }, /"u" cannot be a feature/],
    [{ label: 1, features: [1] }, /"u" cannot be a feature/],
    [{ features: [] }, /no features/],
  ])("%j is refused", (options, message) => expect(() => readTable(text, options)).toThrow(message));
});

test.each<[string, () => unknown, RegExp]>([
  ["nothing", () => "", /No rows of numbers/],
  ["a header alone", () => "a,b,y", /No rows of numbers/],
  ["bytes", () => new Uint8Array(1), /takes a string/],
  ["garbled labels", () => "1,\ufffd\n2,\ufffd\ufffd", /encoding/],
  ["no complete row", () => "u,v,y\n1,?,a\n?,2,b", /line 2 has no usable v/],
  ["too many classes", () => rows(101, (i) => [i / 3, `c${i}`]), /"x2" has more than 100 classes/],
  ["too many rows", () => "1,a\n".repeat(2_100_000), /2,000,000 rows/],
  ["too many features", () => `${"1,".repeat(2001)}a`, /2,000 features/],
  ["a huge index", () => "1 999999999:1", /2,000 features/],
  ["too many cells", () => "1 2000:1\n".repeat(26_000), /50,000,000 cells/],
  ["an endless line", () => "1,".repeat(1e6), /Line 1 is too long/],
])("refuses %s", (_, text, message) => expect(() => readTable(text() as string)).toThrow(message));

test("a text column that is left out is told apart as ids, as constant, or as other text", () => {
  const rows = ["D1,Oslo,Ann,1,2,yes", "D2,Oslo,Bob,3,1,no", "D3,Oslo,Cy,2,5,yes", "D4,Oslo,Di,7,0,no"];
  const { ignored } = readTable(["Day,town,who,a,b,play", ...rows].join("\n"));
  expect(ignored.map(({ name, reason }) => [name, reason])).toEqual([
    ["Day", "It holds ids or row numbers."],
    ["town", "It holds one value only."],
    ["who", "It holds text."],
  ]);
});
