#pragma once

#include <emscripten/val.h>

#include "perceptron/perceptron.hpp"

// Between the library's structs and the plain objects of web/engine/wasm.d.ts.
namespace perceptron::wasm {

using emscripten::val;

Options read_options(const val& from);
Model read_model(const val& from);

val to_js(const Error& error);  // undefined for no error
val to_js(const Progress& progress);
val to_js(const Step& step);
val to_js(const Model& model);
val to_js(const Verdict& verdict);
val to_js(const Assessment& assessment);

}  // namespace perceptron::wasm
