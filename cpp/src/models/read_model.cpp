#include "models/read_model.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron {
namespace {

void collect_support(const Space& space, std::span<const double> weights, Model& model) {
  const Dataset& data = space.data;
  for (std::size_t row = 0; row < data.rows(); ++row) {
    bool counts = false;
    for (std::size_t index = row; index < weights.size(); index += data.rows() + 1)
      counts |= weights[index] != 0;
    if (!counts) continue;
    model.support_rows.push_back(static_cast<int>(row));
    for (std::size_t column = 0; column < data.columns; ++column) {
      model.support.push_back(data.row(row)[column] / space.row_scale);
    }
  }
  model.mean = space.scaling.mean;
  model.deviation = space.scaling.deviation;
}

// Scaled back to decimals, an exact 0 comes out as noise. This covers the noise in any row's score.
double tie_width_of(const Space& space, const Kernel& kernel, std::span<const double> weights,
                    double divisor) {
  // A shade narrower than in training, so that rounding turns no right row into a tie.
  if (!space.is_integer) return 0.97 * space.judge.tie_width;
  if (space.score_scale * divisor == 1) return 0;
  double sum = 0;
  for (const double weight : weights) sum += std::abs(weight);
  const double noise = 0x1p-48 * sum * (kernel ? space.largest_product / space.row_scale : space.largest);
  return std::min(noise, 0.25) / (space.score_scale * divisor);
}

// What has cancelled down to noise becomes 0, since a score could not tell it from a small true value.
void undo_standardizing(const Space& space, Model& model) {
  const Scaling& scaling = space.scaling;
  // A score in the data's units must cancel the shifts again, which leaves noise of its own. Far from the
  // origin that nears the size of true scores, and a sign is then a better guess than a tie.
  const double most_shift_noise = 0x1p-30 * space.rate;
  const double least_weight =
      std::min(weight_drift * space.rate, model.tie_width / std::max(space.largest, 1.0));
  double* weight = model.weights.data();
  for (double& bias : model.bias) {
    if (std::abs(bias) <= least_weight) bias = 0;
    double shift_noise = 0;
    for (std::size_t column = 0; column < scaling.mean.size(); ++column, ++weight) {
      *weight = std::abs(*weight) <= least_weight ? 0 : *weight / scaling.deviation[column];
      const double shift = *weight * scaling.mean[column];
      bias -= shift;
      shift_noise += 0x1p-50 * std::abs(shift);
    }
    shift_noise = std::min(shift_noise, most_shift_noise);
    if (std::abs(bias) <= std::min(16 * shift_noise, model.tie_width + shift_noise)) bias = 0;
    model.tie_width += shift_noise;
  }
}

}  // namespace

Model read_model(const Problem& problem, const Space& space, std::span<const double> weights,
                 double divisor) {
  const Options& options = problem.options();
  Model model{.columns = problem.data().columns,
              .classes = space.data.classes,
              .tie = options.tie_in_force(),
              .tie_width = tie_width_of(space, options.kernel, weights, divisor),
              .features = options.features,
              .kernel = options.kernel,
              .units = options.units};
  if (options.kernel) collect_support(space, weights, model);
  const std::size_t width = weights.size() / space.outputs;
  const std::size_t kept = options.kernel ? model.support_rows.size() : width - 1;
  const double scale = space.weight_scale * divisor;
  for (std::size_t start = 0; start < weights.size(); start += width) {
    for (std::size_t index = 0; index < kept; ++index) {
      const std::size_t at = options.kernel ? static_cast<std::size_t>(model.support_rows[index]) : index;
      // Adding 0 turns −0 into 0, which is what JSON would give back.
      model.weights.push_back(weights[start + at] / scale + 0.0);
    }
    model.bias.push_back(weights[start + width - 1] / scale + 0.0);
  }
  if (options.standardize && !options.kernel) undo_standardizing(space, model);
  return model;
}

}  // namespace perceptron
