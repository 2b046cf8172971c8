#include "training/rules.hpp"

#include <algorithm>

#include "numeric/vectors.hpp"

namespace perceptron {

Rules::Rules(const Options& options, const Space& space, Learner& learner)
    : rule_(options.rule),
      space_(space),
      learner_(learner),
      runaway_error_(
          1e6 * (1 + largest_magnitude(space.start) * space.largest * static_cast<double>(space.width()))) {
  if (options.track_alphas) alphas.resize(space.data.rows());
  if (rule_ == Rule::averaged || rule_ == Rule::batch) memory.resize(learner.state.size());
  if (rule_ == Rule::widrow_hoff) memory = learner.state;
  if (rule_ == Rule::pocket) {
    memory = learner.state;
    memory.push_back(static_cast<double>(space.data.rows() + 1));
  }
}

bool Rules::keep_if_better(Tally& tally, Work& budget) {
  const auto best = static_cast<std::size_t>(memory.back());
  if (!learner_.count_on(tally, best, budget)) return false;
  if (tally.mistakes < best) {
    std::ranges::copy(learner_.state, memory.begin());
    memory.back() = static_cast<double>(tally.mistakes);
  }
  return true;
}

void Rules::end_scan(Progress& progress) {
  std::vector<double>& state = learner_.state;
  if (rule_ == Rule::batch && progress.mistakes > progress.mistakes_before_scan) {
    add_scaled(state.data(), 1, memory.data(), state.size());
    learner_.state_replaced();
    std::ranges::fill(memory, 0);
    ++progress.updates;
  }
  if (rule_ == Rule::widrow_hoff) {
    // The last bits may go round in a cycle for ever, so a change down there is no change.
    const double noise = 0x1p-48 * std::max(largest_magnitude(state), space_.step * space_.largest);
    add_scaled(memory.data(), -1, state.data(), state.size());
    if (largest_magnitude(memory) <= noise) progress.status = Status::settled;
    memory = state;
  }
}

std::vector<double> Rules::answer(const Progress& progress, double& divisor) const {
  std::vector<double> state = learner_.state;
  divisor = 1;
  if (rule_ == Rule::pocket) std::copy_n(memory.begin(), state.size(), state.begin());
  if (rule_ == Rule::averaged && progress.visits > 0) {
    divisor = static_cast<double>(progress.visits);
    for (std::size_t index = 0; index < state.size(); ++index)
      state[index] = divisor * state[index] - memory[index];
  }
  return state;
}

}  // namespace perceptron
