#include "verdict/conditioned.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "memory.hpp"
#include "numeric/decimals.hpp"

namespace perceptron {
namespace {

// The median of some rows spread evenly. Being an element, it can be subtracted without rounding.
double middle_element(const Dataset& data, std::size_t column) {
  const std::size_t count = std::min<std::size_t>(data.rows(), 15);
  const auto sample = [&](std::size_t index) { return data.row(index * (data.rows() / count))[column]; };
  double middle = 0;
  std::size_t best_rank = 0;
  for (std::size_t index = 0; index < count; ++index) {
    std::size_t below = 0;
    for (std::size_t other = 0; other < count; ++other) below += sample(other) < sample(index);
    if (below >= best_rank && below <= count / 2) {
      best_rank = below;
      middle = sample(index);
    }
  }
  return middle;
}

}  // namespace

double power_of_two_above(double value) {
  constexpr std::uint64_t exponent_bits = 0x7ff0000000000000;
  return 2 * std::bit_cast<double>(std::bit_cast<std::uint64_t>(std::max(value, 1e-280)) & exponent_bits);
}

bool Conditioned::fill(const Dataset& data, bool may_centre) {
  if (!try_resize(x, data.x.size())) return false;
  const std::size_t columns = data.columns;
  centre.resize(columns);
  unit.resize(columns);
  std::vector<double> scale(columns);
  const auto scaled = [&](double value, std::size_t column) {
    return scale[column] > 0 ? to_integer(value, scale[column]) : value;
  };
  for (std::size_t column = 0; column < columns; ++column) {
    scale[column] = decimal_scale(data.x.subspan(column), 1e18, columns);
    if (may_centre) centre[column] = middle_element(data, column);
  }
  for (std::size_t start = 0; start < x.size(); start += columns) {
    for (std::size_t column = 0; column < columns; ++column) {
      x[start + column] = scaled(data.x[start + column], column) - scaled(centre[column], column);
      unit[column] = std::max(unit[column], std::abs(x[start + column]));
    }
  }
  for (double& size : unit) size = power_of_two_above(size);
  for (std::size_t start = 0; start < x.size(); start += columns) {
    for (std::size_t column = 0; column < columns; ++column) x[start + column] /= unit[column];
  }
  for (std::size_t column = 0; column < columns; ++column) unit[column] /= std::max(scale[column], 1.0);
  return true;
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
