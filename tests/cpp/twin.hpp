#pragma once

#include "samples.hpp"

namespace perceptron::testing {

struct TwinRun {
  Status status = Status::running;
  Count epochs = 0;
  std::size_t errors = 0;
  std::vector<std::size_t> rows;  // of each update
  std::vector<double> weights;
  std::vector<double> bias;
};

// The perceptron as the documentation states it, with no thought for speed. It needs `max_epochs` or
// `epochs`.
TwinRun run_twin(const Sample& sample, const Options& options);

}  // namespace perceptron::testing
