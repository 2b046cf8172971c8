#include "perceptron/gram.hpp"

#include <span>
#include <utility>

#include "memory.hpp"
#include "numeric/kernel.hpp"
#include "perceptron/run.hpp"

namespace perceptron {

Result<std::vector<double>> gram_matrix(const Dataset& data, const Options& options) {
  Problem problem(data, options);
  const Run run(problem);
  if (run.error()) return {.error = run.error()};
  const std::size_t rows = data.rows();
  const std::size_t columns = problem.features().columns;
  if (!has_room_for(static_cast<double>(rows) * static_cast<double>(rows + columns) * sizeof(double)))
    return {.error = {Fault::out_of_memory}};

  const std::vector<double> x = run.trained_rows(0, rows);
  const Kernel kernel = options.kernel ? options.kernel : Kernel{.degree = 1};
  std::vector<double> matrix(rows * rows);
  for (std::size_t row = 0; row < rows; ++row)
    kernel_row(kernel, 1, {&x[row * columns], columns}, x, {&matrix[row * rows], rows});
  return {std::move(matrix)};
}

}  // namespace perceptron
