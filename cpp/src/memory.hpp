#pragma once

#include <cstddef>
#include <memory>
#include <new>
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
  return std::make_unique_for_overwrite<Value[]>(size);  // NOLINT(modernize-avoid-c-arrays)
}

// WebAssembly's malloc aligns to 8 bytes. Pairs of doubles would then straddle cache lines, which is slow.
template <class Value>
struct PairAlignedAllocator {
  using value_type = Value;
  static constexpr std::align_val_t alignment{2 * sizeof(double)};

  PairAlignedAllocator() = default;
  template <class Other>
  explicit PairAlignedAllocator(const PairAlignedAllocator<Other>& /*other*/) {}

  Value* allocate(std::size_t size) {
    return static_cast<Value*>(::operator new(size * sizeof(Value), alignment));
  }
  void deallocate(Value* values, std::size_t /*size*/) { ::operator delete(values, alignment); }
  bool operator==(const PairAlignedAllocator&) const = default;
};

using AlignedDoubles = std::vector<double, PairAlignedAllocator<double>>;

// Room for a table of numbers, or null.
Buffer<double> try_table(std::size_t rows, std::size_t columns);

}  // namespace perceptron
