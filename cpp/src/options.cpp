#include "perceptron/options.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron {

bool Options::has_zero_start() const {
  return std::ranges::all_of(start, [](double value) { return value == 0; });
}

bool Options::names_run() const {
  const bool names_convention =
      margin != 0 || update_by.is_named() || targets.is_named() || rivals.is_named();
  const bool names_seed = seed.is_named() && units.count == 0;
  return rule.is_named() || order.is_named() || names_seed || rate || tie.is_named() || !start.empty() ||
         !picks.empty() || has_limit() || track_alphas || names_convention;
}

Options Options::without_run() const {
  return {.start = fixed_bias ? start : std::vector<double>{},
          .bias = bias,
          .seed = units.count > 0 ? seed : decltype(seed){},
          .standardize = standardize,
          .features = features,
          .kernel = kernel,
          .fixed_bias = fixed_bias,
          .units = units};
}

Error find_out_of_range(const Options& options) {
  const double rate = options.rate.value_or(1);
  if (!std::isfinite(rate) || rate <= 0) return {Fault::bad_option, "rate"};
  if (!std::isfinite(options.margin) || options.margin < 0) return {Fault::bad_option, "margin"};
  if (options.max_epochs.value_or(1) < 1) return {Fault::bad_option, "maxEpochs"};
  if (options.max_updates.value_or(1) < 1) return {Fault::bad_option, "maxUpdates"};
  if (options.epochs.value_or(1) < 1) return {Fault::bad_option, "epochs"};
  return {};
}

namespace {

Error conflict(const char* option, const char* other) { return {Fault::conflict, option, other}; }

Error find_conflict_of_conventions(const Options& options, std::size_t classes) {
  const bool learns_from_every_row = traits_of(options.rule).learns_from_every_row;
  const Tie tie = options.tie_in_force();
  if (options.updates_by_error()) {
    const char* name = options.targets == Targets::bits ? "targets" : "updateBy";
    if (options.update_by.is_named() && options.update_by == UpdateBy::label)
      return conflict("targets", "updateBy");
    if (classes > 2) return conflict(name, "classes");
    if (learns_from_every_row) return conflict(name, "rule");
    if (options.margin > 0) return conflict("margin", name);
    // The output is one of the two targets, whatever the score.
    if (tie == Tie::mistake || tie == Tie::correct) return conflict("tie", name);
  }
  if (options.margin > 0) {
    if (classes > 2) return conflict("margin", "classes");
    if (learns_from_every_row) return conflict("margin", "rule");
    if (tie != Tie::mistake) return conflict("margin", "tie");
  }
  if (options.rivals != Rivals::highest && classes <= 2) return conflict("rivals", two_classes);
  if (options.fixed_bias && !options.bias) return conflict("fixedBias", "bias");
  if (options.fixed_bias && options.kernel) return conflict("kernel", "bias");
  if (options.epochs && options.max_epochs) return conflict("epochs", "maxEpochs");
  // These orders begin again after each update, and so make no passes.
  if (options.epochs && (options.order == Order::restart || options.order == Order::random))
    return conflict("epochs", "order");
  return {};
}

}  // namespace

Error find_conflict(const Options& options, std::size_t classes) {
  if (const Error error = find_conflict_of_conventions(options, classes)) return error;
  const RuleTraits& rule = traits_of(options.rule);
  if (classes > 2 && options.tie != Tie::mistake) return conflict("tie", "classes");
  if (classes > 2 && rule.learns_from_every_row) return conflict("rule", "classes");
  if (options.units && options.kernel) return conflict("kernel", "units");
  if (options.units && !options.features.empty()) return conflict("features", "units");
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
  const bool is_fixed_order = options.order == Order::cyclic || options.order == Order::shuffle_once;
  if (rule.learns_from_every_row && !is_fixed_order && !is_limited_shuffle) return conflict("order", "rule");
  if (options.tie == Tie::correct && !rule.learns_from_every_row && options.has_zero_start()) {
    return {Fault::frozen_start, "tie", "start"};
  }
  return {};
}

}  // namespace perceptron
