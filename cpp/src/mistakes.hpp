#pragma once

#include <cmath>
#include <cstddef>
#include <span>

#include "perceptron/progress.hpp"

namespace perceptron {

// The rounding error allowed for, as a share of the sizes of a score's terms. The loop's sums pile up over
// many updates. A finished model's share is less, so that a row that the loop got right is no tie in it.
inline constexpr double loop_rounding = 0x1p-44;
inline constexpr double model_rounding = 0x1p-46;
// A weight keeps the errors of updates that have long since cancelled: this share of a step, in a long run.
inline constexpr double weight_drift = 0x1p-34;

// What counts as a mistake, for training and for a finished model alike. A score is 0 only within its own
// rounding error, `noise(output)`. That costs as much as the score, so it is asked for only within
// `tie_width`.
struct Judge {
  Tie tie = Tie::mistake;
  double tie_width = 0;
  double margin = 0;

  // No row is a mistake whose y·score is above this.
  double widest_mistake() const { return tie_width + margin; }

  [[gnu::always_inline]] bool is_zero(double value, const auto& noise) const {
    return std::abs(value) <= tie_width && (value == 0 || std::abs(value) <= noise());
  }

  // Two classes, y = ±1.
  [[gnu::always_inline]] Visit operator()(std::size_t row, double y, double score, const auto& noise) const {
    if (!is_zero(score, [&] { return noise(0); }))
      return {.row = row, .score = score, .mistake = y * score <= margin};
    return {.row = row, .mistake = tie == Tie::mistake || tie == (y > 0 ? Tie::negative : Tie::positive)};
  }

  // Three or more: wrong when another class scores at least as high as its own.
  [[gnu::always_inline]] Visit operator()(std::size_t row, std::size_t own, std::span<const double> scores,
                                          const auto& noise) const {
    const std::size_t rival = highest(scores, own, noise);
    return {row, scores[own], rival, scores[rival], !beats(scores, own, rival, noise)};
  }

  // The first among equals.
  std::size_t highest(std::span<const double> scores, std::size_t except, const auto& noise) const {
    std::size_t best = except == 0 ? 1 : 0;
    for (std::size_t index = best + 1; index < scores.size(); ++index) {
      if (index != except && beats(scores, index, best, noise)) best = index;
    }
    return best;
  }

  // The same, of exact scores.
  std::size_t highest(std::span<const double> scores, std::size_t except) const {
    return highest(scores, except, [](std::size_t) { return 0.0; });
  }

  bool beats(std::span<const double> scores, std::size_t one, std::size_t other, const auto& noise) const {
    const double lead = scores[one] - scores[other];
    return lead > 0 && !is_zero(lead, [&] { return noise(one) + noise(other); });
  }
};

}  // namespace perceptron
