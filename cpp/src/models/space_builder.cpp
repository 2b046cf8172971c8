#include "models/space_builder.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/kernel.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

double bound_product(const Kernel& kernel, const Space& space, double scale) {
  if (kernel.type == KernelType::rbf) return 2;
  const double squares = static_cast<double>(space.data.columns) * space.largest * space.largest;
  return power((squares + (kernel ? 1 : space.constant)) * scale * scale, kernel ? kernel.degree : 1);
}

}  // namespace

SpaceBuilder::SpaceBuilder(const Dataset& data, double largest, const Options& options)
    : data_(data), options_(options) {
  space.data = data;
  space.outputs = scores_per_row(data.classes);
  space.start = options.start;
  space.constant = options.bias ? 1 : 0;
  space.largest = options.standardize ? 0 : largest;
  space.rate = options.rate.value_or(1);
  space.step = space.rate * options.rates_per_update();
  space.rivals = options.rivals;
  if (options.standardize) make_room_for_copy();
}

bool SpaceBuilder::advance(Work& budget) {
  if (is_done_ || error) return true;
  is_done_ = standardize_rows(budget) && find_stable_rate(budget) && scale_to_integers(budget);
  if (is_done_) finish();
  return is_done_;
}

bool SpaceBuilder::make_room_for_copy() {
  if (!copy_) copy_ = try_table(data_.rows(), data_.columns);
  if (copy_)
    space.data.x = {copy_.get(), data_.x.size()};
  else
    error = {Fault::out_of_memory};
  return !error;
}

bool SpaceBuilder::standardize_rows(Work& budget) {
  if (!options_.standardize) return true;
  const auto standardize_row = [&](std::size_t row) {
    standardize(data_.row(row), space.scaling.mean, space.scaling.deviation.data(), copy_of_row(row));
    space.largest = std::max(space.largest, largest_magnitude({copy_of_row(row), data_.columns}));
  };
  return space.scaling.measure(data_, options_.bias, budget) && for_copy_.run(data_, budget, standardize_row);
}

bool SpaceBuilder::find_stable_rate(Work& budget) {
  if (!traits_of(options_.rule).learns_from_every_row || options_.rate) return true;
  const auto measure_row = [&](std::size_t row) {
    longest_ = std::max(longest_, dot(space.data.row(row), space.data.row(row), data_.columns));
  };
  return for_lengths_.run(data_, budget, measure_row,
                          [&] { space.step = space.rate = 0.1 / (longest_ + 1); });
}

// Leaves the space as it is unless the rows, the start and the rate are all short decimals.
bool SpaceBuilder::scale_to_integers(Work& budget) {
  const Kernel& kernel = options_.kernel;
  if (options_.standardize || !traits_of(options_.rule).steps_by_rate || kernel.type == KernelType::rbf)
    return true;
  const double rate_scale = decimal_scale({&space.rate, 1});
  const double start_scale = decimal_scale(space.start);
  if (rate_scale * start_scale == 0) return true;
  const auto take_row = [&](std::size_t row) {
    if (!decimals_.take({data_.row(row), data_.columns})) for_decimals_.skip_the_rest();
  };
  if (!for_decimals_.run(data_, budget, take_row)) return false;

  const double scale = decimals_.scale();
  const int degree = kernel ? kernel.degree : 1;
  if (scale == 0 || (degree > 1 && bound_product(kernel, space, scale) > exact_limit)) return true;
  const auto scale_row = [&](std::size_t row) {
    const double* x = data_.row(row);
    std::transform(x, x + data_.columns, copy_of_row(row),
                   [&](double value) { return to_integer(value, scale); });
  };
  if (scale > 1 && make_room_for_copy() && !for_copy_.run(data_, budget, scale_row)) return false;

  space.is_integer = true;
  space.row_scale = scale;
  space.weight_scale = std::max(scale * rate_scale, start_scale);
  space.step = to_integer(space.rate, space.weight_scale / scale) * options_.rates_per_update();
  space.score_scale = space.weight_scale / scale * power(scale * scale, degree);
  for (double& value : space.start) value = to_integer(value, space.weight_scale);
  return true;
}

void SpaceBuilder::finish() {
  space.largest_product = bound_product(options_.kernel, space, space.row_scale);
  space.largest = std::max(space.largest, space.constant) * space.row_scale;
  space.constant *= space.row_scale;
  space.learned_constant = options_.fixed_bias ? 0 : space.constant;

  // No run is long enough to reach 1e16 updates, so passing this test once spares the loop any check.
  const double start_score =
      largest_magnitude(space.start) * space.largest * static_cast<double>(space.width());
  const double highest = start_score + 1e16 * space.step * std::max(space.largest_product, 1.0);
  bool is_in_range = highest < 1e290;
  // Standardised weights must also survive the way back to the data's units.
  for (std::size_t column = 0; column < space.scaling.mean.size(); ++column) {
    const double deviation = space.scaling.deviation[column];
    is_in_range &= highest / deviation * (1 + std::abs(space.scaling.mean[column])) < 1e300 &&
                   space.step / deviation > 1e-300;
  }
  if (!is_in_range) error = {Fault::overflow};

  // Standardised rows and kernel values are irrational, so a score that is 0 on paper comes out as noise.
  // This is the most that is put down to noise in any row; each score is then held to its own.
  const bool is_irrational = options_.standardize || (options_.kernel && !space.is_integer);
  const double tie_width = is_irrational ? loop_rounding * space.step * space.largest_product : 0;
  // A few roundings wider, so that a score that equals the margin on paper is within it.
  const double margin =
      options_.margin * space.score_scale * (1 + (space.is_integer ? 0x1p-51 : loop_rounding));
  space.judge = {options_.tie_in_force(), tie_width, margin};
}

}  // namespace perceptron
