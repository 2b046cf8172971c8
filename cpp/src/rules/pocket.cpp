// Gallant's pocket: the perceptron's run, returning the first weights with the fewest errors.
#include "rules/rule.hpp"

namespace perceptron {
namespace {

class Pocket final : public LearningRule {
 public:
  using LearningRule::LearningRule;

  bool review_weights(Work& budget) override {
    if (!scan_.count_on(present_, fewest_errors_, budget)) return false;
    if (present_.mistakes < fewest_errors_) {
      best_weights_ = learner_.state;
      fewest_errors_ = present_.mistakes;
    }
    present_ = {};
    return true;
  }

  RuleAnswer answer(const Progress& /*progress*/) const override { return {best_weights_}; }
  SavedParts saved() override { return parts(best_weights_, fewest_errors_, present_); }

 private:
  State best_weights_ = learner_.state;
  std::size_t fewest_errors_ = space_.data.rows() + 1;
  Tally present_;  // the present weights' errors, as far as they have been counted
};

}  // namespace

constinit const RuleDefinition detail::pocket_rule{
    .traits = {.returns_last_weights = false, .steps_by_rate = true, .may_use_fast_scan = true},
    .begin = make_rule<Pocket>,
    .reviews_weights = true,
};

}  // namespace perceptron
