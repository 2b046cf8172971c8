#include <iostream>
#include <perceptron/perceptron.hpp>
#include <vector>

int main() {
  const std::vector<double> x{3, 3, 4, 3, 1, 1};
  const std::vector<int> y{1, 1, 0};
  const auto result = perceptron::train({x, 2, y, 2}, {.order = perceptron::Order::restart});
  if (result.error) return 1;
  const perceptron::Model& model = result.value.model;
  std::cout << model.weights[0] << ' ' << model.weights[1] << ' ' << model.bias[0] << '\n';
}
