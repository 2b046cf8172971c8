#pragma once

#include <cstddef>
#include <cstdint>

#include "numeric/simd.hpp"

// Dot products of 16-bit vectors whose size is a multiple of eight.
namespace perceptron {

// The dot products of `shared` with four vectors.
[[gnu::always_inline]] inline Ints four_dots(const std::int16_t* shared, const std::int16_t* a,
                                             const std::int16_t* b, const std::int16_t* c,
                                             const std::int16_t* d, std::size_t size) {
  Ints sum_a(0), sum_b(0), sum_c(0), sum_d(0);
  std::size_t index = 0;
  do {
    const Shorts values = Shorts::load_unaligned(shared + index);
    sum_a += multiply_pairs(values, Shorts::load_unaligned(a + index));
    sum_b += multiply_pairs(values, Shorts::load_unaligned(b + index));
    sum_c += multiply_pairs(values, Shorts::load_unaligned(c + index));
    sum_d += multiply_pairs(values, Shorts::load_unaligned(d + index));
  } while ((index += 8) < size);
  return add_up_each(sum_a, sum_b, sum_c, sum_d);
}

[[gnu::noinline]] inline int one_dot(const std::int16_t* a, const std::int16_t* b, std::size_t size) {
  const auto product = [&](std::size_t at) {
    return multiply_pairs(Shorts::load_unaligned(a + at), Shorts::load_unaligned(b + at));
  };
  Ints sum(0);
  std::size_t index = 0;
  for (; index + 32 <= size; index += 32)
    sum += (product(index) + product(index + 8)) + (product(index + 16) + product(index + 24));
  for (; index < size; index += 8) sum += product(index);
  return xsimd::reduce_add(sum);
}

}  // namespace perceptron
