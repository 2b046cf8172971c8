#pragma once

#include <span>
#include <vector>

#include "perceptron/dataset.hpp"

namespace perceptron {

struct Scaling {
  std::vector<double> mean;       // zeros when not centred
  std::vector<double> deviation;  // of the population; 1 for a constant column
};

Scaling measure_columns(const Dataset& data, bool centre);

// Rewrites rows of `mean.size()` values as (x − mean) / deviation.
void standardize(std::span<double> x, std::span<const double> mean, std::span<const double> deviation);

}  // namespace perceptron
