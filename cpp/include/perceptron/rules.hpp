#pragma once

#include <cstdint>

namespace perceptron {

enum class Rule : std::uint8_t { perceptron, pocket, averaged, batch, widrow_hoff };

// What is true of a rule. Code reads these, and never tests a rule's name.
struct RuleTraits {
  // It updates on every row by its error, and not only on mistakes. So a clean epoch does not end its run.
  bool learns_from_every_row = false;
  bool updates_once_per_epoch = false;
  bool returns_last_weights = true;
  // On separable data it ends with no error.
  bool seeks_separator = true;
  // It acts only on mistakes, and always by exactly the rate. The fast scans count on both.
  bool may_use_fast_scan = false;
};

const RuleTraits& traits_of(Rule rule);

}  // namespace perceptron
