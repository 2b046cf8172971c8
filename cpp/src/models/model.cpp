#include "perceptron/model.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "checks.hpp"
#include "memory.hpp"
#include "mistakes.hpp"
#include "models/features.hpp"
#include "models/hidden_layer.hpp"
#include "numeric/kernel.hpp"
#include "numeric/standardize.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

// How many values each score weighs.
std::size_t width_of(const Model& model) {
  if (model.kernel) return model.support.size() / model.columns;
  return count_inputs(model.columns, model.features, model.units);
}

bool is_whole(const Model& model) {
  const std::size_t outputs = scores_per_row(model.classes);
  const bool has_sound_units = units_fit(model.units, model.columns) && model.units.count == 0 &&
                               (!model.units || (!model.kernel && model.features.empty()));
  return model.columns > 0 && has_sound_units && model.bias.size() == outputs && is_valid(model.kernel) &&
         model.weights.size() == outputs * width_of(model) && terms_fit(model.features, model.columns) &&
         (!model.kernel || model.features.empty()) && model.mean.size() == model.deviation.size() &&
         (model.mean.empty() || (model.kernel && model.mean.size() == model.columns));
}

bool weighs_columns(const Model& model) { return !model.kernel && !model.units && model.features.empty(); }

// A model's scores on some rows, and their rounding errors.
class Scorer {
 public:
  Scorer(const Model& model, const double* x)
      : model_(model), x_(x), width_(width_of(model)), scratch_(2 * width_ + model.columns) {}

  // Without the bias, for as many rows as fill `sums`.
  void weigh_rows(std::span<double> sums) {
    const std::size_t outputs = model_.bias.size();
    if (outputs == 1 && weighs_columns(model_)) return dot_each(model_.weights, x_, sums);
    for (std::size_t row = 0; row < sums.size() / outputs; ++row) {
      take(row);
      dot_each({values_, width_}, model_.weights.data(), sums.subspan(row * outputs, outputs));
    }
  }

  [[gnu::noinline]] double noise(std::size_t row, std::size_t output) {
    if (row != taken_) take(row);
    if (sizes_ == nullptr) {
      const std::span<double> sizes(scratch_.data() + width_, width_);
      kernel_sizes(model_.kernel, !model_.mean.empty(), row_, model_.support, values_, sizes);
      sizes_ = sizes.data();
    }
    return model_rounding * dot_of_magnitudes(model_.weights.data() + output * width_, sizes_, width_) +
           std::numeric_limits<double>::epsilon() * std::abs(model_.bias[output]);
  }

 private:
  void take(std::size_t row) {
    taken_ = row;
    const double* x = x_ + row * model_.columns;
    double* weighed = scratch_.data();
    if (!model_.mean.empty()) {
      standardize(x, model_.mean, model_.deviation.data(), weighed + 2 * width_);
      x = weighed + 2 * width_;
    }
    row_ = {x, model_.columns};
    if (model_.kernel) kernel_row(model_.kernel, 1, row_, model_.support, {weighed, width_});
    if (!model_.features.empty()) expand_terms(row_, model_.features, weighed);
    if (model_.units) fire_units(row_, model_.units, weighed);
    values_ = weighs_columns(model_) ? x : weighed;
    sizes_ = model_.kernel ? nullptr : values_;
  }

  const Model& model_;
  const double* x_;
  std::size_t width_;
  std::vector<double> scratch_;  // terms, outputs or kernel values, their sizes, and the standardised row
  std::size_t taken_ = SIZE_MAX;
  std::span<const double> row_;
  const double* values_ = nullptr;
  const double* sizes_ = nullptr;  // null until a kernel's are needed
};

void classify_two(const Model& model, Scorer& scorer, std::span<double> scores, int* predicted) {
  const Judge judge{model.tie, model.tie_width};
  const double bias = model.bias[0];
  for (std::size_t row = 0; row < scores.size(); ++row) {
    const double score = scores[row] += bias;
    predicted[row] = score > 0;
    if (!judge.is_zero(score, [&] { return scorer.noise(row, 0); })) continue;
    scores[row] = 0;
    predicted[row] = model.tie != Tie::negative;
  }
}

void classify_many(const Model& model, Scorer& scorer, std::span<double> all_scores, int* predicted) {
  const Judge judge{model.tie, model.tie_width};
  for (std::size_t row = 0; row < all_scores.size() / model.classes; ++row) {
    const std::span<double> scores = all_scores.subspan(row * model.classes, model.classes);
    const auto noise = [&](std::size_t output) { return scorer.noise(row, output); };
    for (std::size_t output = 0; output < scores.size(); ++output) {
      const double score = scores[output] + model.bias[output];
      scores[output] = judge.is_zero(score, [&] { return noise(output); }) ? 0 : score;
    }
    predicted[row] = static_cast<int>(judge.highest(scores, scores.size(), noise));
  }
}

// A bad number spoils its row's score, so the rows need no pass of their own; but a term, unit or kernel
// might hide one.
Error classify(const Model& model, std::span<const double> x, std::span<double> scores, int* predicted) {
  if (!weighs_columns(model) && !std::isfinite(largest_magnitude(x)))
    return find_not_finite(x, model.columns);
  Scorer scorer(model, x.data());
  scorer.weigh_rows(scores);
  (model.classes > 2 ? classify_many : classify_two)(model, scorer, scores, predicted);
  if (std::isfinite(largest_magnitude(scores))) return {};
  const Error bad_number = find_not_finite(x, model.columns);
  return bad_number ? bad_number : Error{Fault::overflow};
}

void grade(const Model& model, std::span<const double> x, std::span<const int> y, Assessment& result) {
  const std::size_t outputs = model.bias.size();
  const Judge judge{model.tie, model.tie_width};
  Scorer scorer(model, x.data());
  for (std::size_t row = 0; row < y.size(); ++row) {
    const std::span<double> scores(&result.scores[row * outputs], outputs);
    const auto noise = [&](std::size_t output) { return scorer.noise(row, output); };
    const double sign = outputs == 1 ? 2 * y[row] - 1 : 1;
    const Visit visit = outputs == 1 ? judge(row, sign, scores[0], noise)
                                     : judge(row, static_cast<std::size_t>(y[row]), scores, noise);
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
  const std::size_t per_row = model.bias.size() + 3;
  if (!has_room_for(static_cast<double>(rows) * static_cast<double>(per_row * sizeof(double)))) {
    return {Fault::out_of_memory};
  }
  result.scores.resize(rows * model.bias.size());
  result.predicted.resize(rows);
  result.margins.resize(y.size());
  if (const Error error = classify(model, x, result.scores, result.predicted.data())) return error;
  grade(model, x, y, result);
  return {};
}

}  // namespace

Result<Assessment> assess(const Model& model, std::span<const double> x, std::span<const int> y) {
  Result<Assessment> result;
  result.error = assess_into(model, x, y, result.value);
  return result;
}

Error predict(const Model& model, std::span<const double> x, std::span<int> predicted) {
  if (!is_whole(model)) return {Fault::bad_option, "model"};
  if (x.size() / model.columns != predicted.size() || x.size() % model.columns != 0) return {Fault::ragged};
  // Few enough scores to stay in the nearest cache.
  const std::size_t outputs = model.bias.size();
  const std::size_t rows_at_once = std::min(2048 / outputs + 1, predicted.size());
  const Buffer<double> scores = make_buffer<double>(rows_at_once * outputs);
  for (std::size_t from = 0; from < predicted.size(); from += rows_at_once) {
    const std::size_t count = std::min(rows_at_once, predicted.size() - from);
    Error error = classify(model, x.subspan(from * model.columns, count * model.columns),
                           {scores.get(), count * outputs}, &predicted[from]);
    error.row += from;
    if (error) return error;
  }
  return {};
}

}  // namespace perceptron
