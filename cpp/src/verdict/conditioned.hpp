#pragma once

#include <span>
#include <vector>

#include "perceptron/dataset.hpp"
#include "verdict/cloud.hpp"

namespace perceptron {

// The rows moved and scaled to lie within ±1, without rounding wherever they are decimals:
// a value is `centre + unit · conditioned`.
struct Conditioned {
  std::vector<double> x;
  std::vector<double> centre;
  std::vector<double> unit;

  // False if there is no memory for it.
  bool fill(const Dataset& data, bool may_centre);

  // Appends the separator `direction` of `cloud`, in the data's units, class after class.
  void restore_units(const Cloud& cloud, std::span<const double> direction, std::vector<double>& weights,
                     std::vector<double>& bias) const;
};

// The least power of two above `value`.
double power_of_two_above(double value);

}  // namespace perceptron
