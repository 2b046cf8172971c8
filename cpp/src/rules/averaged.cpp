// The averaged perceptron: the perceptron's run, returning the mean of the weights after each visit.
#include "rules/rule.hpp"

namespace perceptron {
namespace {

// An update is missing from the weights of every visit before it. So the sum over all visits is
// visits·weights − Σ earlier visits·update, and a row that is right costs nothing.
class Averaged final : public LearningRule {
 public:
  using LearningRule::LearningRule;

  std::optional<double> on_visit(const Visit& visit, Count earlier_visits) override {
    learner_.add_to(missed_updates_, visit, space_.step * static_cast<double>(earlier_visits));
    return space_.step;
  }

  RuleAnswer answer(const Progress& progress) const override {
    State sum = learner_.state;
    if (progress.visits == 0) return {sum};
    const auto visits = static_cast<double>(progress.visits);
    for (std::size_t index = 0; index < sum.size(); ++index)
      sum[index] = visits * sum[index] - missed_updates_[index];
    return {std::move(sum), visits};
  }

  SavedParts saved() override { return parts(missed_updates_); }

 private:
  State missed_updates_ = State(learner_.state.size());
};

}  // namespace

constinit const RuleDefinition detail::averaged_rule{
    .traits = {.returns_last_weights = false,
               .seeks_separator = false,
               .steps_by_rate = true,
               .may_use_fast_scan = true},
    .begin = make_rule<Averaged>,
};

}  // namespace perceptron
