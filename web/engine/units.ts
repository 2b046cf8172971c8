import { checkRoom, raise } from "./convert.ts";
import { engine } from "./module.ts";
import { toEngine, type Units } from "./options.ts";

export { type Units, unitCount } from "./options.ts";

/** What the units give for rows of `columns` values: 0 or 1 for each, row after row. The engine must have loaded. */
export function unitOutputs(units: Units, x: Float64Array, columns: number): Float64Array {
  checkRoom(x.length + units.bias.length * columns);
  const { values, error } = engine.unitOutputs(toEngine.units(units, engine), x, columns);
  raise(error);
  return values;
}
