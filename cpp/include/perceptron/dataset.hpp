#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace perceptron {

// A view of labelled rows. The caller keeps both arrays alive and unchanged while it is in use.
struct Dataset {
  std::span<const double> x;  // row after row
  std::size_t columns = 0;
  std::span<const int> y;  // class indexes; of two classes, 0 is negative and 1 is positive
  std::size_t classes = 2;
  bool declares_classes = false;  // `classes` is meant, so that rows of one class alone are no fault

  std::size_t rows() const { return y.size(); }
  bool has_two_classes() const {
    return std::ranges::any_of(y, [&](int label) { return label != y[0]; });
  }
  const double* row(std::size_t index) const { return x.data() + index * columns; }
  std::size_t class_of(std::size_t index) const { return static_cast<std::size_t>(y[index]); }
  double sign(std::size_t index) const { return 2 * y[index] - 1; }
};

// Two classes share one score; three or more have one each.
constexpr std::size_t scores_per_row(std::size_t classes) { return classes > 2 ? classes : 1; }

}  // namespace perceptron
