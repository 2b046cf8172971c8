#include "perceptron/model.hpp"

#include <cmath>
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

// Scores one row at a time.
class Scorer {
 public:
  explicit Scorer(const Model& model)
      : model_(model), width_(width_of(model)), scratch_(2 * width_ + model.columns) {}

  void take(const double* x) {
    double* weighed = scratch_.data();
    if (!model_.mean.empty()) {
      standardize(x, model_.mean, model_.deviation.data(), weighed + 2 * width_);
      x = weighed + 2 * width_;
    }
    row_ = {x, model_.columns};
    if (model_.kernel) kernel_row(model_.kernel, 1, row_, model_.support, {weighed, width_});
    if (!model_.features.empty()) expand_terms(row_, model_.features, weighed);
    if (model_.units) fire_units(row_, model_.units, weighed);
    values_ = model_.kernel || model_.units || !model_.features.empty() ? weighed : x;
    sizes_ = model_.kernel ? nullptr : values_;
  }

  double score(std::size_t output) const {
    return dot(weights(output), values_, width_) + model_.bias[output];
  }

  // The rounding error of that score.
  double noise(std::size_t output) {
    if (sizes_ == nullptr) {
      const std::span<double> sizes(scratch_.data() + width_, width_);
      kernel_sizes(model_.kernel, !model_.mean.empty(), row_, model_.support, values_, sizes);
      sizes_ = sizes.data();
    }
    return model_rounding * dot_of_magnitudes(weights(output), sizes_, width_) +
           std::numeric_limits<double>::epsilon() * std::abs(model_.bias[output]);
  }

 private:
  const double* weights(std::size_t output) const { return model_.weights.data() + output * width_; }

  const Model& model_;
  std::size_t width_;
  std::vector<double> scratch_;  // terms, outputs or kernel values, their sizes, and the standardised row
  std::span<const double> row_;
  const double* values_ = nullptr;
  const double* sizes_ = nullptr;  // null until a kernel's are needed
};

void classify(const Model& model, std::span<const double> x, std::span<const int> y, Assessment& result) {
  const std::size_t outputs = model.bias.size();
  const Judge judge{model.tie, model.tie_width};
  Scorer scorer(model);
  const auto noise = [&](std::size_t output) { return scorer.noise(output); };
  for (std::size_t row = 0; row < result.predicted.size(); ++row) {
    const std::span<double> scores(&result.scores[row * outputs], outputs);
    scorer.take(&x[row * model.columns]);
    for (std::size_t output = 0; output < outputs; ++output) {
      const double score = scorer.score(output);
      scores[output] = judge.is_zero(score, [&] { return noise(output); }) ? 0 : score;
    }
    const bool is_positive = model.tie == Tie::negative ? scores[0] > 0 : scores[0] >= 0;
    result.predicted[row] =
        outputs == 1 ? is_positive : static_cast<int>(judge.highest(scores, outputs, noise));
    if (y.empty()) continue;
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
  if (!std::isfinite(largest_magnitude(x))) return find_not_finite(x, model.columns);
  const std::size_t per_row = model.bias.size() + 3;
  if (!has_room_for(static_cast<double>(rows) * static_cast<double>(per_row * sizeof(double)))) {
    return {Fault::out_of_memory};
  }
  result.scores.resize(rows * model.bias.size());
  result.predicted.resize(rows);
  result.margins.resize(y.size());
  classify(model, x, y, result);
  if (!std::isfinite(largest_magnitude(result.scores))) return {Fault::overflow};
  return {};
}

}  // namespace

Result<Assessment> assess(const Model& model, std::span<const double> x, std::span<const int> y) {
  Result<Assessment> result;
  result.error = assess_into(model, x, y, result.value);
  return result;
}

}  // namespace perceptron
