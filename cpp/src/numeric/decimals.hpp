#pragma once

#include <cmath>
#include <span>

namespace perceptron {

// Doubles hold every integer below this.
inline constexpr double exact_limit = 9007199254740992.0;

// Up to eight places count as a short decimal in training.
inline constexpr double short_decimal_scale = 1e8;

inline double to_integer(double value, double scale) { return std::nearbyint(value * scale); }

// Finds the least power of ten, up to `most`, that makes every value an exact integer.
class DecimalScale {
 public:
  // False once there is none.
  bool take(std::span<const double> values, double most = short_decimal_scale);
  // 0 if there is none. Below a quarter of the limit, rounding cannot land on a neighbouring integer.
  double scale() const { return largest_ * scale_ < exact_limit / 4 ? scale_ : 0; }

 private:
  double scale_ = 1;
  double largest_ = 0;
};

double decimal_scale(std::span<const double> values);

}  // namespace perceptron
