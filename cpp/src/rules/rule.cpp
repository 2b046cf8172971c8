#include <array>
#include <cstddef>

#include "perceptron/rules.hpp"

namespace perceptron {

const RuleTraits& traits_of(Rule rule) {
  static constexpr std::array<RuleTraits, 5> traits{{
      {.may_use_fast_scan = true},
      {.returns_last_weights = false, .may_use_fast_scan = true},
      {.returns_last_weights = false, .seeks_separator = false, .may_use_fast_scan = true},
      {.updates_once_per_epoch = true, .may_use_fast_scan = true},
      {.learns_from_every_row = true, .seeks_separator = false},
  }};
  return traits[static_cast<std::size_t>(rule)];
}

}  // namespace perceptron
