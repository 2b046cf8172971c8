#pragma once

#include <vector>

#include "perceptron/verdict.hpp"
#include "sweep.hpp"

namespace perceptron {

// Distinct points are independent in the RBF kernel's space, so any labels on them can be separated.
// All that can stand in the way is one point with two labels.
class ContradictionSearch {
 public:
  // Resumable.
  bool decide(const Dataset& data, Verdict& verdict, Work& budget);

 private:
  std::size_t first_equal_row(const Dataset& data, std::size_t row);

  std::vector<int> slots_;  // a hash table of rows, counted from 1
  Sweep sweep_;
};

}  // namespace perceptron
