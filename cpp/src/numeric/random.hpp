#pragma once

#include <cstddef>
#include <cstdint>

namespace perceptron {

// The `index`th output of SplitMix64 from `seed`. Any draw can be had directly, so a checkpoint needs no
// generator state. Saved scenes replay these draws: they must never change.
constexpr std::uint64_t draw(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed + (index + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// From 0 up to, not including, `bound`.
constexpr std::size_t draw_below(std::uint64_t seed, std::uint64_t index, std::size_t bound) {
  return static_cast<std::size_t>(((draw(seed, index) >> 32) * bound) >> 32);
}

}  // namespace perceptron
