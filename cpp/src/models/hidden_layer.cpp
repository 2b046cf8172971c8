#include "models/hidden_layer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "checks.hpp"
#include "memory.hpp"
#include "numeric/decimals.hpp"
#include "numeric/random.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

// The reciprocal of a narrower range could overflow.
constexpr double least_range = 1e-300;

struct Range {
  double low = 0;
  double width = 0;
  double scale = 1;  // the power of ten that keeps two or three digits of a weight
};

Range range_of(const Dataset& data, std::size_t column) {
  double low = data.row(0)[column];
  double high = low;
  for (std::size_t row = 1; row < data.rows(); ++row) {
    low = std::min(low, data.row(row)[column]);
    high = std::max(high, data.row(row)[column]);
  }
  Range range{low, high - low};
  while (range.scale < 100 * range.width) range.scale *= 10;
  return range;
}

// Adding 0 turns −0 into 0, which is what JSON would give back.
double rounded(double value, double scale) { return to_integer(value, scale) / scale + 0.0; }

}  // namespace

bool units_fit(const Units& units, std::size_t columns) {
  return units.weights.size() == units.bias.size() * columns && (units.count == 0 || units.bias.empty()) &&
         std::isfinite(largest_magnitude(units.weights)) && std::isfinite(largest_magnitude(units.bias));
}

void fire_units(std::span<const double> row, const Units& units, double* target) {
  // A score that is 0 on paper is within this share of its terms' sizes: each factor, product and sum rounds.
  const double rounding = 0x1p-53 * static_cast<double>(row.size() + 3);
  const double* weight = units.weights.data();
  for (const double bias : units.bias) {
    double score = bias;
    double size = std::abs(bias);
    for (const double value : row) {
      const double product = *weight++ * value;
      score += product;
      size += std::abs(product);
    }
    const double output = score > rounding * size ? 1 : 0;
    *target++ = std::isfinite(size) ? output : std::numeric_limits<double>::quiet_NaN();
  }
}

Units draw_units(const Dataset& data, std::size_t count, std::uint64_t seed) {
  std::vector<Range> ranges(data.columns);
  for (std::size_t column = 0; column < data.columns; ++column) ranges[column] = range_of(data, column);
  Units units;
  units.weights.reserve(count * data.columns);
  for (std::size_t unit = 0; unit < count; ++unit) {
    // The order of visits draws from `seed` itself.
    const std::uint64_t own_seed = draw(~seed, unit);
    std::uint64_t drawn = 0;
    const auto uniform = [&] { return static_cast<double>(draw(own_seed, drawn++) >> 11) * 0x1p-53; };
    double bias = 0;
    for (const Range& range : ranges) {
      // Nearly normal, so that no direction is favoured, yet free of functions that libraries round unalike.
      double slope = -2;
      for (int part = 0; part < 4; ++part) slope += uniform();
      const double weight = range.width < least_range ? 0 : rounded(2 * slope / range.width, range.scale);
      units.weights.push_back(weight);
      bias -= weight * (range.low + uniform() * range.width);
    }
    units.bias.push_back(rounded(bias, 1000));
  }
  return units;
}

Result<std::vector<double>> unit_outputs(const Units& units, std::span<const double> x, std::size_t columns) {
  if (columns == 0 || x.size() % columns != 0) return {.error = {Fault::ragged}};
  if (units.bias.empty() || !units_fit(units, columns)) return {.error = {Fault::bad_option, "units"}};
  if (!std::isfinite(largest_magnitude(x))) return {.error = find_not_finite(x, columns)};
  const std::size_t rows = x.size() / columns;
  if (!has_room_for(static_cast<double>(rows) * static_cast<double>(units.size()) * sizeof(double)))
    return {.error = {Fault::out_of_memory}};
  std::vector<double> outputs(rows * units.size());
  for (std::size_t row = 0; row < rows; ++row)
    fire_units(x.subspan(row * columns, columns), units, &outputs[row * units.size()]);
  if (!std::isfinite(largest_magnitude(outputs))) return {.error = {Fault::overflow}};
  return {std::move(outputs)};
}

}  // namespace perceptron
