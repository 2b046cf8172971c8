#include "training/space.hpp"

#include <algorithm>
#include <cmath>

#include "memory.hpp"
#include "numeric/decimals.hpp"
#include "numeric/kernel.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

bool copy_rows(Space& space) {
  if (!has_room_for(static_cast<double>(space.data.x.size_bytes()))) return false;
  space.storage.assign(space.data.x.begin(), space.data.x.end());
  space.data.x = space.storage;
  return true;
}

double largest_squared_length(const Dataset& data) {
  double largest = 0;
  for (std::size_t row = 0; row < data.rows(); ++row) {
    largest = std::max(largest, dot(data.row(row), data.row(row), data.columns));
  }
  return largest;
}

double bound_product(const Kernel& kernel, const Space& space, double scale) {
  if (kernel.type == KernelType::rbf) return 2;
  const double squares = static_cast<double>(space.data.columns) * space.largest * space.largest;
  return power((squares + (kernel ? 1 : space.constant)) * scale * scale, kernel ? kernel.degree : 1);
}

// Leaves the space as it is unless the rows, the start and the rate are all short decimals.
bool scale_to_integers(const Options& options, Space& space) {
  const Kernel& kernel = options.kernel;
  if (options.standardize || options.rule == Rule::widrow_hoff || kernel.type == KernelType::rbf) return true;
  const double rate_scale = decimal_scale({&space.rate, 1}, short_decimal_scale);
  const double start_scale = decimal_scale(space.start, short_decimal_scale);
  const double scale = rate_scale * start_scale > 0 ? decimal_scale(space.data.x, short_decimal_scale) : 0;
  const int degree = kernel ? kernel.degree : 1;
  if (scale == 0 || (degree > 1 && bound_product(kernel, space, scale) > exact_limit)) return true;
  if (scale > 1) {
    if (!copy_rows(space)) return false;
    for (double& value : space.storage) value = to_integer(value, scale);
  }
  space.is_integer = true;
  space.row_scale = scale;
  space.weight_scale = std::max(scale * rate_scale, start_scale);
  space.step = to_integer(space.rate, space.weight_scale / scale);
  space.score_scale = space.weight_scale / scale * power(scale * scale, degree);
  for (double& value : space.start) value = to_integer(value, space.weight_scale);
  return true;
}

}  // namespace

Error prepare_space(const Problem& problem, Space& space) {
  const Options& options = problem.options();
  space.data = problem.features();
  space.outputs = scores_per_row(space.data.classes);
  space.start = options.start;
  space.constant = options.bias ? 1 : 0;
  space.largest = problem.largest_feature();
  if (options.standardize) {
    space.scaling = measure_columns(space.data, options.bias);
    if (!copy_rows(space)) return {Fault::out_of_memory};
    standardize(space.storage, space.scaling.mean, space.scaling.deviation);
    space.largest = largest_magnitude(space.storage);
  }
  const bool needs_stable_rate = options.rule == Rule::widrow_hoff && !options.rate;
  space.rate = needs_stable_rate ? 0.1 / (largest_squared_length(space.data) + 1) : options.rate.value_or(1);
  space.step = space.rate;
  if (!scale_to_integers(options, space)) return {Fault::out_of_memory};
  space.largest_product = bound_product(options.kernel, space, space.row_scale);
  space.largest = std::max(space.largest, space.constant) * space.row_scale;
  space.constant *= space.row_scale;

  // No run is long enough to reach 1e16 updates, so passing this test once spares the loop any check.
  const double start_score =
      largest_magnitude(space.start) * space.largest * static_cast<double>(space.width());
  const double highest = start_score + 1e16 * space.step * std::max(space.largest_product, 1.0);
  if (!(highest < 1e290)) return {Fault::overflow};

  // Standardised rows and kernel values are irrational, so a score that is 0 on paper comes out as noise.
  const bool is_irrational = options.standardize || (options.kernel && !space.is_integer);
  space.judge = {options.tie, is_irrational ? 0x1p-44 * space.step * space.largest_product : 0};
  return {};
}

}  // namespace perceptron
