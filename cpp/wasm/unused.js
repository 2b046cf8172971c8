// An Emscripten library that leaves out the parts of embind that the bindings never reach, and that would be
// half of the glue: strings, 64-bit integers, overloads, argument clean-up, and reports of wrong calls.
const replacements = {
  _embind_register_std_string: () => {},
  _embind_register_std_wstring: () => {},
  _embind_register_bigint: () => {},
  $integerReadValueFromPointer: () => {},
  $floatReadValueFromPointer: () => {},
  $exposePublicSymbol: () => {},
  $replacePublicSymbol: (name, value) => {
    Module[name] = value;
  },
  // Every parameter is a number or a boolean, which needs no conversion and no clean-up.
  $craftInvokerFunction:
    (_name, [result], _owner, invoker, target) =>
    (...values) =>
      result.fromWireType(invoker(target, ...values)),
  $getFunctionName: (name) => name,
  $getTypeName: (type) => type,
  $throwBindingError: (message) => {
    throw new Error(message);
  },
  $throwInternalError: () => {},
  $throwUnboundTypeError: () => {},
};

for (const [name, value] of Object.entries(replacements)) {
  addToLibrary({ [name]: value, [`${name}__deps`]: [] });
}
