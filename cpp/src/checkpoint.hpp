#pragma once

#include <cstddef>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

namespace perceptron {

// The values that a checkpoint holds, each as its bytes. None may change size during a run.
using SavedParts = std::vector<std::span<std::byte>>;

template <class Value>
std::span<std::byte> bytes_of(Value& value) {
  if constexpr (std::ranges::contiguous_range<Value>) {
    return std::as_writable_bytes(std::span(value));
  } else {
    static_assert(std::is_trivially_copyable_v<Value>);
    return std::as_writable_bytes(std::span(&value, 1));
  }
}

// Lists vectors and plain values for a checkpoint.
SavedParts parts(auto&... values) { return {bytes_of(values)...}; }

}  // namespace perceptron
