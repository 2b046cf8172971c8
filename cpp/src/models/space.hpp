#pragma once

#include <cstddef>
#include <vector>

#include "mistakes.hpp"
#include "numeric/standardize.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {

// The numbers that the loop works on. So that ties fall as on paper, short decimals are scaled to integers:
// the rows and their constant 1 by `row_scale`, the weights by `weight_scale`.
struct Space {
  Dataset data;
  std::vector<double> start;    // empty for zeros
  Scaling scaling;              // empty unless standardised
  std::size_t outputs = 1;      // scores for each row
  double constant = 1;          // what the bias multiplies; 0 without a bias
  double learned_constant = 1;  // the same to an update; 0 for a fixed bias
  double rate = 1;              // as the user reads it
  double step = 1;              // the multiple of y·x in an update, in the loop's numbers
  double row_scale = 1;
  double weight_scale = 1;
  double score_scale = 1;
  double largest = 0;          // magnitude in a row, the constant included
  double largest_product = 0;  // no dot product or kernel value of two rows is larger
  bool is_integer = false;
  Judge judge;
  Rivals rivals = Rivals::highest;

  std::size_t width() const { return data.columns + 1; }

  // A mistake that lies within the margin, on its own side, is no error.
  bool is_error(const Visit& visit) const {
    return visit.mistake && (judge.margin == 0 || data.sign(visit.row) * visit.score <= 0);
  }

  // The rounding error of w·x + b on a standardised row.
  [[gnu::noinline]] double noise(const double* w, std::size_t row) const {
    const double* x = data.row(row);
    return loop_rounding * dot_of_magnitudes(w, x, data.columns) +
           weight_drift * step * (dot(x, x, data.columns) + constant * constant);
  }
};

}  // namespace perceptron
