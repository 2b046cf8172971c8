import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { atOnce } from "../../web/engine/slices.ts";
import { chooseTable } from "../../web/table/choose.ts";
import { isCode } from "../../web/table/code/detect.ts";
import { readTable } from "../../web/table/index.ts";
import { isSceneFile, readSheet } from "../../web/table/sheet.ts";
import { LabError } from "../../web/text/text.ts";

const X = "[[3, 3], [4, 3], [1, 1]]";
const points = { x: JSON.parse(X), y: [1, 1, -1] };

test.each([
  "[[3, 3, 1],\n [4, 3, 1],\n [1, 1, -1]]",
  "data = [[(3,3),1],[(4,3),1],[(1,1),-1]]",
  `import numpy as np\n# it's data\nX = np.array(${X}, dtype=np.float32)\ny = np.array([1, 1, -1]).reshape(-1, 1)\nw = [0, 0, 0]\nfor i in range(3):\n  print(X[i], 2)`,
  "X = np.array([[3, 4, 1], [3, 3, 1]]).T\ny = [+1, +1,\n -1]",
  `X, y = ${X}, [1, 1, -1]`,
  ">>> X\narray([[3., 3.],\n       [4., 3.],\n       [1., 1.]])\n>>> y\narray([ 1,  1, -1])",
  "[[3 3]\n [4 3]\n [1 1]]\n[ 1  1\n -1]",
  "[3 3 1;\n4 3 1;\n1 1 -1]",
  "clear; % data\nX = [3 3; 4 3; ...\n 1 1]; y = [1 1 -1]';",
  "X =\n\n  3  3\n  4  3\n  1  1\n\ny =\n\n  1\n  1\n -1\n",
  '[{"a": 3, "b": 3, "label": 1}, {"b": 3, "a": 4, "label": 1}, {"a": 1, "b": 1, "label": -1}]',
  '{"x": [3, 3], "y": 1}\n{"x": [4, 3], "y": 1}\n{"x": [1, 1], "y": -1}\n',
  "df = pd.DataFrame({'a': [3, 4, 1], 'b': [3, 3, 1], 'label': [1, 1, -1]})",
  `const data = {x: ${X}, y: [1, 1, -1]};`,
  "[3, 3, 1],\n[4, 3, 1],\n[1, 1, -1],",
])("%j is read", (code) => expect(readTable(code)).toMatchObject(points));

test.each([
  ["[[1, 2, 1],\n[1/2, 2, 0]]", /Line 2 .*never run/],
  ["[[1, 2 -1], [3, 4, 1]]", /never run/],
  [`X = ${X}\ny = [1] * 2 + [-1]`, /Line 2 .*never run/],
  ["[[1 2 1]\n ...\n [3 4 0]]", /Line 2 leaves values out/],
  [`X = ${X}\ny = [1, -1]`, /3 rows, but there are 2 labels/],
  ["[[1, 2, 1],\n[3, 0]]", /Row 2, on line 2/],
  ["[[1, 2, 1],\n[3, 0, 1]", /never closed/],
  [`X = ${X}`, /no labels/],
  ["-1\n-1\n1\n1\n", /labels and no features/],
  ['{"name": "a"}', /holds no table/],
  ["%PDF-1.7\n1 0 obj", /PDF document/],
])("%j is refused", (code, cause) => expect(() => readTable(code)).toThrow(cause));

test("nesting has a limit", () => expect(() => readTable("[".repeat(1e5))).toThrow(/too deeply/));

test("a skipped row has the line of the paste", () => {
  expect(readTable("# a\nd = [\n[1, 2, 1],\n\n[None, 2, 1],\n[3, 1, 0]]").skipped).toMatchObject([
    { line: 5 },
  ]);
});

test.each([
  "[cm],[kg],c\n1,2,a\n3,4,b",
  "[Run 1]\n1 2 0\n3 4 1",
  "(3, 3)\t1\n(1, 1)\t-1",
  "r = [0, 1]\n1,2,a\n3,4,b",
])("%j is not code", (text) => expect(isCode(text)).toBe(false));

test("any run of tokens gives a table or a plain error", () => {
  const token = fc.constantFrom(
    ..."[ ] ( ) { } , ; : 1 -2.5 'a' X= y= X .T ' np.array( ... \n # [1,2] [[1,2],[3,4]] [[],[]] None".split(
      " ",
    ),
    " ",
  );
  const isHandled = (tokens: string[]) => {
    try {
      return readTable(tokens.join("")).x.flat().every(Number.isFinite);
    } catch (error) {
      return error instanceof LabError;
    }
  };
  fc.assert(fc.property(fc.array(token, { maxLength: 14 }), isHandled), { seed: 1, numRuns: 3000 });
});

test.each(["1\n1\n-1\n", "kind\n1\n1\n-1", ",0\n0,1\n1,1\n2,-1", "[1, 1, -1]"])(
  "labels %j join their features",
  async (labels) => {
    for (const features of ["3,3\n4,3\n1,1\n", `X = ${X}`]) {
      const blobs = [new Blob([labels]), new Blob([features])];
      for (const pair of [blobs, blobs.toReversed()]) {
        const { x, y } = atOnce(chooseTable(await readSheet(pair)));
        expect([...x, ...y]).toEqual([3, 3, 4, 3, 1, 1, 1, 1, 0]);
      }
    }
  },
);

const zipOf = (files: Record<string, string>) =>
  new Blob([zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])))]);

test("a workbook opens, and other files are named", async () => {
  const row = (at: number) =>
    `<row r="${at}"><c r="B${at}"><v>${at}.5</v></c><c r="C${at}" t="b"><v>${at % 2}</v></c></row>`;
  const sheet = await readSheet(
    zipOf({
      "xl/workbook.xml":
        '<workbook xmlns:r="r"><sheets><sheet name="a" sheetId="1" r:id="s"/></sheets></workbook>',
      "xl/_rels/workbook.xml.rels":
        '<Relationships><Relationship Id="s" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
      "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${row(2)}${row(5)}</sheetData></worksheet>`,
    }),
  );
  expect(sheet.head.flat()).toEqual(["2.5", "false", "5.5", "true"]);
  expect([...sheet.lines]).toEqual([2, 5]);
  await expect(readSheet(zipOf({ "word/document.xml": "" }))).rejects.toThrow(/Word document/);
  await expect(readSheet(new Blob([Buffer.from("\x89PNG\r\n", "latin1")]))).rejects.toThrow(
    /picture \(PNG\)/,
  );
});

test.each([
  ['{"version":1,"options":{"ru', true],
  ['{"version":1,"data":[[1,2]]}', false],
  ['{"x":[1],"y":[2]}', false],
])("%s is a scene: %s", async (json, is) => expect(await isSceneFile(new Blob([json]))).toBe(is));

test("a statement that changes the data is noted", () => {
  expect(readTable(`X = ${X}\ny = [1, 1, -1]\nX = X / 2`).notes?.join()).toMatch(/Line 3 changes "X"/);
});
