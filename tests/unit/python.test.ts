import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { type Options, predict, train } from "../../web/engine/index.ts";
import { python } from "../../web/page/export/python.ts";
import { times } from "./helpers/random.ts";

// Like NumPy's: sums keep the type, and a comparison gives a truth value that is no index.
const arrayScalar = `
class Truth:
    def __init__(self, value): self.value = value
    def __bool__(self): return self.value
class Scalar(float):
    def __add__(self, other): return Scalar(float(self) + float(other))
    def __mul__(self, other): return Scalar(float(self) * float(other))
    def __ge__(self, other): return Truth(float(self) >= other)
    def __gt__(self, other): return Truth(float(self) > other)
    __radd__, __rmul__ = __add__, __mul__
`;

const evaluate = (source: string, expression: string) =>
  JSON.parse(
    execFileSync("python3", ["-"], {
      input: `${source}${arrayScalar}\nimport json\nprint(json.dumps(${expression}))`,
      encoding: "utf8",
    }),
  );

const x = [0, 1].flatMap((a) => [0, 1].map((b) => [a, b]));
const grid = times(441, (index) => [(index % 21) - 10, Math.floor(index / 21) - 10]);
const rows = [1, 10, 1e20].flatMap((divisor) => grid.map((row) => row.map((value) => value / divisor)));

const spaces: Options[] = [
  {},
  { rate: 0.1 },
  { rate: 0.1, standardize: true },
  { rate: 0.1, features: ["x1", "x1*x2", "x2^2"] },
  { rate: 0.1, kernel: { type: "polynomial", degree: 1 } },
  { rate: 0.1, kernel: { type: "polynomial", degree: 3 }, standardize: true },
  { kernel: { type: "rbf", gamma: 1 }, bias: false },
];

test.each([
  ...spaces.map((options) => ({ y: [0, 0, 0, 1], options })),
  ...spaces.map((options) => ({ y: [0, 1, 1, 2], options })),
  { y: [0, 0, 0, 1], options: { rate: 0.1, tie: "negative" } as Options },
  ...(
    [
      { targets: "0/1" },
      { updateBy: "error", tie: "negative" },
      { margin: 0.2 },
      { targets: "0/1", bias: "fixed", rate: 0.1, start: { weights: [0.3, -0.1], bias: -0.2 } },
    ] as Options[]
  ).map((options) => ({ y: [0, 0, 0, 1], options })),
  { y: [0, 1, 1, 2], options: { rivals: "all" } as Options },
])("the Python predicts lists and array rows as predict does: %j", async ({ y, options }) => {
  const model = await train({ x, y }, { ...options, maxEpochs: 50 });
  const each = `[[predict([kind(v) for v in x]) for x in ${JSON.stringify(rows)}] for kind in (float, Scalar)]`;
  const wanted = await predict(model, rows);
  expect(await predict(JSON.parse(JSON.stringify(model)), rows)).toEqual(wanted);
  expect(evaluate(python(model, ["a", "b"]), each)).toEqual([wanted, wanted]);
});

test("the Python names the columns, whatever is in the names", () => {
  const names = ['"""\nraise SystemExit(1) #', "花弁 'x₁' \\ 🌸\r\u2028\0"];
  expect(evaluate(python({ weights: [1, 2], bias: 0, classes: [0, 1] }, names), "COLUMNS")).toEqual(names);
});
