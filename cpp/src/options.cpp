#include "perceptron/options.hpp"

#include <algorithm>

namespace perceptron {

bool Options::has_zero_start() const {
  return std::ranges::all_of(start, [](double value) { return value == 0; });
}

bool Options::names_run() const {
  return rule.is_named() || order.is_named() || seed.is_named() || rate || tie != Tie::mistake ||
         !start.empty() || !picks.empty() || has_limit() || track_alphas;
}

Options Options::without_run() const {
  return {.bias = bias, .standardize = standardize, .features = features, .kernel = kernel};
}

Error find_conflict(const Options& options, std::size_t classes) {
  const auto conflict = [](const char* option, const char* other) {
    return Error{Fault::conflict, option, other};
  };
  const RuleTraits& rule = traits_of(options.rule);
  if (classes > 2 && options.tie != Tie::mistake) return conflict("tie", "classes");
  if (classes > 2 && rule.learns_from_every_row) return conflict("rule", "classes");
  if (options.kernel) {
    if (!options.features.empty()) return conflict("kernel", "features");
    if (!options.start.empty()) return conflict("kernel", "start");
    if (!rule.steps_by_rate) return conflict("kernel", "rule");
  }
  if (rule.updates_once_per_epoch) {
    if (options.order != Order::cyclic) return conflict("order", "rule");
    if (!options.picks.empty()) return conflict("picks", "rule");
  }
  // A rule that learns from every row has no mistake to restart after, and shuffled it never settles.
  const bool is_limited_shuffle = options.order == Order::shuffle && options.has_limit();
  if (rule.learns_from_every_row && options.order != Order::cyclic && !is_limited_shuffle)
    return conflict("order", "rule");
  if (options.tie == Tie::correct && !rule.learns_from_every_row && options.has_zero_start()) {
    return {Fault::frozen_start, "tie", "start"};
  }
  return {};
}

}  // namespace perceptron
