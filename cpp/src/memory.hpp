#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <vector>

namespace perceptron {

// Without exceptions a failed `new` aborts, so whatever grows with the input asks first.
// The count is a double so that a product of sizes cannot wrap around in 32 bits.
bool has_room_for(double bytes);

template <class Value>
bool try_resize(std::vector<Value>& values, std::size_t size) {
  const double growth = values.empty() ? 1 : 2;
  if (size > values.capacity() && !has_room_for(growth * static_cast<double>(size) * sizeof(Value))) {
    return false;
  }
  values.resize(size);
  return true;
}

// Unlike a vector's, these values are not zeroed first: large inputs are written only once.
template <class Value>
using Buffer = std::unique_ptr<Value[]>;  // NOLINT(modernize-avoid-c-arrays)

template <class Value>
Buffer<Value> make_buffer(std::size_t size) {
  return Buffer<Value>(new Value[size]);
}

// Room for a table of numbers, or null.
Buffer<double> try_table(std::size_t rows, std::size_t columns);

}  // namespace perceptron
