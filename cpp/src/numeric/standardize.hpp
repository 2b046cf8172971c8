#pragma once

#include <span>
#include <vector>

#include "sweep.hpp"

namespace perceptron {

class Scaling {
 public:
  std::vector<double> mean;       // zeros when not centred
  std::vector<double> deviation;  // of the population; 1 for a constant column

  // Resumable.
  bool measure(const Dataset& data, bool centre, Work& budget);

 private:
  std::vector<double> reach_;
  Sweep for_means_, for_deviations_;
};

// Writes one row as (x − mean) / deviation.
void standardize(const double* x, std::span<const double> mean, const double* deviation, double* target);

}  // namespace perceptron
