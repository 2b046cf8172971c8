#pragma once

#include <memory>

#include "analysis/verdict/cloud.hpp"
#include "loop.hpp"

namespace perceptron {

// The problem's own run, sent ahead while Wolfe's method works. In many dimensions a run that converges
// proves "yes" long before that method does. Its arguments must outlive it.
class Scout {
 public:
  // Whether the run is sure to converge if it can, in a space large enough for that to save time.
  static bool suits(const Problem& problem);

  // `allowance` is the work that the run may take in all, and is charged for it.
  Scout(Problem& problem, const Space& space, Work& allowance);

  // Resumable: takes turns with Wolfe's method until one has the answer or both have given up.
  bool race(Separability& wolfe, Work& budget);

  // `separable` with the run's weights, once they have been checked on every row.
  const Verdict& verdict() const { return verdict_; }
  // As far as it has come, or null.
  Loop* loop() const { return loop_.get(); }

 private:
  enum class Stage : std::uint8_t { prepare, run, check, done };

  bool is_over() const;
  Stage work_on(Work& budget);
  Stage start();
  Stage run(Work& budget);
  void review();
  Stage begin_check();
  Stage check(Work& budget);

  Problem& problem_;
  const Space& space_;
  Work& allowance_;
  Options options_;
  std::unique_ptr<Loop> loop_;
  Stage stage_ = Stage::prepare;

  Work owed_to_wolfe_ = 1;
  bool has_wolfe_ended_ = false;
  Progress reviewed_;
  double mistake_rate_ = 2;  // per visit, between the last two reviews
  bool is_promising_ = true;

  Model model_;
  std::vector<double> direction_;
  Cloud cloud_;
  Survey survey_;
  std::size_t surveyed_ = 0;
  Verdict verdict_;
};

}  // namespace perceptron
