#pragma once

#include <array>
#include <cstdint>

namespace perceptron {

// What is true of a rule. Code reads these, and never tests a rule's name.
struct RuleTraits {
  // It updates on every row by its error, and not only on mistakes. So a clean epoch does not end its run.
  bool learns_from_every_row = false;
  bool updates_once_per_epoch = false;
  bool returns_last_weights = true;
  // On separable data it ends with no error.
  bool seeks_separator = true;
  // It adds each row exactly `rate` times, so that whole numbers stay whole. A kernel needs this.
  bool steps_by_rate = false;
  // It acts only on mistakes, and steps by the rate. The fast scans count on both.
  bool may_use_fast_scan = false;
};

enum class Rule : std::uint8_t { perceptron, pocket, averaged, batch, widrow_hoff };

const RuleTraits& traits_of(Rule rule);

namespace detail {

// Each is defined in its own file under cpp/src/rules. The list is in the order of `Rule`.
struct RuleDefinition;
// NOLINTBEGIN(bugprone-dynamic-static-initializers): constinit rules that out, which the check overlooks.
extern constinit const RuleDefinition perceptron_rule, pocket_rule, averaged_rule, batch_rule,
    widrow_hoff_rule;
// NOLINTEND(bugprone-dynamic-static-initializers)
inline constexpr std::array all_rules{&perceptron_rule, &pocket_rule, &averaged_rule, &batch_rule,
                                      &widrow_hoff_rule};

}  // namespace detail

}  // namespace perceptron
