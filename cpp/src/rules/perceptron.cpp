// Rosenblatt's rule: on a mistake, w += rate·y·x and b += rate·y. It remembers nothing but the weights.
#include "rules/rule.hpp"

namespace perceptron {

constinit const RuleDefinition detail::perceptron_rule{
    .traits = {.steps_by_rate = true, .may_use_fast_scan = true},
    .begin = make_rule<LearningRule>,
    .is_textbook = true,
};

}  // namespace perceptron
