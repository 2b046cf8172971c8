#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_vector.hpp>
#include <vector>

namespace perceptron::testing {

// Equal to within `tolerance`, absolutely or relatively.
inline auto near(const std::vector<double>& values, double tolerance = 1e-12) {
  return Catch::Matchers::Approx(values).epsilon(tolerance).margin(tolerance);
}

inline auto near(double value, double tolerance = 1e-12) {
  return Catch::Matchers::WithinRel(value, tolerance);
}

}  // namespace perceptron::testing
