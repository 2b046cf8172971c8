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
  const bool least_squares = options.rule == Rule::widrow_hoff;
  if (classes > 2 && options.tie != Tie::mistake) return conflict("tie", "classes");
  if (classes > 2 && least_squares) return conflict("rule", "classes");
  if (options.kernel) {
    if (!options.features.empty()) return conflict("kernel", "features");
    if (!options.start.empty()) return conflict("kernel", "start");
    if (least_squares) return conflict("kernel", "rule");
  }
  if (options.rule == Rule::batch) {
    if (options.order != Order::cyclic) return conflict("order", "rule");
    if (!options.picks.empty()) return conflict("picks", "rule");
  }
  // Widrow-Hoff updates on every row, so it has no mistake to restart after, and shuffled it never settles.
  const bool is_limited_shuffle = options.order == Order::shuffle && options.has_limit();
  if (least_squares && options.order != Order::cyclic && !is_limited_shuffle)
    return conflict("order", "rule");
  if (options.tie == Tie::correct && !least_squares && options.has_zero_start()) {
    return {Fault::frozen_start, "tie", "start"};
  }
  return {};
}

}  // namespace perceptron
