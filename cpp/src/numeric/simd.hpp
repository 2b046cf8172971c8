#pragma once

#include <cstddef>
#include <cstdint>
#include <xsimd/xsimd.hpp>

namespace perceptron {

// 128 bits on every target, so that sums associate alike in native and WebAssembly builds.
using Doubles = xsimd::make_sized_batch_t<double, 2>;
using Floats = xsimd::make_sized_batch_t<float, 4>;
using Ints = xsimd::make_sized_batch_t<std::int32_t, 4>;
using Shorts = xsimd::make_sized_batch_t<std::int16_t, 8>;

// Adding this to a smaller number leaves the nearest integer in the low bits.
inline constexpr double rounder = 0x1.8p52;

// A loop written out at compile time, so that an array which it indexes can live in registers.
template <std::size_t count>
[[gnu::always_inline]] inline void unrolled(const auto& body) {
  if constexpr (count > 0) {
    unrolled<count - 1>(body);
    body(count - 1);
  }
}

// The low 32 bits of each of four doubles. xsimd has a quick shuffle only for floats.
inline Ints low_halves(Doubles a, Doubles b) {
  using EvenLanes = xsimd::batch_constant<std::uint32_t, Floats::arch_type, 0, 2, 4, 6>;
  return xsimd::bitwise_cast<std::int32_t>(
      xsimd::shuffle(xsimd::bitwise_cast<float>(a), xsimd::bitwise_cast<float>(b), EvenLanes{}));
}

// The sum of each one's lanes.
[[gnu::always_inline]] inline Ints add_up_each(Ints a, Ints b, Ints c, Ints d) {
  const auto fold = [](Ints left, Ints right) {
    return xsimd::zip_lo(left, right) + xsimd::zip_hi(left, right);
  };
  return fold(fold(a, c), fold(b, d));
}

// Every target has instructions for these two, but xsimd has no name for them.

inline Shorts narrow(Ints low, Ints high) {
#if XSIMD_WITH_WASM
  return wasm_i16x8_narrow_i32x4(low, high);
#elif XSIMD_WITH_SSE2
  return _mm_packs_epi32(low, high);
#else
  return vcombine_s16(vqmovn_s32(low), vqmovn_s32(high));
#endif
}

// Eight products, added in pairs.
inline Ints multiply_pairs(Shorts a, Shorts b) {
#if XSIMD_WITH_WASM
  return wasm_i32x4_dot_i16x8(a, b);
#elif XSIMD_WITH_SSE2
  return _mm_madd_epi16(a, b);
#else
  return vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
#endif
}

}  // namespace perceptron
