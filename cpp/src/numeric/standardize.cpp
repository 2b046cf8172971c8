#include "numeric/standardize.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron {

Scaling measure_columns(const Dataset& data, bool centre) {
  const std::size_t columns = data.columns;
  const auto rows = static_cast<double>(data.rows());
  Scaling scaling{std::vector<double>(columns), std::vector<double>(columns)};
  // Distances are taken from the first row and in units of the largest, so that 1e200 squares safely
  // and a constant column comes out as exactly constant.
  const double* origin = data.row(0);
  std::vector<double> reach(columns);
  for (std::size_t row = 0; row < data.rows(); ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const double offset = data.row(row)[column] - origin[column];
      scaling.mean[column] += offset;
      reach[column] = std::max(reach[column], std::abs(offset));
    }
  }
  for (std::size_t column = 0; column < columns; ++column) {
    scaling.mean[column] = origin[column] + scaling.mean[column] / rows;
  }
  for (std::size_t row = 0; row < data.rows(); ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const double offset = (data.row(row)[column] - scaling.mean[column]) / reach[column];
      scaling.deviation[column] += offset * offset;
    }
  }
  for (std::size_t column = 0; column < columns; ++column) {
    double& deviation = scaling.deviation[column];
    deviation = reach[column] > 1e-290 ? reach[column] * std::sqrt(deviation / rows) : 1;
    if (!centre) scaling.mean[column] = 0;
  }
  return scaling;
}

void standardize(std::span<double> x, std::span<const double> mean, std::span<const double> deviation) {
  for (std::size_t start = 0; start < x.size(); start += mean.size()) {
    for (std::size_t column = 0; column < mean.size(); ++column) {
      x[start + column] = (x[start + column] - mean[column]) / deviation[column];
    }
  }
}

}  // namespace perceptron
