#include "perceptron/best_search.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/best_line/best_line.hpp"

namespace perceptron {
namespace {

// Stored scenes show the line that these sizes lead to.
constexpr Count quick_updates = 300;
constexpr Count most_updates = 30'000;
constexpr Count most_averaged_epochs = 20;
constexpr double work_allowed = 1e9;

// How many passes over the rows this share of the allowed work pays for; at least one.
Count affordable_passes(const Dataset& data, double share) {
  const double pass = static_cast<double>(data.rows()) * static_cast<double>(data.columns + 8) *
                      (static_cast<double>(data.classes) - 1);
  return static_cast<Count>(std::ceil(std::ceil(work_allowed / std::max(pass, 1.0)) / share));
}

std::vector<Options> plan_runs(const Dataset& data, const Options& options, Effort effort) {
  Options space = options.without_run();
  // Outside a kernel, standardising changes which lines the search meets, and not which exist.
  // A fixed bias, though, belongs to the units that it was given in.
  space.standardize |= !space.kernel && !space.fixed_bias;

  Options pocket = space;
  pocket.rule = Rule::pocket;
  pocket.order = Order::random;
  pocket.max_updates = std::min(quick_updates, affordable_passes(data, 20));
  std::vector<Options> plan{pocket};
  if (effort == Effort::quick) return plan;

  // On many noisy rows an average comes much nearer the best than a pocket does.
  if (!space.kernel) {
    Options& averaged = plan.emplace_back(space);
    averaged.rule = Rule::averaged;
    averaged.order = Order::shuffle;
    averaged.max_epochs = std::min(most_averaged_epochs, affordable_passes(data, 40));
  }
  pocket.max_updates =
      std::min({most_updates, 20 * static_cast<Count>(data.rows()) + 1000, affordable_passes(data, 1)});
  plan.push_back(pocket);
  return plan;
}

}  // namespace

BestSearch::BestSearch(const Dataset& data, const Options& options, Effort effort)
    : data_(data), plan_(plan_runs(data, options, effort)) {
  // Bad input is left for the first run to report.
  if (effort == Effort::thorough && BestLine::applies(data, options) && !Problem(data, plan_[0]).error())
    exact_ = std::make_unique<BestLine>(data, options);
}

BestSearch::~BestSearch() = default;

bool BestSearch::advance(Work& budget) {
  if (exact_) {
    if (!exact_->advance(budget)) return false;
    if (const std::optional<Trained>& best = exact_->result()) {
      result_.value = *best;
      plan_.clear();
    }
    exact_.reset();
  }
  for (; runs_done_ < plan_.size() && !result_.error; ++runs_done_) {
    if (!finish_run(budget)) return false;
    result_.error = run_->error();
    if (!result_.error && (runs_done_ == 0 || run_->errors() < result_.value.errors)) {
      result_.value = result_of(*run_);
      result_.value.source = Source::best;
    }
    run_.reset();
    problem_.reset();
  }
  return true;
}

bool BestSearch::finish_run(Work& budget) {
  if (!problem_) problem_ = std::make_unique<Problem>(data_, plan_[runs_done_]);
  if (!problem_->error() && !problem_->prepare(budget)) return false;
  if (!run_) run_ = std::make_unique<Run>(*problem_);
  return run_->error() || (run_->advance(budget) && run_->count_errors(budget));
}

}  // namespace perceptron
