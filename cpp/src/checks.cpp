#include "checks.hpp"

#include <algorithm>
#include <cmath>

#include "models/features.hpp"
#include "models/hidden_layer.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

bool is_positive(double value) { return value > 0 && std::isfinite(value); }

Error check_start(const Options& options, const Dataset& data) {
  const std::size_t width = count_inputs(data.columns, options.features, options.units) + 1;
  const std::vector<double>& start = options.start;
  if (start.empty()) return {};
  if (start.size() != width * scores_per_row(data.classes) || !std::isfinite(largest_magnitude(start))) {
    return {Fault::bad_option, "start"};
  }
  for (std::size_t index = width - 1; index < start.size() && !options.bias; index += width) {
    if (start[index] != 0) return {Fault::conflict, "start", "bias"};
  }
  return {};
}

}  // namespace

Error check_shape(const Dataset& data) {
  if (data.y.empty() && data.x.empty()) return {Fault::no_rows};
  if (data.columns == 0 || data.x.size() % data.columns != 0 || data.x.size() / data.columns != data.rows()) {
    return {Fault::ragged};
  }
  if (const Error error = check_classes(data.y, data.classes)) return error;
  if (data.has_two_classes() || (data.declares_classes && data.classes > 1)) return {};
  return {Fault::one_class};
}

Error check_classes(std::span<const int> y, std::size_t classes) {
  for (std::size_t row = 0; row < y.size(); ++row) {
    if (static_cast<std::size_t>(y[row]) >= classes) return {.fault = Fault::bad_class, .row = row};
  }
  return {};
}

Error find_not_finite(std::span<const double> x, std::size_t columns) {
  for (std::size_t index = 0; index < x.size(); ++index) {
    if (!std::isfinite(x[index])) {
      return {.fault = Fault::not_finite, .row = index / columns, .column = index % columns};
    }
  }
  return {};
}

bool is_valid(const Kernel& kernel) {
  return kernel.degree >= 1 && kernel.degree <= max_degree && is_positive(kernel.gamma);
}

Error check_options(const Options& options, const Dataset& data) {
  if (const Error error = find_out_of_range(options)) return error;
  if (check_classes(options.picks, data.rows())) return {Fault::bad_option, "picks"};
  if (!terms_fit(options.features, data.columns)) return {Fault::bad_option, "features"};
  if (!units_fit(options.units, data.columns)) return {Fault::bad_option, "units"};
  if (!is_valid(options.kernel)) return {Fault::bad_option, "kernel"};
  if (const Error error = find_conflict(options, data.classes)) return error;
  return check_start(options, data);
}

}  // namespace perceptron
