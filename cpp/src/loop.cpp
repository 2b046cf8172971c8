#include "loop.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/verdict/scout.hpp"
#include "scan/class_scan.hpp"
#include "scan/coarse_scan.hpp"
#include "scan/dual_scan.hpp"
#include "scan/narrow_scan.hpp"
#include "scan/plane_scan.hpp"

namespace perceptron {

// The perceptron: epoch after epoch, go through the rows, and on each mistake, w += rate·y·x and b += rate·y.
// The counters live in `place_`, so a loop that has paused goes on where it was.
template <class ScanType>
void Loop::train(Work& budget, const Stop& stop) {
  auto& scan = static_cast<ScanType&>(*scanned_.scan);
  auto& learner = scan.learner;
  const RuleTraits traits = definition_.traits;
  const bool is_textbook = definition_.is_textbook && alphas_.empty();
  const double rate = space_.step;

  while (may_go_on(budget, stop)) {                          // Each epoch,
    while (place_.progress.position < space_.data.rows()) {  // in stretches between which it may pause:
      const Stretch stretch = next_stretch(stop);
      auto suspects = scan.over(stretch);
      Walk walk{place_.progress.position};
      Visit visit;

      while (walk.position < stretch.end) {  // Each row.
        // Rows that are surely right are skipped, but never the last, whose score a stepper shows.
        const std::size_t position = suspects.next(walk.position, stretch.end - 1);
        walk.position = position + 1;
        visit = learner.visit(row_at(stretch.order, position));
        walk.mistakes += visit.mistake;

        if (visit.mistake || traits.learns_from_every_row) {  // A mistake: y·(w·x + b) ≤ 0.
          const std::optional<double> amount = is_textbook ? rate : ask_rule(visit, position);
          if (!amount) break;
          if (traits.updates_once_per_epoch) continue;
          learner.add_to(learner.state, visit, *amount);  // The update: w += amount·y·x, b += amount·y.
          suspects.follow(visit);
          if (++walk.updates == stretch.most_updates) break;
        } else if (visit.score == 0) {
          place_.progress.met_tie = true;
        }
      }

      place_.last = visit;
      end_stretch(walk, budget);
      if (!may_go_on(budget, stop)) return;
    }
    end_epoch();
  }
}

// An epoch with no mistake ends the run, unless it is to make so many passes whatever comes.
void Loop::end_epoch() {
  Progress& progress = place_.progress;
  progress.position = 0;
  ++progress.epochs_ended;
  rule_->on_epoch_end(progress);
  const bool must_go_on = progress.epochs < options_.epochs.value_or(0);
  if (must_go_on) progress.status = Status::running;
  if (progress.status != Status::running) return;

  const bool can_converge = !definition_.traits.learns_from_every_row && !must_go_on;
  if (can_converge && progress.mistakes == progress.mistakes_before_scan) {
    progress.status =
        progress.met_tie && options_.tie == Tie::correct ? Status::on_boundary : Status::converged;
  } else if (progress.epochs >= options_.epochs.value_or(options_.max_epochs.value_or(Stop::never))) {
    progress.status = Status::limit;
  } else if (can_converge && !options_.has_limit() && !place_.asked_verdict) {
    place_.awaits_verdict = progress.updates >= updates_before_verdict;
  }
  heed_update_limit();
}

// The multiple of y·x that the rule adds for this visit, or nothing if the run has diverged.
[[gnu::always_inline]] inline std::optional<double> Loop::ask_rule(Visit visit, std::size_t position) {
  Progress& progress = place_.progress;
  const Count earlier_visits = progress.visits + static_cast<Count>(position - progress.position);
  const std::optional<double> amount = rule_->on_visit(visit, earlier_visits);
  if (!amount) {
    progress.status = Status::diverged;
  } else if (!alphas_.empty()) {
    alphas_[visit.row] += *amount;
  }
  return amount;
}

// A picked row, while there is one; else as many of the epoch's rows as fit before the next chance to pause.
[[gnu::always_inline]] inline Stretch Loop::next_stretch(const Stop& stop) {
  Progress& progress = place_.progress;
  if (is_picking()) return order_.pick(progress.visits);
  if (progress.epochs == progress.epochs_ended) {
    ++progress.epochs;
    progress.mistakes_before_scan = progress.mistakes;
    progress.met_tie = false;
  }
  const std::size_t from = progress.position;
  // A random search usually ends early, so its shuffle is drawn a little at a time.
  const std::size_t wanted =
      options_.order == Order::random ? std::min(from + 8, rows_at_once_) : rows_at_once_;
  const auto rows = static_cast<Count>(std::min(wanted, space_.data.rows() - from));
  const std::size_t end = from + static_cast<std::size_t>(std::min(rows, stop.visits - progress.visits));
  const Count updates_left = std::min(stop.updates, max_updates_) - progress.updates;
  return order_.stretch(progress.epochs, end, static_cast<int>(std::min(updates_at_once_, updates_left)));
}

[[gnu::always_inline]] inline void Loop::end_stretch(Walk walk, Work& budget) {
  Progress& progress = place_.progress;
  const auto visits = static_cast<Count>(walk.position - progress.position);
  if (is_picking()) {
    budget -= learner().update_cost;
  } else {
    budget -= 40 + row_cost_ * visits + learner().update_cost * walk.updates;
    progress.position = restarts_ && walk.updates > 0 ? space_.data.rows() : walk.position;
  }
  budget -= std::exchange(learner().uncharged_work, 0);
  progress.visits += visits;
  progress.mistakes += walk.mistakes;
  progress.updates += walk.updates;
  place_.awaits_review = definition_.reviews_weights && walk.updates > 0;
  heed_update_limit();
}

// Does whatever the loop is waiting for. False if it has to pause or has come to an end.
bool Loop::may_go_on(Work& budget, const Stop& stop) {
  for (;;) {
    if (place_.awaits_review && !rule_->review_weights(budget)) return false;
    place_.awaits_review = false;
    if (has_arrived(stop) || budget <= 0) return false;
    if (!place_.awaits_verdict) return true;
    if (!heed_verdict(budget, stop)) return false;
  }
}

bool Loop::has_arrived(const Stop& stop) const {
  return place_.progress.status != Status::running || stop.is_reached(place_.progress);
}

[[gnu::noinline]] bool Loop::heed_verdict(Work& budget, const Stop& stop) {
  if (!problem_.decide(budget)) return false;
  if (problem_.verdict().answer == Answer::not_separable)
    place_.progress.status = Status::not_separable;
  else
    follow_scout(stop);
  place_.awaits_verdict = false;
  place_.asked_verdict = true;
  return true;
}

void Loop::follow_scout(const Stop& stop) {
  Loop* scout = follows_scout && problem_.scout_ ? problem_.scout_->loop() : nullptr;
  if (scout == nullptr) return;
  const Progress& there = scout->place_.progress;
  if (there.visits <= place_.progress.visits || stop.is_reached(there)) return;
  const SavedParts source = scout->saved();
  const SavedParts target = saved();
  for (std::size_t index = 0; index < source.size(); ++index)
    std::ranges::copy(source[index], target[index].begin());
  scan().catch_up();
}

void Loop::heed_update_limit() {
  Progress& progress = place_.progress;
  if (progress.updates >= max_updates_ && progress.status == Status::running) progress.status = Status::limit;
}

bool Loop::advance(Work& budget, const Stop& stop) {
  if (!scan().prepare(budget)) return false;
  // The loop is compiled once for each scan, in the order of ScanKind.
  static constexpr std::array loops{&Loop::train<EveryRow>,   &Loop::train<PlaneScan>,
                                    &Loop::train<NarrowScan>, &Loop::train<CoarseScan>,
                                    &Loop::train<ClassScan>,  &Loop::train<DualScan>};
  (this->*loops[static_cast<std::size_t>(scanned_.kind)])(budget, stop);
  return !place_.awaits_review && has_arrived(stop);
}

SavedParts Loop::saved() {
  SavedParts all = parts(place_, learner().state, alphas_);
  for (const std::span<std::byte> part : rule_->saved()) all.push_back(part);
  return all;
}

namespace {

Count most_updates_under(const Options& options, const RuleDefinition& definition) {
  if (options.has_limit()) return options.max_updates.value_or(Stop::never);
  const bool may_cycle = options.may_miss_separator() && !definition.traits.learns_from_every_row;
  return may_cycle ? unproven_cap : definition.most_updates;
}

}  // namespace

Loop::Loop(Problem& problem, const Options& options, const Space& space, const RuleDefinition& definition)
    : problem_(problem),
      options_(options),
      space_(space),
      definition_(definition),
      scanned_(make_scanned_learner(space, options_, definition_)),
      rule_(definition_.begin({space, learner(), scan()})),
      order_(options_, space.data.rows()),
      alphas_(options_.track_alphas ? space.data.rows() : 0),
      picks_(std::ssize(options_.picks)),
      restarts_(options_.order == Order::restart || options_.order == Order::random),
      max_updates_(most_updates_under(options_, definition_)) {
  place_.awaits_review = definition_.reviews_weights;

  // A stretch holds about this much work, at the worst.
  constexpr Work work_at_once = 1 << 16;
  const Work dearest_update = learner().update_cost + learner().fill_cost;
  // Rows that are added up for the epoch's end cost as much as updates, and are not counted as such.
  row_cost_ = definition_.traits.updates_once_per_epoch ? dearest_update : scan().row_cost;
  rows_at_once_ = static_cast<std::size_t>(work_at_once / row_cost_ + 1);
  updates_at_once_ = restarts_ || definition_.reviews_weights
                         ? 1
                         : std::min<Count>(work_at_once / dearest_update + 1, scan().most_updates);
}

}  // namespace perceptron
