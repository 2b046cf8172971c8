#pragma once

#include <memory>

#include "perceptron/problem.hpp"
#include "perceptron/progress.hpp"
#include "training/learner.hpp"
#include "training/rules.hpp"
#include "training/visit_order.hpp"

namespace perceptron {

// The training loop. Every rule, order and model goes through it, whether stepping or running to the end.
class Trainer {
 public:
  // `space` is kept; see prepare_space().
  Trainer(Problem& to_solve, Space&& prepared);

  bool advance(Work& budget, const Stop& stop);

  Problem& problem;
  const Space space;
  std::unique_ptr<Learner> learner;
  Rules rules;

  // With the learner's state and the rules' memory, this is all that a checkpoint holds.
  struct Place {
    Progress progress;
    Visit last;
    bool last_was_skipped = false;  // so `last` has a row and no score
    bool awaits_verdict = false;
    bool asked_verdict = false;
  } place;

 private:
  template <class Model>
  void visit_rows(Model& model, const int* order, std::size_t end, Count update_limit);
  void visit_pick();
  void scan_on(Work& budget, const Stop& stop);
  void end_scan();
  bool heed_verdict(Work& budget);

  VisitOrder order_;
  bool is_plain_;
  bool is_plane_;
  bool restarts_;
  Count max_updates_;
  std::size_t rows_at_once_;
  Count updates_at_once_;
};

}  // namespace perceptron
