#include "training/trainer.hpp"

#include <algorithm>

#include "perceptron/run.hpp"
#include "training/dual_learner.hpp"
#include "training/plane_learner.hpp"

namespace perceptron {
namespace {

// The loop looks at its budget about this often.
constexpr Work work_at_once = 1 << 16;

}  // namespace

// The heart of it: go through the rows, and on each mistake, w += rate·y·x and b += rate·y.
void Trainer::visit_rows(Trainable auto&& model, const int* order, std::size_t end, int most_updates) {
  Progress& progress = place.progress;
  const Count visits_before = progress.visits - static_cast<Count>(progress.position);
  const bool learns_from_every_row = problem.options().rule == Rule::widrow_hoff;
  const bool is_plain = problem.options().rule == Rule::perceptron && !problem.options().track_alphas;
  const double rate = space.step;
  std::size_t position = progress.position;
  int updates = 0;
  int mistakes = 0;
  Visit visit;

  while (position < end) {
    // Rows that are surely right are skipped, but never the last, whose score a stepper shows.
    if (!learns_from_every_row) position = model.next_suspect(order, position, end - 1);
    visit = model.visit(row_at(order, position++));
    mistakes += visit.mistake;
    if (visit.mistake && is_plain) {
      model.update(visit, rate);
      if (++updates == most_updates) break;
    } else if (visit.mistake || learns_from_every_row) {
      updates += rules.learn(model, visit, visits_before + static_cast<Count>(position) - 1, progress.status);
      if (updates == most_updates || progress.status != Status::running) break;
    } else if (visit.score == 0) {
      progress.met_tie = true;
    }
  }
  progress.mistakes += mistakes;
  place.last = visit;
  progress.position = position;
  progress.visits = visits_before + static_cast<Count>(position);
  progress.updates += updates;
  place.awaits_tally = updates > 0 && problem.options().rule == Rule::pocket;
}

void Trainer::visit_stretch(const int* order, std::size_t end, int most_updates) {
  const Count epoch = place.progress.epochs;
  if (kind == LearnerKind::dual) {
    visit_rows(static_cast<DualLearner&>(*learner), order, end, most_updates);
  } else if (kind == LearnerKind::plane && epoch > 0) {
    visit_rows(static_cast<PlaneLearner&>(*learner).scan(order, epoch, end), order, end,
               std::min(most_updates, PlaneScan::most_updates));
  } else {
    visit_rows(static_cast<PrimalLearner&>(*learner), order, end, most_updates);
  }
}

bool Trainer::advance(Work& budget, const Stop& stop) {
  Progress& progress = place.progress;
  const auto picks = static_cast<Count>(problem.options().picks.size());
  if (!learner->prepare(budget)) return false;
  for (;;) {
    if (place.awaits_tally && !fill_pocket(budget)) return false;
    if (progress.status != Status::running || stop.is_reached(progress)) return true;
    if (budget <= 0) return false;
    if (place.awaits_verdict) {
      if (!heed_verdict(budget)) return false;
    } else if (progress.visits < picks) {
      visit_pick();
      budget -= learner->update_cost;
    } else if (progress.position == space.data.rows()) {
      end_scan();
    } else {
      scan_on(budget, stop);
    }
    if (progress.updates >= max_updates_ && progress.status == Status::running)
      progress.status = Status::limit;
  }
}

void Trainer::visit_pick() {
  Progress& progress = place.progress;
  const int* pick = &problem.options().picks[static_cast<std::size_t>(progress.visits)];
  visit_stretch(pick, 1, 1);
  progress.position = 0;
}

void Trainer::scan_on(Work& budget, const Stop& stop) {
  Progress& progress = place.progress;
  if (progress.epochs == progress.epochs_ended) {
    ++progress.epochs;
    progress.mistakes_before_scan = progress.mistakes;
    progress.met_tie = false;
  }
  const std::size_t from = progress.position;
  const Count updates_before = progress.updates;
  // A random search usually ends early, so its shuffle is drawn a little at a time.
  const bool is_search = problem.options().order == Order::random;
  const std::size_t reach =
      std::min({space.data.rows() - from, rows_at_once_, is_search ? from + 8 : rows_at_once_});
  const std::size_t end = from + static_cast<std::size_t>(std::min<Count>(static_cast<Count>(reach),
                                                                          stop.visits - progress.visits));
  const auto most_updates =
      static_cast<int>(std::min(updates_at_once_, std::min(stop.updates, max_updates_) - updates_before));
  visit_stretch(order_.rows(progress.epochs, end), end, most_updates);
  budget -= 40 + row_cost_ * static_cast<Work>(progress.position - from) +
            learner->update_cost * (progress.updates - updates_before);
  if (restarts_ && progress.updates > updates_before) progress.position = space.data.rows();
}

void Trainer::end_scan() {
  Progress& progress = place.progress;
  const Options& options = problem.options();
  progress.position = 0;
  ++progress.epochs_ended;
  rules.end_scan(progress);
  if (progress.status != Status::running) return;

  const bool seeks_a_separator = options.rule != Rule::widrow_hoff;
  if (seeks_a_separator && progress.mistakes == progress.mistakes_before_scan) {
    progress.status =
        progress.met_tie && options.tie == Tie::correct ? Status::on_boundary : Status::converged;
  } else if (progress.epochs >= options.max_epochs.value_or(Stop::never)) {
    progress.status = Status::limit;
  } else if (seeks_a_separator && !options.has_limit() && !place.asked_verdict) {
    place.awaits_verdict = progress.updates >= updates_before_verdict;
  }
}

bool Trainer::fill_pocket(Work& budget) {
  if (!rules.keep_if_better(place.tally, budget)) return false;
  place.tally = {};
  place.awaits_tally = false;
  return true;
}

bool Trainer::heed_verdict(Work& budget) {
  if (!problem.decide(budget)) return false;
  place.awaits_verdict = false;
  place.asked_verdict = true;
  if (problem.verdict().answer == Answer::not_separable) place.progress.status = Status::not_separable;
  return true;
}

Trainer::Trainer(Problem& to_solve, const Space& prepared)
    : problem(to_solve),
      space(prepared),
      kind(choose_learner(space, problem.options())),
      learner(make_learner(kind, space, problem.options().kernel)),
      rules(problem.options(), space, *learner),
      order_(problem.options(), space.data.rows()) {
  const Options& options = problem.options();
  place.awaits_tally = options.rule == Rule::pocket;
  restarts_ = options.order == Order::restart || options.order == Order::random;
  const Count cap = options.rule == Rule::widrow_hoff ? widrow_hoff_cap : update_cap;
  max_updates_ = options.has_limit() ? options.max_updates.value_or(Stop::never) : cap;
  // The batch rule adds rows up without counting an update.
  row_cost_ = options.rule == Rule::batch ? learner->update_cost : learner->visit_cost;
  rows_at_once_ = static_cast<std::size_t>(work_at_once / row_cost_ + 1);
  updates_at_once_ = restarts_ || options.rule == Rule::pocket ? 1 : work_at_once / learner->update_cost + 1;
}

}  // namespace perceptron
