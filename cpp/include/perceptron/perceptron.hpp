#pragma once

#include "perceptron/best_fit.hpp"
#include "perceptron/gram.hpp"
#include "perceptron/history.hpp"
#include "perceptron/labels.hpp"
#include "perceptron/model.hpp"
#include "perceptron/problem.hpp"
#include "perceptron/remedy.hpp"
#include "perceptron/run.hpp"

namespace perceptron {

// These two run to the end in one call. Problem, Run and BestFit do the same work in slices.
// train() gives the textbook's run if an option names the run, and else the best model at hand.
Result<Trained> train(const Dataset& data, const Options& options = {});
Result<Verdict> separability(const Dataset& data, const Options& options = {});

}  // namespace perceptron
