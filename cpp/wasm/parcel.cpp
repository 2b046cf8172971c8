#include "parcel.hpp"

#include <cstring>

#include "memory.hpp"

namespace perceptron::wasm {
namespace {

double* parcel = nullptr;
std::size_t capacity = 0;

std::size_t make_room(std::size_t size) {
  if (size <= capacity) return size;
  delete[] parcel;
  parcel = try_table(size, 1).release();
  return capacity = parcel != nullptr ? size : 0;
}

}  // namespace

val blank_parcel(std::size_t size) {
  size = make_room(size);
  return val(emscripten::typed_memory_view(size, parcel));
}

Unpacker::Unpacker() : at_(parcel) {}

std::span<const double> Unpacker::next() {
  const std::span<const double> values(at_ + 1, static_cast<std::size_t>(*at_));
  at_ += 1 + values.size();
  return values;
}

std::vector<double> Unpacker::next_copy() {
  const std::span<const double> values = next();
  std::vector<double> copy(values.size());
  std::memcpy(copy.data(), values.data(), values.size_bytes());
  return copy;
}

val pack(std::initializer_list<List> lists) {
  std::size_t size = 0;
  for (const List& list : lists) size += 2 + list.doubles();
  if (make_room(size) > 0) {
    double* at = parcel;
    for (const List& list : lists) {
      *at++ = list.size;
      *at++ = list.width;
      std::memcpy(at, list.data, list.size * list.width);
      at += list.doubles();
    }
  }
  return blank_parcel(size);
}

}  // namespace perceptron::wasm
