#pragma once

#include <cstddef>
#include <span>

#include "perceptron/dataset.hpp"
#include "perceptron/options.hpp"

namespace perceptron {

// Leaves room to add up a column.
inline constexpr double largest_allowed = 1e295;

// Each reports the first thing that is wrong.
Error check_shape(const Dataset& data);
Error check_classes(std::span<const int> y, std::size_t classes);
Error find_not_finite(std::span<const double> x, std::size_t columns);
Error check_options(const Options& options, const Dataset& data);
bool is_valid(const Kernel& kernel);

}  // namespace perceptron
