#include "analysis/verdict/conditioned.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace perceptron {
namespace {

// The median of some rows spread evenly. Being an element, it can be subtracted without rounding.
double middle_element(const Dataset& data, std::size_t column) {
  std::array<double, 15> samples{};
  const std::size_t count = std::min(data.rows(), samples.size());
  for (std::size_t index = 0; index < count; ++index)
    samples[index] = data.row(index * (data.rows() / count))[column];
  std::nth_element(samples.data(), samples.data() + count / 2, samples.data() + count);
  return samples[count / 2];
}

}  // namespace

double power_of_two_above(double value) {
  constexpr std::uint64_t exponent_bits = 0x7ff0000000000000;
  return 2 * std::bit_cast<double>(std::bit_cast<std::uint64_t>(std::max(value, 1e-280)) & exponent_bits);
}

bool Conditioned::reserve(const Dataset& data, bool may_centre) {
  x = try_table(data.rows(), data.columns);
  if (!x) return false;
  centre.resize(data.columns);
  unit.resize(data.columns);
  decimals_ = std::vector<DecimalScale>(data.columns);
  for (std::size_t column = 0; column < data.columns && may_centre; ++column) {
    centre[column] = middle_element(data, column);
  }
  return true;
}

bool Conditioned::fill(const Dataset& data, Work& budget) {
  const std::size_t columns = data.columns;
  const auto take_decimals = [&](std::size_t row) {
    for (std::size_t column = 0; column < columns; ++column)
      decimals_[column].take({data.row(row) + column, 1}, 1e18);
  };
  const auto subtract_centre = [&](std::size_t row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const double scale = decimals_[column].scale();
      const double value = data.row(row)[column];
      const double offset =
          scale > 0 ? to_integer(value, scale) - to_integer(centre[column], scale) : value - centre[column];
      x[row * columns + column] = offset;
      unit[column] = std::max(unit[column], std::abs(offset));
    }
  };
  const auto round_units = [&] {
    for (double& size : unit) size = power_of_two_above(size);
  };
  const auto divide = [&](std::size_t row) {
    for (std::size_t column = 0; column < columns; ++column) x[row * columns + column] /= unit[column];
  };
  const auto unscale_units = [&] {
    for (std::size_t column = 0; column < columns; ++column)
      unit[column] /= std::max(decimals_[column].scale(), 1.0);
  };
  return for_decimals_.run(data, budget, take_decimals) &&
         for_offsets_.run(data, budget, subtract_centre, round_units) &&
         for_units_.run(data, budget, divide, unscale_units);
}

void Conditioned::restore_units(const Cloud& cloud, std::span<const double> direction,
                                std::vector<double>& weights, std::vector<double>& bias) const {
  for (std::size_t start = 0; start < direction.size(); start += cloud.width()) {
    double shift = direction[start + unit.size()] * cloud.constant;
    for (std::size_t column = 0; column < unit.size(); ++column) {
      const double weight = direction[start + column] * cloud.factor[column] / unit[column];
      weights.push_back(weight + 0.0);
      shift -= weight * centre[column];
    }
    bias.push_back(shift + 0.0);
  }
}

}  // namespace perceptron
