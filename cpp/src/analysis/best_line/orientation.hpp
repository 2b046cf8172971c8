#pragma once

#include <compare>

namespace perceptron {

struct Point {
  double x = 0;
  double y = 0;

  auto operator<=>(const Point&) const = default;
};

// Exactly: 1 if `to` is left of the line from `pivot` through `from`, −1 if right of it, and 0 if on it.
// No product of two coordinates may overflow or underflow.
int orientation(const Point& pivot, const Point& from, const Point& to);

}  // namespace perceptron
