#include "rules/rule.hpp"

namespace perceptron {

const RuleDefinition& definition_of(Rule rule) { return *detail::all_rules[static_cast<std::size_t>(rule)]; }

const RuleTraits& traits_of(Rule rule) { return definition_of(rule).traits; }

}  // namespace perceptron
