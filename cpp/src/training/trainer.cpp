#include "training/trainer.hpp"

#include <algorithm>
#include <utility>

#include "perceptron/run.hpp"
#include "training/choose_learner.hpp"
#include "training/plane_learner.hpp"

namespace perceptron {
namespace {

// The loop looks at its budget about this often.
constexpr Work work_at_once = 1 << 16;

}  // namespace

// The heart of it: go through the rows, and on each mistake, w += rate·y·x and b += rate·y.
// It is a template only so that the two-column learner can be inlined.
template <class Model>
void Trainer::visit_rows(Model& model, const int* order, std::size_t end, Count update_limit) {
  Progress& progress = place.progress;
  const Count visits_before = progress.visits - static_cast<Count>(progress.position);
  const bool learns_from_every_row = problem.options().rule == Rule::widrow_hoff;
  const double rate = space.step;
  std::size_t position = progress.position;
  place.last_was_skipped = false;

  while (position < end && progress.updates < update_limit) {
    position = model.next_suspect(order, position, end);
    if (position == end) {
      place.last = {.row = row_at(order, end - 1)};
      place.last_was_skipped = true;
      break;
    }
    const Visit visit = place.last = model.visit(row_at(order, position++));
    if (visit.mistake) {
      ++progress.mistakes;
    } else if (!learns_from_every_row) {
      progress.met_tie |= visit.score == 0;
      continue;
    }
    if (is_plain_) {
      model.update(visit, rate);
      ++progress.updates;
    } else {
      progress.visits = visits_before + static_cast<Count>(position);
      if (rules.learn(visit, progress)) ++progress.updates;
      if (progress.status != Status::running) break;
    }
  }
  progress.position = position;
  progress.visits = visits_before + static_cast<Count>(position);
}

bool Trainer::advance(Work& budget, const Stop& stop) {
  Progress& progress = place.progress;
  const auto picks = static_cast<Count>(problem.options().picks.size());
  while (progress.status == Status::running && !stop.is_reached(progress)) {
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
  return true;
}

void Trainer::visit_pick() {
  Progress& progress = place.progress;
  const int* pick = &problem.options().picks[static_cast<std::size_t>(progress.visits)];
  visit_rows(*learner, pick, 1, Stop::never);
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
  const Count update_limit = std::min({updates_before + updates_at_once_, stop.updates, max_updates_});
  const int* order = order_.rows(progress.epochs, end);
  if (is_plane_) {
    visit_rows(static_cast<PlaneLearner&>(*learner), order, end, update_limit);
  } else {
    visit_rows(*learner, order, end, update_limit);
  }
  budget -= 40 + learner->visit_cost * static_cast<Work>(progress.position - from) +
            learner->update_cost * (progress.updates - updates_before);
  if (restarts_ && progress.updates > updates_before) progress.position = space.data.rows();
}

void Trainer::end_scan() {
  Progress& progress = place.progress;
  const Options& options = problem.options();
  progress.position = 0;
  ++progress.epochs_ended;
  if (!is_plain_) rules.end_scan(progress);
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

bool Trainer::heed_verdict(Work& budget) {
  if (!problem.decide(budget)) return false;
  place.awaits_verdict = false;
  place.asked_verdict = true;
  if (problem.verdict().answer == Answer::not_separable) place.progress.status = Status::not_separable;
  return true;
}

Trainer::Trainer(Problem& to_solve, Space&& prepared)
    : problem(to_solve),
      space(std::move(prepared)),
      learner(make_learner(space, problem.options())),
      rules(problem.options(), space, *learner),
      order_(problem.options(), space.data.rows()) {
  const Options& options = problem.options();
  is_plain_ = options.rule == Rule::perceptron && !options.track_alphas;
  is_plane_ = choose_learner(space, options) == LearnerKind::plane;
  restarts_ = options.order == Order::restart || options.order == Order::random;
  max_updates_ = options.has_limit() ? options.max_updates.value_or(Stop::never) : update_cap;
  // The batch rule adds rows up without counting an update.
  const Work row_cost = options.rule == Rule::batch ? learner->update_cost : learner->visit_cost;
  learner->visit_cost = row_cost;
  rows_at_once_ = static_cast<std::size_t>(work_at_once / row_cost + 1);
  updates_at_once_ = restarts_ ? 1 : work_at_once / learner->update_cost + 1;
}

}  // namespace perceptron
