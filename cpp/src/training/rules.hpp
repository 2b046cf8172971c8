#pragma once

#include <cstddef>
#include <vector>

#include "training/learner.hpp"

namespace perceptron {

// What each rule does with a row, and what it remembers beside the learner's state.
class Rules {
 public:
  Rules(const Options& options, const Space& space, Learner& learner);

  // Pocket: the best state so far, then its errors. Averaged: the updates, each times the visits before it.
  // Batch: the scan's updates so far. Widrow-Hoff: the state when the scan began.
  std::vector<double> memory;
  std::vector<double> alphas;

  // Acts on a mistake, or under Widrow-Hoff on any row. Returns whether the weights were updated.
  bool learn(const Visit& visit, Progress& progress);
  // Counts the batch rule's update, and finds out whether Widrow-Hoff has settled.
  void end_scan(Progress& progress);

  // The state that the rule returns, `divisor` times over so that integers stay integers.
  std::vector<double> answer(const Progress& progress, double& divisor) const;

 private:
  void keep_if_better();

  Rule rule_;
  const Space& space_;
  Learner& learner_;
  double runaway_error_;
};

}  // namespace perceptron
