#pragma once

#include <span>
#include <vector>

#include "analysis/verdict/cloud.hpp"
#include "memory.hpp"
#include "numeric/decimals.hpp"
#include "sweep.hpp"

namespace perceptron {

// The rows moved and scaled to lie within ±1, without rounding wherever they are decimals:
// a value is `centre + unit · conditioned`.
class Conditioned {
 public:
  Buffer<double> x;
  std::vector<double> centre;
  std::vector<double> unit;

  // False if there is no memory for it.
  bool reserve(const Dataset& data, bool may_centre);
  // Resumable.
  bool fill(const Dataset& data, Work& budget);

  // Appends the separator `direction` of `cloud`, in the data's units, class after class.
  void restore_units(const Cloud& cloud, std::span<const double> direction, std::vector<double>& weights,
                     std::vector<double>& bias) const;

 private:
  std::vector<DecimalScale> decimals_;
  Sweep for_decimals_, for_offsets_, for_units_;
};

// The least power of two above `value`.
double power_of_two_above(double value);

}  // namespace perceptron
