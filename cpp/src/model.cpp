#include "perceptron/model.hpp"

#include <cmath>
#include <limits>

#include "checks.hpp"
#include "features.hpp"
#include "memory.hpp"
#include "mistakes.hpp"
#include "numeric/kernel.hpp"
#include "numeric/standardize.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

// How many values each score weighs.
std::size_t width_of(const Model& model) {
  if (model.kernel) return model.support.size() / model.columns;
  return model.features.empty() ? model.columns : model.features.size();
}

bool is_whole(const Model& model) {
  const std::size_t outputs = scores_per_row(model.classes);
  return model.columns > 0 && model.bias.size() == outputs && is_valid(model.kernel) &&
         model.weights.size() == outputs * width_of(model) && terms_fit(model.features, model.columns) &&
         (!model.kernel || model.features.empty()) && model.mean.size() == model.deviation.size() &&
         (model.mean.empty() || (model.kernel && model.mean.size() == model.columns));
}

void fill_scores(const Model& model, std::span<const double> x, double* score) {
  const std::size_t columns = model.columns;
  const std::size_t width = width_of(model);
  std::vector<double> scratch(width + columns);
  double* weighed = scratch.data();
  double* standardized = weighed + width;
  for (std::size_t start = 0; start < x.size(); start += columns) {
    const double* row = &x[start];
    if (!model.mean.empty()) {
      standardize(row, model.mean, model.deviation.data(), standardized);
      row = standardized;
    }
    if (model.kernel) {
      kernel_row(model.kernel, 1, {row, columns}, model.support, {weighed, width});
      row = weighed;
    } else if (!model.features.empty()) {
      expand_terms({row, columns}, model.features, weighed);
      row = weighed;
    }
    const double* weights = model.weights.data();
    for (const double bias : model.bias) {
      const double sum = dot(weights, row, width) + bias;
      *score++ = std::abs(sum) <= model.tie_width ? 0 : sum;
      weights += width;
    }
  }
}

void classify(const Model& model, std::span<const int> y, Assessment& result) {
  const std::size_t outputs = model.bias.size();
  const Judge judge{model.tie, model.tie_width};
  const double least_positive = model.tie == Tie::negative ? std::numeric_limits<double>::denorm_min() : 0;
  for (std::size_t row = 0; row < result.predicted.size(); ++row) {
    const std::span<const double> scores(&result.scores[row * outputs], outputs);
    result.predicted[row] =
        outputs == 1 ? scores[0] >= least_positive : static_cast<int>(judge.highest(scores, outputs));
    if (y.empty()) continue;
    const double sign = outputs == 1 ? 2 * y[row] - 1 : 1;
    const Visit visit =
        outputs == 1 ? judge(row, sign, scores[0]) : judge(row, static_cast<std::size_t>(y[row]), scores);
    const double margin = sign * visit.score - visit.rival_score;
    result.margins[row] = margin;
    result.squared_error += (1 - margin) * (1 - margin);
    if (!visit.mistake) continue;
    result.mistakes.push_back(static_cast<int>(row));
    result.criterion -= margin;
  }
}

Error assess_into(const Model& model, std::span<const double> x, std::span<const int> y, Assessment& result) {
  if (!is_whole(model)) return {Fault::bad_option, "model"};
  const std::size_t rows = x.size() / model.columns;
  if (rows * model.columns != x.size() || (!y.empty() && y.size() != rows)) return {Fault::ragged};
  if (const Error error = check_classes(y, model.classes)) return error;
  if (!std::isfinite(largest_magnitude(x))) return find_not_finite(x, model.columns);
  const std::size_t per_row = model.bias.size() + 3;
  if (!has_room_for(static_cast<double>(rows) * static_cast<double>(per_row * sizeof(double)))) {
    return {Fault::out_of_memory};
  }
  result.scores.resize(rows * model.bias.size());
  result.predicted.resize(rows);
  result.margins.resize(y.size());
  fill_scores(model, x, result.scores.data());
  if (!std::isfinite(largest_magnitude(result.scores))) return {Fault::overflow};
  classify(model, y, result);
  return {};
}

}  // namespace

Result<Assessment> assess(const Model& model, std::span<const double> x, std::span<const int> y) {
  Result<Assessment> result;
  result.error = assess_into(model, x, y, result.value);
  return result;
}

}  // namespace perceptron
