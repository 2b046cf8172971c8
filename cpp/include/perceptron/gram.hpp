#pragma once

#include <vector>

#include "perceptron/dataset.hpp"
#include "perceptron/options.hpp"

namespace perceptron {

// The dot product, or the kernel's value, of each row with each, row after row. The rows are those that the
// loop reads: a value for each term, standardised if that was asked for, and no constant for the bias.
Result<std::vector<double>> gram_matrix(const Dataset& data, const Options& options = {});

}  // namespace perceptron
