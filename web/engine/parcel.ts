// Lists laid end to end in one array, which is how data crosses to and from cpp/wasm/parcel.hpp.
import { LabError } from "../text/text.ts";
import { engine } from "./module.ts";
import * as words from "./words.ts";

/** The lists that the engine sent. Those of indexes or of text are in truth integer arrays. */
export type Lists = Float64Array[];

function checked(parcel: Float64Array): Float64Array {
  if (parcel.length === 0) throw new LabError(words.outOfMemory);
  return parcel;
}

/** Leaves the lists where the next call into the engine will read them. */
export function pack(lists: readonly ArrayLike<number>[]): void {
  const parcel = checked(engine.blankParcel(lists.reduce((size, list) => size + 1 + list.length, 0)));
  let at = 0;
  for (const list of lists) {
    parcel[at++] = list.length;
    parcel.set(list, at);
    at += list.length;
  }
}

/** Copies out the lists, since the next call overwrites them. */
export function unpack(parcel: Float64Array): Lists {
  const { buffer, byteOffset } = checked(parcel);
  const lists = [];
  for (let at = 0; at < parcel.length; ) {
    const size = parcel[at++];
    const width = parcel[at++];
    const Kind = width === 8 ? Float64Array : width === 4 ? Int32Array : Uint8Array;
    lists.push(new Kind(buffer as ArrayBuffer, byteOffset + 8 * at, size).slice());
    at += Math.ceil((size * width) / 8);
  }
  return lists as Lists;
}
