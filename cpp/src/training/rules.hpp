#pragma once

#include <cmath>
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
  [[gnu::always_inline]] bool learn(Trainable auto& model, const Visit& visit, Count earlier_visits,
                                    Status& status) {
    double amount = space_.step;
    if (rule_ == Rule::widrow_hoff) {
      // rate·(y − score)·x, written as a multiple of y·x.
      const double error = 1 - space_.data.sign(visit.row) * visit.score;
      if (std::abs(error) > runaway_error_) {
        status = Status::diverged;
        return false;
      }
      amount *= error;
    }
    if (!alphas.empty()) alphas[visit.row] += amount;
    if (rule_ == Rule::averaged || rule_ == Rule::batch) {
      model.add_to(memory, visit,
                   rule_ == Rule::batch ? amount : amount * static_cast<double>(earlier_visits));
      if (rule_ == Rule::batch) return false;
    }
    model.update(visit, amount);
    return true;
  }

  // Resumable: counts the present weights' errors, and pockets the weights if they are the best so far.
  bool keep_if_better(Tally& tally, Work& budget);
  // Counts the batch rule's update, and finds out whether Widrow-Hoff has settled.
  void end_scan(Progress& progress);

  // The state that the rule returns, `divisor` times over so that integers stay integers.
  std::vector<double> answer(const Progress& progress, double& divisor) const;

 private:
  Rule rule_;
  const Space& space_;
  Learner& learner_;
  double runaway_error_;
};

}  // namespace perceptron
