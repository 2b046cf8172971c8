// Writes the fixtures as C++ initialisers for cases_test.cpp, to the file named.
import { writeFileSync } from "node:fs";
import { books, runs, verdicts } from "../fixtures/cases.mjs";

const snakeCase = (name) => name.replace(/[A-Z]/g, "_$&").replace("-", "_").toLowerCase();
const enums = {
  tie: "Tie",
  order: "Order",
  rule: "Rule",
  status: "Status",
  updateBy: "UpdateBy",
  rivals: "Rivals",
};
const lists = ["weights", "bias", "rows", "picks", "witnessRows", "witnessPoint"];
const list = (values) => `{${values.flat(2).map((value) => JSON.stringify(value))}}`;

function toCpp(name, value) {
  if (name in enums) return `${enums[name]}::${snakeCase(value)}`;
  if (name === "targets") return value === "0/1" ? "Targets::bits" : "Targets::signs";
  if (name === "start" && Array.isArray(value.bias))
    return list(value.weights.map((row, index) => [...row, value.bias[index]]));
  if (name === "start") return list([value.weights, value.bias]);
  return lists.includes(name) && typeof value !== "boolean" ? list([value]) : JSON.stringify(value);
}

const assign = (target, fields) =>
  Object.entries(fields).map(([name, value]) => `${target}${snakeCase(name)} = ${toCpp(name, value)};`);

const table = ({ x, y, classes = [] }) =>
  `{${list(x)}, ${x[0].length}, ${list(y.map(String))}, ${list(classes.map(String))}}`;

function caseToCpp({ name, data, test, options: { positive, ...options }, expect }) {
  const statements = [
    `c.data = ${table(data)};`,
    ...(test ? [`c.test = ${table(test)};`] : []),
    ...assign("c.", positive ? { name, positive } : { name }),
    ...assign("c.options.", options.bias === "fixed" ? { ...options, bias: true, fixedBias: true } : options),
    ...assign("c.", expect),
  ];
  return `  [] { Case c; ${statements.join(" ")} return c; }(),\n`;
}

const define = (name, cases) => `const std::vector<Case> ${name}{\n${cases.map(caseToCpp).join("")}};\n`;
writeFileSync(process.argv[2], define("books", books) + define("runs", runs) + define("verdicts", verdicts));
