#include "numeric/standardize.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron {

// Distances are taken from the first row and in units of the largest, so that 1e200 squares safely
// and a constant column comes out as exactly constant.
bool Scaling::measure(const Dataset& data, bool centre, Work& budget) {
  const std::size_t columns = data.columns;
  const auto rows = static_cast<double>(data.rows());
  const double* origin = data.row(0);
  for (std::vector<double>* values : {&mean, &deviation, &reach_}) values->resize(columns);

  const auto add_offsets = [&](std::size_t row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const double offset = data.row(row)[column] - origin[column];
      mean[column] += offset;
      reach_[column] = std::max(reach_[column], std::abs(offset));
    }
  };
  const auto take_means = [&] {
    for (std::size_t column = 0; column < columns; ++column)
      mean[column] = origin[column] + mean[column] / rows;
  };
  const auto add_squares = [&](std::size_t row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const double offset = (data.row(row)[column] - mean[column]) / reach_[column];
      deviation[column] += offset * offset;
    }
  };
  const auto take_deviations = [&] {
    for (std::size_t column = 0; column < columns; ++column) {
      deviation[column] = reach_[column] > 1e-290 ? reach_[column] * std::sqrt(deviation[column] / rows) : 1;
      if (!centre) mean[column] = 0;
    }
  };
  return for_means_.run(data, budget, add_offsets, take_means) &&
         for_deviations_.run(data, budget, add_squares, take_deviations);
}

void standardize(const double* x, std::span<const double> mean, const double* deviation, double* target) {
  for (std::size_t column = 0; column < mean.size(); ++column) {
    target[column] = (x[column] - mean[column]) / deviation[column];
  }
}

}  // namespace perceptron
