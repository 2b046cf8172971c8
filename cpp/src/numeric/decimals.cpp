#include "numeric/decimals.hpp"

#include <algorithm>

#include "numeric/simd.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

// It reads pairs, of which the last may overlap the one before.
bool are_whole(std::span<const double> values) {
  const auto has_fraction = [&](std::size_t at) {
    const Doubles pair = Doubles::load_unaligned(&values[at]);
    return (pair + rounder) - rounder != pair;
  };
  auto found = has_fraction(values.size() - 2);
  for (std::size_t at = 0; at + 2 < values.size(); at += 2) found = found | has_fraction(at);
  return xsimd::none(found);
}

}  // namespace

bool DecimalScale::take(std::span<const double> values, double most) {
  // Pixels and counts need no division.
  if (scale_ == 1 && values.size() > 8 && are_whole(values)) {
    largest_ = std::max(largest_, largest_magnitude(values));
    return true;
  }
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
