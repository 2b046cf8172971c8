#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "perceptron/model.hpp"
#include "perceptron/problem.hpp"
#include "perceptron/progress.hpp"

namespace perceptron {

class Loop;
struct Tally;

// A run with no limit asks for the verdict after this many updates, and gives up at the cap.
inline constexpr Count updates_before_verdict = 1000;
inline constexpr Count update_cap = 100'000'000;
// Where the run may go round for ever although a separator exists, it gives up sooner.
inline constexpr Count unproven_cap = 100'000;
// On badly scaled columns Widrow-Hoff would take years to settle, and every row it visits is an update.
inline constexpr Count widrow_hoff_cap = 20'000'000;

// The run as it stands, in the units trained in.
struct Step {
  Visit last;  // the latest row visited, scored before any update on it
  double rate = 1;
  std::vector<double> weights;  // and then the bias, class after class; with a kernel, the bias alone
  std::vector<double> alphas;   // under Options::track_alphas: the multiple of each row that is in `weights`
  std::vector<double> mean, deviation;  // under Options::standardize: of each column or term
};

// One training run. The problem must outlive it. Use nothing but error() while it reports one.
class Run {
 public:
  explicit Run(Problem& problem);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run();

  const Error& error() const { return error_; }
  const Progress& progress() const;

  // Resumable: trains until `stop` or the end of the run.
  bool advance(Work& budget, const Stop& stop = {});

  Step step() const;
  // `count` rows as the loop reads them: a value for each term, standardised if that was asked for.
  std::vector<double> trained_rows(std::size_t from, std::size_t count) const;
  // The loop's present weights.
  Model current() const;
  // What the rule returns: the present weights, the pocket's or the average.
  Model model() const;
  // How many rows assess() finds that model() gets wrong under the tie rule.
  std::size_t errors();
  // Resumable: counts them ahead of errors(), which then has nothing left to do.
  bool count_errors(Work& budget);

  // A checkpoint is checkpoint_size() numbers that only restore() can read.
  std::size_t checkpoint_size() const;
  void save(std::span<double> checkpoint) const;
  void restore(std::span<const double> checkpoint);
  static Progress progress_at(std::span<const double> checkpoint);

 private:
  friend class BestFit;
  friend class History;

  Error error_;
  std::unique_ptr<Loop> loop_;
  std::unique_ptr<Tally> errors_;  // of model(), as far as they have been counted
};

}  // namespace perceptron
