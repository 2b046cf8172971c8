#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "perceptron/problem.hpp"
#include "rules/rule.hpp"
#include "scan/choose_scan.hpp"
#include "visit_order.hpp"

namespace perceptron {

// The training loop. Every rule, order and model goes through it, whether stepping or running to the end.
class Loop {
 public:
  // Where the loop stands. It can pause between any two rows, and go on from here.
  struct Place {
    Progress progress;
    Visit last;
    bool awaits_review = false;  // of the weights, by the rule
    bool awaits_verdict = false;
    bool asked_verdict = false;
  };

  // `options` are the problem's, but for the limits.
  Loop(Problem& problem, const Options& options, const Space& space, const RuleDefinition& definition);

  // Whether it takes over what the verdict's scout has run, and so saves running that again.
  bool follows_scout = true;

  // Resumable: trains until `stop` or the end of the run.
  bool advance(Work& budget, const Stop& stop);
  // Goes to the scout's place, if that lies ahead on this very run and short of `stop`.
  void follow_scout(const Stop& stop);

  const Problem& problem() const { return problem_; }
  const Space& space() const { return space_; }
  const Place& place() const { return place_; }
  const LearningRule& rule() const { return *rule_; }
  const std::vector<double>& alphas() const { return alphas_; }
  Learner& learner() const { return *scanned_.learner; }
  Scan& scan() const { return *scanned_.scan; }

  // All that a checkpoint holds, the place first. After writing to it, let the scan catch up.
  SavedParts saved();

 private:
  // What came of a stretch.
  struct Walk {
    std::size_t position;
    int mistakes = 0;
    int updates = 0;
  };

  template <class ScanType>
  void train(Work& budget, const Stop& stop);
  std::optional<double> ask_rule(Visit visit, std::size_t position);
  void end_epoch();
  Stretch next_stretch(const Stop& stop);
  void end_stretch(Walk walk, Work& budget);
  bool may_go_on(Work& budget, const Stop& stop);
  bool has_arrived(const Stop& stop) const;
  bool heed_verdict(Work& budget, const Stop& stop);
  void heed_update_limit();
  bool is_picking() const { return place_.progress.visits < picks_; }

  Problem& problem_;
  const Options& options_;
  const Space& space_;
  const RuleDefinition& definition_;
  ScannedLearner scanned_;
  std::unique_ptr<LearningRule> rule_;
  VisitOrder order_;
  Place place_;
  std::vector<double> alphas_;  // empty unless tracked

  Count picks_;
  bool restarts_;  // an epoch ends at its first update
  Count max_updates_;
  Work row_cost_;
  std::size_t rows_at_once_;
  Count updates_at_once_;
};

}  // namespace perceptron
