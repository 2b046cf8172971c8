#pragma once

#include <memory>

#include "perceptron/problem.hpp"
#include "perceptron/progress.hpp"
#include "training/choose_learner.hpp"
#include "training/rules.hpp"
#include "training/visit_order.hpp"

namespace perceptron {

// The training loop. Every rule, order and model goes through it, whether stepping or running to the end.
class Trainer {
 public:
  Trainer(Problem& to_solve, const Space& prepared);

  bool advance(Work& budget, const Stop& stop);

  Problem& problem;
  const Space& space;
  const LearnerKind kind;
  std::unique_ptr<Learner> learner;
  Rules rules;
  Tally errors;  // of the rule's answer, as far as Run has counted them

  // With the learner's state and the rules' memory, this is all that a checkpoint holds.
  struct Place {
    Progress progress;
    Visit last;
    Tally tally;  // the pocket's, of the present weights
    bool awaits_tally = false;
    bool awaits_verdict = false;
    bool asked_verdict = false;
  } place;

 private:
  void visit_stretch(const int* order, std::size_t end, int most_updates);
  void visit_rows(Trainable auto&& model, const int* order, std::size_t end, int most_updates);
  void visit_pick();
  void scan_on(Work& budget, const Stop& stop);
  void end_scan();
  bool fill_pocket(Work& budget);
  bool heed_verdict(Work& budget);

  VisitOrder order_;
  bool restarts_;
  Count max_updates_;
  Work row_cost_;
  std::size_t rows_at_once_;
  Count updates_at_once_;
};

}  // namespace perceptron
