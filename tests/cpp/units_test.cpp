#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "perceptron/perceptron.hpp"

namespace perceptron {

TEST_CASE("a hidden layer is drawn as it is in WebAssembly, and makes XOR separable") {
  const std::vector<double> x{0, 0, 0, 1, 1, 0, 1, 1};
  const std::vector<int> y{0, 1, 1, 0};
  const Dataset data{x, 2, y};

  const Units drawn = train(data, {.units = {.count = 2}}).value.model.units;
  CHECK(drawn.weights == std::vector{1.09, -0.37, -1.54, 0.02});
  CHECK(drawn.bias == std::vector{-0.232, 0.841});

  const Units nand_or{.weights = {-1, -1, 1, 1}, .bias = {1.5, -0.5}};
  CHECK(unit_outputs(nand_or, x, 2).value == std::vector<double>{1, 0, 1, 1, 1, 1, 0, 1});
  CHECK(assess(train(data, {.units = nand_or}).value.model, x).value.predicted == y);
  CHECK(train(data, {.units = {.weights = {1, 1}, .bias = {0}, .count = 1}}).error.fault ==
        Fault::bad_option);
}

}  // namespace perceptron
