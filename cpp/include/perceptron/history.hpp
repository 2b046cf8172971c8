#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/run.hpp"

namespace perceptron {

// Takes a run to any place in it, in bounded memory, by replaying from the nearest checkpoint.
class History {
 public:
  // The run must be at its start, be free of errors, and outlive the history.
  explicit History(Run& run);

  const Error& error() const { return error_; }

  // Resumable: trains on from the furthest place reached, to the end of the run.
  // With no budget it only takes the run back to that place.
  bool extend(Work& budget);
  // Resumable: takes the run to `stop`, or to its end if that comes first.
  bool seek(Work& budget, const Stop& stop);

  std::size_t bytes() const { return (checkpoints_.capacity() + frontier_.capacity()) * sizeof(double); }

 private:
  std::size_t count() const { return checkpoints_.size() / frontier_.size(); }
  std::span<double> checkpoint(std::size_t index);
  void record();
  void go_to_checkpoint_before(const Stop& stop);

  Run& run_;
  Error error_;
  std::vector<double> checkpoints_;
  std::vector<double> frontier_;
  bool at_frontier_ = true;
  std::optional<Stop> sought_;  // by the latest seek, which may be under way
  Work interval_;
  Work since_checkpoint_ = 0;
};

}  // namespace perceptron
