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

// WebAssembly's malloc aligns to 8 bytes. SIMD values would then straddle cache lines, which is slow.
inline constexpr std::align_val_t simd_alignment{16};

template <class Value>
struct AlignedAllocator {
  using value_type = Value;

  AlignedAllocator() = default;
  template <class Other>
  explicit AlignedAllocator(const AlignedAllocator<Other>& /*other*/) {}

  Value* allocate(std::size_t size) {
    return static_cast<Value*>(::operator new(size * sizeof(Value), simd_alignment));
  }
  void deallocate(Value* values, std::size_t /*size*/) { ::operator delete(values, simd_alignment); }
  bool operator==(const AlignedAllocator&) const = default;
};

template <class Value>
using AlignedVector = std::vector<Value, AlignedAllocator<Value>>;

struct AlignedDelete {
  void operator()(void* values) const { ::operator delete(values, simd_alignment); }
};

// Unlike a vector's, these numbers are not zeroed first: large inputs are written only once.
template <class Number>
using Buffer = std::unique_ptr<Number[], AlignedDelete>;  // NOLINT(modernize-avoid-c-arrays)

template <class Number>
Buffer<Number> make_buffer(std::size_t size) {
  return Buffer<Number>(AlignedAllocator<Number>().allocate(size));
}

// Room for a table of numbers, or null.
Buffer<double> try_table(std::size_t rows, std::size_t columns);

}  // namespace perceptron
