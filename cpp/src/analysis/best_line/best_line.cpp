#include "analysis/best_line/best_line.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/verdict/conditioned.hpp"
#include "numeric/decimals.hpp"

namespace perceptron {
namespace {

// Products of coordinates between this and its inverse lose no bits.
constexpr double least_coordinate = 0x1p-400;

// Reads decimals as they are on paper, as the verdict does, and brings the column's range near 1, which
// spreads the angles out. Neither changes which lines exist. False if the values differ too much in size.
bool read_column(const Dataset& data, std::size_t column, std::vector<Point>& points) {
  std::vector<double> values(data.rows());
  for (std::size_t row = 0; row < data.rows(); ++row) values[row] = data.row(row)[column];
  DecimalScale decimals;
  decimals.take(values, 1e18);
  if (const double scale = decimals.scale(); scale > 0) {
    for (double& value : values) value = to_integer(value, scale);
  }
  const auto [least, most] = std::ranges::minmax(values);
  const double unit = power_of_two_above(most > least ? most - least : std::abs(most));
  for (std::size_t row = 0; row < data.rows(); ++row) {
    if (values[row] != 0 && std::abs(values[row] / unit) < least_coordinate) return false;
    (column == 0 ? points[row].x : points[row].y) = values[row] / unit;
  }
  return true;
}

std::vector<Site> gather_sites(const Dataset& data, const std::vector<Point>& points, bool has_bias) {
  std::vector<Site> rows;
  for (std::size_t row = 0; row < data.rows(); ++row) {
    if (has_bias || points[row] != Point{}) rows.push_back({points[row], 2 * data.y[row] - 1});
  }
  std::ranges::sort(rows, {}, &Site::at);
  std::vector<Site> sites;
  for (const Site& row : rows) {
    if (sites.empty() || sites.back().at != row.at) sites.push_back({row.at});
    sites.back().gain += row.gain;
  }
  return sites;
}

}  // namespace

bool BestLine::applies(const Dataset& data, const Options& options) {
  return data.classes == 2 && data.columns <= 2 && data.rows() <= most_rows && options.features.empty() &&
         !options.kernel && !options.units && !options.fixed_bias;
}

BestLine::BestLine(const Dataset& data, const Options& options)
    : data_(data), options_{.bias = options.bias, .standardize = options.standardize}, points_(data.rows()) {
  for (std::size_t column = 0; column < data.columns; ++column) {
    if (!read_column(data, column, points_)) return;
  }
  split_ = std::make_unique<BestSplit>(gather_sites(data, points_, options.bias), options.bias);
}

bool BestLine::advance(Work& budget) {
  if (split_) {
    if (!split_->advance(budget)) return false;
    collect_right_rows(*split_);
    split_.reset();
    const Dataset right = right_rows();
    if (right.has_two_classes())
      widest_ = std::make_unique<Problem>(right, options_);
    else
      keep_if_best(std::vector<double>(data_.columns), {right_y_.empty() ? 0 : right.sign(0)});
  }
  if (widest_ && !widest_->error()) {
    if (!widest_->measure(budget)) return false;
    keep_if_best(widest_->verdict().weights, widest_->verdict().bias);
  }
  widest_.reset();
  return true;
}

void BestLine::collect_right_rows(const BestSplit& split) {
  for (std::size_t row = 0; row < data_.rows(); ++row) {
    if (!options_.bias && points_[row] == Point{}) continue;
    const auto site = std::ranges::lower_bound(split.sites(), points_[row], {}, &Site::at);
    if (split.is_positive(static_cast<std::size_t>(site - split.sites().begin())) != (data_.y[row] == 1))
      continue;
    right_x_.insert(right_x_.end(), data_.row(row), data_.row(row) + data_.columns);
    right_y_.push_back(data_.y[row]);
  }
  fewest_errors_ = data_.rows() - right_y_.size();
  if (options_.bias || right_y_.empty() || right_rows().has_two_classes()) return;
  // A margin needs both classes. Through the origin, a row's mirror image in the other class asks nothing
  // new.
  for (std::size_t column = 0; column < data_.columns; ++column) right_x_.push_back(-right_x_[column]);
  right_y_.push_back(1 - right_y_[0]);
}

// Rounding can spoil a line that passes very close to the rows, so it is tried on them all.
void BestLine::keep_if_best(std::vector<double> weights, std::vector<double> bias) {
  Model model{.columns = data_.columns, .weights = std::move(weights), .bias = std::move(bias)};
  const auto [assessment, error] = assess(model, data_.x, data_.y);
  if (error || assessment.mistakes.size() != fewest_errors_) return;
  result_ = Trained{.status = fewest_errors_ == 0 ? Status::converged : Status::not_separable,
                    .errors = fewest_errors_,
                    .model = std::move(model),
                    .source = Source::best,
                    .proven = true};
}

}  // namespace perceptron
