// The batch perceptron: adds up an epoch's mistakes, and makes one update of them at its end.
#include <algorithm>

#include "rules/rule.hpp"

namespace perceptron {
namespace {

class Batch final : public LearningRule {
 public:
  using LearningRule::LearningRule;

  std::optional<double> on_visit(const Visit& visit, Count /*earlier_visits*/) override {
    learner_.add_to(pending_update_, visit, space_.step);
    return space_.step;
  }

  void on_epoch_end(Progress& progress) override {
    if (progress.mistakes == progress.mistakes_before_scan) return;
    add_scaled(learner_.state.data(), 1, pending_update_.data(), pending_update_.size());
    scan_.catch_up();
    std::ranges::fill(pending_update_, 0);
    ++progress.updates;
  }

  SavedParts saved() override { return parts(pending_update_); }

 private:
  State pending_update_ = State(learner_.state.size());
};

}  // namespace

constinit const RuleDefinition detail::batch_rule{
    .traits = {.updates_once_per_epoch = true, .steps_by_rate = true, .may_use_fast_scan = true},
    .begin = make_rule<Batch>,
};

}  // namespace perceptron
