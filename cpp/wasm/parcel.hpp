#pragma once

#include <emscripten/val.h>

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

// Data crosses to and from JavaScript as a parcel: a few lists laid end to end in one array of doubles.
// That is far lighter and quicker than objects with named fields. web/engine/parcel.ts is the other side.
namespace perceptron::wasm {

using emscripten::val;

// A view of the one parcel, with room for `size` doubles; empty if there is no memory.
val blank_parcel(std::size_t size);

// Reads what JavaScript wrote there: each list is its length and then its values.
class Unpacker {
 public:
  Unpacker();

  std::span<const double> next();
  std::vector<double> next_copy();

 private:
  const double* at_;
};

// One list on its way out.
struct List {
  List(std::span<const double> values) : List(values.data(), values.size(), sizeof(double)) {}
  List(const std::vector<double>& values) : List(std::span(values)) {}
  List(const std::vector<int>& values) : List(values.data(), values.size(), sizeof(int)) {}
  List(std::string_view text) : List(text.data(), text.size(), 1) {}

  std::size_t doubles() const { return (size * width + sizeof(double) - 1) / sizeof(double); }

  const void* data;
  std::size_t size;
  std::size_t width;  // of a value, in bytes

 private:
  List(const void* first, std::size_t count, std::size_t bytes) : data(first), size(count), width(bytes) {}
};

// Each list goes as its length, its width and its bytes. The view is good until the next call.
val pack(std::initializer_list<List> lists);

}  // namespace perceptron::wasm
