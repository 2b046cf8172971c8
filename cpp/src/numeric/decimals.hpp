#pragma once

#include <cmath>
#include <cstddef>
#include <span>

namespace perceptron {

// Doubles hold every integer below this.
inline constexpr double exact_limit = 9007199254740992.0;

// Up to eight places count as a short decimal in training.
inline constexpr double short_decimal_scale = 1e8;

inline double to_integer(double value, double scale) { return std::nearbyint(value * scale); }

// The least power of ten, up to `most`, that makes every `stride`th value an exact integer; else 0.
inline double decimal_scale(std::span<const double> values, double most, std::size_t stride = 1) {
  double scale = 1;
  double largest = 0;
  for (std::size_t index = 0; index < values.size(); index += stride) {
    const double value = values[index];
    while (to_integer(value, scale) / scale != value) {
      scale *= 10;
      if (scale > most) return 0;
    }
    if (std::abs(value) > largest) largest = std::abs(value);
  }
  // Below a quarter of the limit, rounding value·scale cannot land on a neighbouring integer.
  return largest * scale < exact_limit / 4 ? scale : 0;
}

}  // namespace perceptron
