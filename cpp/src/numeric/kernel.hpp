#pragma once

#include <cstddef>
#include <span>

#include "perceptron/options.hpp"

namespace perceptron {

double power(double base, int exponent);

// The kernel of `x` with each of `rows`. `one` is what the polynomial's 1 has become in scaled data.
void kernel_row(const Kernel& kernel, double one, std::span<const double> x, std::span<const double> rows,
                std::span<double> values);

// For each of those `values` in unscaled data, the size to which its rounding error is proportional.
void kernel_sizes(const Kernel& kernel, bool is_standardized, std::span<const double> x,
                  std::span<const double> rows, const double* values, std::span<double> sizes);

}  // namespace perceptron
