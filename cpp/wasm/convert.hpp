#pragma once

#include "parcel.hpp"
#include "perceptron/perceptron.hpp"

// Between the library's structs and parcels. web/engine/convert.ts lists the same fields in the same order.
namespace perceptron::wasm {

Options unpack_options();
Model unpack_model();

val to_js(const Error& error);
val to_js(const Progress& progress);
val to_js(const Step& step);
val to_js(const Model& model);
val to_js(const Verdict& verdict);
val to_js(const Assessment& assessment);  // begins with Fault::none, to be told from an error

}  // namespace perceptron::wasm
