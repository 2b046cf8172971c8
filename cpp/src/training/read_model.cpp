#include "training/read_model.hpp"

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

// Scaled back to decimals, an exact 0 comes out as noise. This covers the noise, and no true score.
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

}  // namespace

Model read_model(const Problem& problem, const Space& space, std::span<const double> weights,
                 double divisor) {
  const Options& options = problem.options();
  Model model{.columns = problem.data().columns,
              .classes = space.data.classes,
              .tie = options.tie,
              .tie_width = tie_width_of(space, options.kernel, weights, divisor),
              .features = options.features,
              .kernel = options.kernel};
  if (options.kernel) collect_support(space, weights, model);
  const std::size_t width = weights.size() / space.outputs;
  const std::size_t kept = options.kernel ? model.support_rows.size() : width - 1;
  const double scale = space.weight_scale * divisor;
  for (std::size_t start = 0; start < weights.size(); start += width) {
    double bias = weights[start + width - 1] / scale;
    for (std::size_t index = 0; index < kept; ++index) {
      const std::size_t at = options.kernel ? static_cast<std::size_t>(model.support_rows[index]) : index;
      double weight = weights[start + at] / scale;
      if (options.standardize && !options.kernel) {
        weight /= space.scaling.deviation[index];
        const double shift = weight * space.scaling.mean[index];
        bias -= shift;
        // A score in the data's units must cancel this shift again, and that leaves noise of its own.
        model.tie_width += 0x1p-50 * std::abs(shift);
      }
      // Adding 0 turns −0 into 0, which is what JSON would give back.
      model.weights.push_back(weight + 0.0);
    }
    model.bias.push_back(bias + 0.0);
  }
  return model;
}

}  // namespace perceptron
