const remembered = new WeakMap<object, Map<string, unknown>>();

/** Computes a value once for as long as `owner` lives. */
export function once<Value>(owner: object, name: string, compute: () => Value): Value {
  const values = remembered.get(owner) ?? new Map();
  remembered.set(owner, values);
  if (!values.has(name)) values.set(name, compute());
  return values.get(name);
}
