#include "models/linear_learner.hpp"

#include "numeric/simd.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {

double LinearLearner::score(const double* w, std::size_t row) const {
  const std::size_t columns = space_.data.columns;
  return dot(w, space_.data.row(row), columns) + w[columns] * space_.constant;
}

// The bias is written in a pair too: a processor stalls on reading a pair that it has just written in halves.
void LinearLearner::add_row(double* w, std::size_t row, double amount) const {
  const double* x = space_.data.row(row);
  const std::size_t columns = space_.data.columns;
  const std::size_t paired = columns - columns % 2;
  add_scaled(w, amount, x, paired);
  const double constant = space_.learned_constant;
  const Doubles last = paired < columns ? Doubles(x[paired], constant) : Doubles(constant, 0.0);
  (Doubles::load_unaligned(w + paired) + amount * last).store_unaligned(w + paired);
}

LinearLearner::LinearLearner(const Space& space)
    : Learner(space), is_ruled_out(space.outputs), stride_(stride_for(space)) {
  state.resize(space.outputs * stride_);
  for (std::size_t index = 0; index < space.start.size(); ++index)
    state[place_of(index)] = space.start[index];
  const auto size = static_cast<Work>(state.size());
  visit_cost = size;
  update_cost = 2 * size + 20;
}

std::vector<double> LinearLearner::weights(std::span<const double> of) const {
  std::vector<double> result(space_.outputs * space_.width());
  for (std::size_t index = 0; index < result.size(); ++index) result[index] = of[place_of(index)];
  return result;
}

}  // namespace perceptron
