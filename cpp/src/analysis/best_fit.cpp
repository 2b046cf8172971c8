#include "perceptron/best_fit.hpp"

#include <algorithm>
#include <utility>

#include "loop.hpp"

namespace perceptron {
namespace {

// Each is under a second. The loop's is enough for raw sonar and for the years 2019 to 2022.
constexpr Work work_for_loop = 1'200'000'000;
constexpr Work work_for_verdict = 3'000'000'000;
// Work is done in portions of this size whatever the budget, so that it always runs out at the same place.
constexpr Work portion = 1 << 18;

// A run with a limit never waits for the verdict, which here has an allowance of its own.
Options with_cap(Options options) {
  options.max_updates = update_cap;
  return options;
}

// Charges a resumable job to an allowance. True once the job is done or the allowance is spent.
bool within(Work& allowance, Work& budget, const auto& job) {
  if (allowance <= 0) return true;
  const Work before = budget;
  const bool is_done = job(budget);
  allowance -= before - budget;
  return is_done;
}

Model separator_of(const Problem& problem) {
  return {.columns = problem.data().columns,
          .classes = problem.data().classes,
          .weights = problem.verdict().weights,
          .bias = problem.verdict().bias,
          .features = problem.options().features,
          .units = problem.options().units};
}

}  // namespace

BestFit::BestFit(const Dataset& data, const Options& options)
    : problem_(data, with_cap(options.without_run())),
      left_for_loop_(work_for_loop),
      left_for_verdict_(work_for_verdict) {
  problem_.left_for_scout_ = work_for_loop;
  if (problem_.error()) stage_ = fail(problem_.error());
}

bool BestFit::advance(Work& budget) {
  while (stage_ != Stage::done) {
    if (budget <= 0) return false;
    Work left = portion;
    stage_ = work_on(left);
    budget -= portion - left;
  }
  return true;
}

// Works on the stage in hand, and returns the one to work on next.
BestFit::Stage BestFit::work_on(Work& budget) {
  const auto measure = [&](Work& work) { return problem_.measure(work); };
  switch (stage_) {
    case Stage::prepare:
      return problem_.prepare(budget) ? start_loop() : stage_;
    case Stage::opening:
      if (!run_opening(budget)) return stage_;
      return progress_.status == Status::running ? Stage::verdict : Stage::count;
    case Stage::verdict:
      return decide(budget);
    case Stage::loop:
      return run_loop(budget, {}) ? Stage::count : stage_;
    case Stage::count:
      return run_->count_errors(budget) ? keep_loop() : stage_;
    case Stage::widen:
      return within(left_for_verdict_, budget, measure) ? Stage::check : stage_;
    case Stage::check:
      return check_separator(budget);
    case Stage::search:
      return search_->advance(budget) ? keep_best() : stage_;
    case Stage::done:
      break;
  }
  return Stage::done;
}

BestFit::Stage BestFit::start_loop() {
  run_ = std::make_unique<Run>(problem_);
  return run_->error() ? fail(run_->error()) : Stage::opening;
}

bool BestFit::run_loop(Work& budget, const Stop& stop) {
  const bool is_done = within(left_for_loop_, budget, [&](Work& work) { return run_->advance(work, stop); });
  progress_ = run_->progress();
  return is_done;
}

// Goes to the end of the epoch at which a run with no limit asks for the verdict.
bool BestFit::run_opening(Work& budget) {
  return run_loop(budget, {.updates = updates_before_verdict}) &&
         run_loop(budget, {.epochs = progress_.epochs});
}

// The verdict's scout is this same loop, so its work counts as the loop's and need not be done again.
BestFit::Stage BestFit::decide(Work& budget) {
  const Work before = problem_.left_for_scout_;
  const bool is_done = within(left_for_verdict_, budget, [&](Work& work) { return problem_.decide(work); });
  left_for_verdict_ += before - problem_.left_for_scout_;
  if (!is_done) return Stage::verdict;
  if (problem_.verdict().answer == Answer::not_separable) return Stage::count;
  left_for_loop_ = std::min(left_for_loop_, problem_.left_for_scout_);
  run_->loop_->follow_scout({});
  return Stage::loop;
}

BestFit::Stage BestFit::keep_loop() {
  if (progress_.status == Status::running) {
    const bool is_hopeless = problem_.verdict().answer == Answer::not_separable;
    progress_.status = is_hopeless ? Status::not_separable : Status::limit;
  }
  result_.value = result_of(*run_);
  result_.value.status = progress_.status;
  run_.reset();
  return result_.value.errors == 0 ? Stage::done : Stage::widen;
}

// Rounding on the way back to the data's units can spoil a separator, so it is tried on every row.
BestFit::Stage BestFit::check_separator(Work& budget) {
  if (problem_.verdict().weights.empty()) return start_search();
  const Dataset& data = problem_.data();
  Model separator = separator_of(problem_);
  const auto row_cost = static_cast<Work>(separator.weights.size() + data.columns);
  const std::size_t count =
      std::min(data.rows() - rows_checked_, static_cast<std::size_t>(budget / row_cost) + 1);
  const auto [assessment, error] = assess(separator, {data.row(rows_checked_), count * data.columns},
                                          data.y.subspan(rows_checked_, count));
  budget -= row_cost * static_cast<Work>(count);
  rows_checked_ += count;
  if (error.fault == Fault::out_of_memory) return fail(error);
  if (error || !assessment.mistakes.empty()) return start_search();
  if (rows_checked_ < data.rows()) return Stage::check;
  replace_model(std::move(separator), 0, Source::separator);
  return Stage::done;
}

BestFit::Stage BestFit::start_search() {
  search_ = std::make_unique<BestSearch>(problem_.data(), problem_.options());
  return Stage::search;
}

BestFit::Stage BestFit::keep_best() {
  const auto& [best, error] = search_->result();
  if (error.fault == Fault::out_of_memory) return fail(error);
  // The search overflows on columns too narrow to standardise. The loop's model is then the best at hand.
  if (error || best.errors > result_.value.errors) return Stage::done;
  replace_model(best.model, best.errors, Source::best);
  result_.value.proven = best.proven;
  return Stage::done;
}

void BestFit::replace_model(Model model, std::size_t errors, Source source) {
  Trained& trained = result_.value;
  trained.last = {std::exchange(trained.model, std::move(model)), std::exchange(trained.errors, errors)};
  trained.source = source;
}

BestFit::Stage BestFit::fail(const Error& error) {
  result_.error = error;
  return Stage::done;
}

}  // namespace perceptron
