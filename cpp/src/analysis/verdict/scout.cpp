#include "analysis/verdict/scout.hpp"

#include <algorithm>

#include "analysis/verdict/separability.hpp"
#include "models/read_model.hpp"

namespace perceptron {
namespace {

// In fewer, Wolfe's method takes no longer than a few dozen epochs.
constexpr std::size_t fewest_dimensions = 64;
// Turns are this long whatever the budget, so that the same side always wins.
constexpr Work turn = 1 << 18;

}  // namespace

bool Scout::suits(const Problem& problem) {
  const Options& options = problem.options();
  const Dataset& data = problem.features();
  return !options.kernel && !options.may_miss_separator() && !traits_of(options.rule).learns_from_every_row &&
         (data.columns + 1) * scores_per_row(data.classes) >= fewest_dimensions;
}

Scout::Scout(Problem& problem, const Space& space, Work& allowance)
    : problem_(problem), space_(space), allowance_(allowance), options_(problem.options()) {
  // With a limit it does not wait for the verdict itself.
  options_.max_epochs = options_.epochs = std::nullopt;
  options_.max_updates = update_cap;
}

bool Scout::race(Separability& wolfe, Work& budget) {
  while (!is_over()) {
    if (budget <= 0) return false;
    Work left = turn;
    if (!has_wolfe_ended_ && (owed_to_wolfe_ > 0 || stage_ == Stage::done)) {
      has_wolfe_ended_ = wolfe.decide(left);
      owed_to_wolfe_ -= turn - left;
    } else {
      stage_ = work_on(left);
    }
    budget -= turn - left;
  }
  return true;
}

bool Scout::is_over() const {
  if (verdict_.answer == Answer::separable) return true;
  if (!has_wolfe_ended_) return false;
  return problem_.verdict().answer != Answer::too_large || stage_ == Stage::done ||
         (stage_ == Stage::run && !is_promising_);
}

// Works on the stage in hand, and returns the one to work on next.
Scout::Stage Scout::work_on(Work& budget) {
  if (stage_ == Stage::prepare) return problem_.prepare(budget) ? start() : stage_;
  return stage_ == Stage::run ? run(budget) : check(budget);
}

Scout::Stage Scout::start() {
  if (problem_.training_error(options_)) return Stage::done;
  loop_ = std::make_unique<Loop>(problem_, options_, space_, definition_of(options_.rule));
  return Stage::run;
}

Scout::Stage Scout::run(Work& budget) {
  const Work before = budget;
  const Count next_review = std::max(2 * reviewed_.visits, static_cast<Count>(space_.data.rows()));
  const bool has_arrived = loop_->advance(budget, {.visits = next_review});
  const Work spent = before - budget;
  allowance_ -= spent;
  owed_to_wolfe_ += is_promising_ ? spent / 16 : 2 * spent;
  if (has_arrived && loop_->place().progress.status != Status::running) return begin_check();
  if (has_arrived) review();
  return allowance_ > 0 ? Stage::run : Stage::done;
}

// Each time the run has doubled in length. Where no separator exists, mistakes soon stop growing rarer.
void Scout::review() {
  const Progress& now = loop_->place().progress;
  const double rate = static_cast<double>(now.mistakes - reviewed_.mistakes) /
                      static_cast<double>(now.visits - reviewed_.visits);
  is_promising_ = rate < 0.9 * mistake_rate_;
  mistake_rate_ = rate;
  reviewed_ = now;
}

// The weights must pass the test that Wolfe's do: every row clear of them by more than rounding.
Scout::Stage Scout::begin_check() {
  const Learner& learner = loop_->learner();
  model_ = read_model(problem_, space_, learner.weights(learner.state), 1);
  cloud_.data = problem_.features();
  cloud_.kind = space_.outputs > 1 ? Cloud::Kind::kesler : Cloud::Kind::signed_rows;
  cloud_.largest = std::max(problem_.largest_, 1.0);
  cloud_.constant = 1;
  cloud_.factor.assign(cloud_.data.columns, 1);
  cloud_.offset.resize(cloud_.data.columns);
  for (std::size_t output = 0; output < space_.outputs; ++output) {
    const double* weights = &model_.weights[output * cloud_.data.columns];
    direction_.insert(direction_.end(), weights, weights + cloud_.data.columns);
    direction_.push_back(model_.bias[output]);
  }
  return Stage::check;
}

Scout::Stage Scout::check(Work& budget) {
  const std::size_t count = std::min(cloud_.size() - surveyed_, std::size_t{turn} / direction_.size() + 16);
  cloud_.survey(direction_, surveyed_, surveyed_ + count, survey_);
  surveyed_ += count;
  budget -= static_cast<Work>(count * direction_.size());
  if (!survey_.is_clear) return Stage::done;
  if (surveyed_ < cloud_.size()) return Stage::check;
  verdict_.answer = Answer::separable;
  verdict_.weights = std::move(model_.weights);
  verdict_.bias = std::move(model_.bias);
  return Stage::done;
}

}  // namespace perceptron
