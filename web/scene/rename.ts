import { orderClasses } from "../engine/labels.ts";
import { readNumber } from "../text/number.ts";
import { LabError, quote, text } from "../text/text.ts";
import { isGeometric } from "./dataset.ts";
import { patch, type Scene } from "./scene.ts";

const taken = text("The name {0} is taken. Choose another.");

/** `shown` are the columns' names as they stand on screen. */
export function renameColumn(scene: Scene, shown: string[], column: number, name: string): Scene {
  if (shown.some((other, index) => other === name && index !== column))
    throw new LabError(taken, quote(name));
  return {
    ...scene,
    data: { ...scene.data, names: shown.with(column, name), hasEqualUnits: isGeometric(scene.data) },
  };
}

/** Labels decide the classes' order, so whatever depended on that order is written down anew. */
export function renameClass(scene: Scene, index: number, name: string): Scene {
  const { data, options, view } = scene;
  const label = Number.isFinite(readNumber(name)) ? readNumber(name) : name;
  const isSame = (other: string) => other === String(label) || data.classNames?.[other] === name;
  if (data.classes.some((other, place) => isSame(String(other)) && place !== index))
    throw new LabError(taken, quote(name));
  const classes = data.classes.with(index, label);
  const renamed = <Name>(old: Name) => (String(old) === String(data.classes[index]) ? label : old);
  const inUse = data.classes.filter((_, place) => data.classes.length === 2 || data.y.includes(place));
  const trained = view.versus ? inUse.filter((each) => view.versus?.includes(String(each))) : inUse;
  const before = orderClasses(trained, trained.length === 2 ? options.positive : undefined).map(renamed);
  const after = orderClasses(before);
  const inNewOrder = (start: typeof options.start) => {
    if (!start || before.length < 3) return start;
    const pick = <Item>(items: Item[]) => after.map((each) => items[before.indexOf(each)]);
    return {
      weights: pick(start.weights as number[][]),
      bias: Array.isArray(start.bias) ? pick(start.bias) : 0,
    };
  };
  const positive =
    before.length === 2 && (options.positive !== undefined || before[1] !== after[1]) ? before[1] : undefined;
  return {
    data: patch(data, {
      classes,
      classNames: data.classNames && patch(data.classNames, { [String(data.classes[index])]: undefined }),
    }),
    options: patch(options, { positive, start: inNewOrder(options.start) }),
    view: patch(view, {
      versus: view.versus?.map((each) => String(renamed(each))),
      weights: inNewOrder(view.weights),
    }),
  };
}
