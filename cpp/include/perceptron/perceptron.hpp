#pragma once

#include <cstddef>

#include "perceptron/history.hpp"
#include "perceptron/labels.hpp"
#include "perceptron/model.hpp"
#include "perceptron/problem.hpp"
#include "perceptron/run.hpp"

namespace perceptron {

struct Trained {
  Status status = Status::running;
  Count updates = 0;
  Count epochs = 0;
  std::size_t errors = 0;
  Model model{};
};

// These two run to the end in one call. Problem and Run do the same work in slices.
Result<Trained> train(const Dataset& data, const Options& options = {});
Result<Verdict> separability(const Dataset& data, const Options& options = {});

}  // namespace perceptron
