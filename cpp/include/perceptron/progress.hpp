#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "perceptron/options.hpp"

namespace perceptron {

enum class Status : std::uint8_t { running, converged, on_boundary, limit, not_separable, settled, diverged };

// One look at one row.
struct Visit {
  std::size_t row = 0;
  double score = 0;       // of three or more classes: the row's own class's
  std::size_t rival = 0;  // of three or more classes: the highest other
  double rival_score = 0;
  bool mistake = false;
};

// Where a run stands.
struct Progress {
  Status status = Status::running;
  Count updates = 0;
  Count epochs = 0;  // scans begun
  Count epochs_ended = 0;
  Count visits = 0;
  Count mistakes = 0;  // met on those visits
  Count mistakes_before_scan = 0;
  std::size_t position = 0;  // in the scan
  bool met_tie = false;      // in the scan
};

// A place in a run: the first moment at which any of these counts is reached.
struct Stop {
  static constexpr Count never = std::numeric_limits<Count>::max();
  Count updates = never;
  Count epochs = never;  // ended
  Count visits = never;

  bool operator==(const Stop&) const = default;
  bool is_reached(const Progress& progress) const {
    return progress.updates >= updates || progress.epochs_ended >= epochs || progress.visits >= visits;
  }
};

}  // namespace perceptron
