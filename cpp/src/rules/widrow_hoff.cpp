// Widrow and Hoff's least mean squares: on every row, w += rate·(y − score)·x.
#include <algorithm>
#include <cmath>

#include "rules/rule.hpp"

namespace perceptron {
namespace {

class WidrowHoff final : public LearningRule {
 public:
  using LearningRule::LearningRule;

  std::optional<double> on_visit(const Visit& visit, Count /*earlier_visits*/) override {
    // (y − score)·x is this multiple of y·x.
    const double error = 1 - space_.data.sign(visit.row) * visit.score;
    if (std::abs(error) > runaway_error_) return std::nullopt;
    return space_.step * error;
  }

  void on_epoch_end(Progress& progress) override {
    const State& weights = learner_.state;
    // The last bits may go round in a cycle for ever, so a change down there is no change.
    const double noise = 0x1p-48 * std::max(largest_magnitude(weights), space_.step * space_.largest);
    const auto is_unchanged = [&](double now, double before) { return std::abs(now - before) <= noise; };
    if (std::ranges::equal(weights, weights_before_epoch_, is_unchanged)) progress.status = Status::settled;
    weights_before_epoch_ = weights;
  }

  SavedParts saved() override { return parts(weights_before_epoch_); }

 private:
  State weights_before_epoch_ = learner_.state;
  const double runaway_error_ =
      1e6 * (1 + largest_magnitude(space_.start) * space_.largest * static_cast<double>(space_.width()));
};

}  // namespace

constinit const RuleDefinition detail::widrow_hoff_rule{
    .traits = {.learns_from_every_row = true, .seeks_separator = false},
    .begin = make_rule<WidrowHoff>,
    .most_updates = widrow_hoff_cap,
};

}  // namespace perceptron
