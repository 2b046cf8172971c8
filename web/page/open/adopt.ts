// From a table that has been read to a scene.

import { checkLimit } from "../../engine/limits.ts";
import type { Sliced } from "../../engine/slices.ts";
import type { Dataset } from "../../scene/dataset.ts";
import { addClass } from "../../scene/dataset.ts";
import { imageSide } from "../../scene/pixels.ts";
import { withStatedSign } from "../../scene/rows.ts";
import type { Scene } from "../../scene/scene.ts";
import { withView } from "../../scene/scene.ts";
import { firstFileRow } from "../../scene/split.ts";
import { type Choice, chooseLike, labelKey, type Table } from "../../table/choose.ts";
import type { Sheet } from "../../table/sheet.ts";
import { readNumber } from "../../text/number.ts";
import { LabError } from "../../text/text.ts";
import { noCommonClass } from "./words.ts";

export function datasetOf({ x, columns, y, classes, featureNames }: Table): Dataset {
  const numbers = classes.map(readNumber);
  const data = {
    x,
    columns,
    y,
    classes: numbers.every(Number.isFinite) ? numbers : classes,
    names: featureNames,
  };
  return classes.length > 1 ? data : addClass(data);
}

const showsPictures = ({ x, columns, featureNames }: Table) =>
  !!imageSide({ x, columns, names: featureNames });

/** Pixels and 0/1 columns share a scale already, and their weights mean most as they are. */
export const needsOneScale = (table: Table): boolean =>
  !showsPictures(table) && table.x.some((value) => value !== 0 && value !== 1);

export function sceneOf(table: Table, standardize: boolean): Scene {
  return withStatedSign({ data: datasetOf(table), options: standardize ? { standardize } : {}, view: {} });
}

/** The sheet's rows in the columns and the coding of `data`. */
export function testTableFor({ names, columns }: Dataset, sheet: Sheet, choice: Choice): Sliced<Table> {
  return chooseLike(sheet, names ?? Array.from({ length: columns }, (_, column) => `x${column + 1}`), choice);
}

/** The scene with the table's rows as test rows, in place of any earlier test file's. */
export function withTestTable(scene: Scene, table: Table): Scene {
  const { data } = scene;
  const added = datasetOf(table);
  const keptRows = firstFileRow(scene);
  const classes = [...data.classes];
  const places = added.classes.slice(0, table.classes.length).map((label) => {
    const index = classes.findIndex((other) => labelKey(String(other)) === labelKey(String(label)));
    return index < 0 ? classes.push(label) - 1 : index;
  });
  if (places.every((place) => place >= data.classes.length)) {
    throw new LabError(
      noCommonClass,
      table.classes.slice(0, 3).join(", "),
      data.classes.slice(0, 3).join(", "),
    );
  }
  const count = keptRows + added.y.length;
  checkLimit("classes", classes.length);
  checkLimit("rows", count);
  checkLimit("cells", count * data.columns);
  const [x, y] = [new Float64Array(count * data.columns), new Int32Array(count)];
  x.set(data.x.subarray(0, keptRows * data.columns));
  x.set(added.x, keptRows * data.columns);
  y.set(data.y.subarray(0, keptRows));
  y.set(
    added.y.map((index) => places[index]),
    keptRows,
  );
  return withView(
    { ...scene, data: { ...data, x, y, classes } },
    { testFileRows: added.y.length, example: undefined },
  );
}
