#pragma once

#include <cmath>
#include <cstddef>
#include <span>

#include "perceptron/progress.hpp"

namespace perceptron {

// What counts as a mistake, for training and for a finished model alike.
struct Judge {
  Tie tie = Tie::mistake;
  double tie_width = 0;

  // Two classes, y = ±1.
  Visit operator()(std::size_t row, double y, double score) const {
    if (std::abs(score) > tie_width) return {.row = row, .score = score, .mistake = y * score < 0};
    return {.row = row, .mistake = tie == Tie::mistake || tie == (y > 0 ? Tie::negative : Tie::positive)};
  }

  // Three or more: wrong when another class scores at least as high as its own.
  Visit operator()(std::size_t row, std::size_t own, std::span<const double> scores) const {
    const std::size_t rival = highest(scores, own);
    return {row, scores[own], rival, scores[rival], scores[own] - scores[rival] <= tie_width};
  }

  // The first among equals.
  std::size_t highest(std::span<const double> scores, std::size_t except) const {
    std::size_t best = except == 0 ? 1 : 0;
    for (std::size_t index = best + 1; index < scores.size(); ++index) {
      if (index != except && scores[index] - scores[best] > tie_width) best = index;
    }
    return best;
  }
};

}  // namespace perceptron
