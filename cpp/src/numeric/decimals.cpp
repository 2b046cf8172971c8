#include "numeric/decimals.hpp"

#include <algorithm>

namespace perceptron {

bool DecimalScale::take(std::span<const double> values, double most) {
  for (const double value : values) {
    while (scale_ > 0 && to_integer(value, scale_) / scale_ != value)
      scale_ = scale_ < most ? 10 * scale_ : 0;
    if (scale_ == 0) return false;
    largest_ = std::max(largest_, std::abs(value));
  }
  return true;
}

double decimal_scale(std::span<const double> values) {
  DecimalScale decimals;
  decimals.take(values);
  return decimals.scale();
}

}  // namespace perceptron
