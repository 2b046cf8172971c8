#pragma once

#include <memory>
#include <optional>

#include "checkpoint.hpp"
#include "models/learner.hpp"
#include "perceptron/run.hpp"
#include "scan/scan.hpp"

namespace perceptron {

// What a rule returns: a state `divisor` times over, so that integers stay integers.
struct RuleAnswer {
  State state;
  double divisor = 1;
};

// A rule during one run. Whatever a rule does not override, it does as the perceptron does.
class LearningRule {
 public:
  struct Context {
    const Space& space;
    Learner& learner;
    Scan& scan;
  };

  explicit LearningRule(const Context& context)
      : space_(context.space), learner_(context.learner), scan_(context.scan) {}
  LearningRule(const LearningRule&) = delete;
  LearningRule& operator=(const LearningRule&) = delete;
  virtual ~LearningRule() = default;

  // Called on a mistake, or on any row if the rule learns from every row. Returns the multiple of y·x to add
  // to the weights, or nothing if the run has diverged.
  virtual std::optional<double> on_visit(const Visit& /*visit*/, Count /*earlier_visits*/) {
    return space_.step;
  }
  // Resumable: called on the start and after each update, if the definition says `reviews_weights`.
  virtual bool review_weights(Work& /*budget*/) { return true; }
  // May set the status, or change the learner's state and count that as an update.
  virtual void on_epoch_end(Progress& /*progress*/) {}
  virtual RuleAnswer answer(const Progress& /*progress*/) const { return {learner_.state}; }
  // Every member that changes during a run, or a replay will differ from the run.
  virtual SavedParts saved() { return {}; }

 protected:
  const Space& space_;
  Learner& learner_;
  Scan& scan_;
};

struct detail::RuleDefinition {
  RuleTraits traits;
  std::unique_ptr<LearningRule> (*begin)(const LearningRule::Context&);
  // It overrides nothing, so the loop need not ask it.
  bool is_textbook = false;
  bool reviews_weights = false;
  // Where a run with no limit gives up.
  Count most_updates = update_cap;
};

using detail::RuleDefinition;

template <class Kind>
std::unique_ptr<LearningRule> make_rule(const LearningRule::Context& context) {
  return std::make_unique<Kind>(context);
}

const RuleDefinition& definition_of(Rule rule);

}  // namespace perceptron
