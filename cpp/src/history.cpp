#include "perceptron/history.hpp"

#include <algorithm>
#include <ranges>

#include "loop.hpp"
#include "memory.hpp"

namespace perceptron {
namespace {

constexpr std::size_t most_numbers = std::size_t{1} << 19;  // 4 MB, which a vector may hold in up to 8
constexpr std::size_t fewest_checkpoints = 4;
constexpr Work first_interval = 100'000;

}  // namespace

History::History(Run& run) : run_(run), interval_(first_interval) {
  if (!try_resize(frontier_, run.checkpoint_size()) || !try_resize(checkpoints_, frontier_.size())) {
    error_ = {Fault::out_of_memory};
    return;
  }
  // A leap would leave no checkpoints on the way.
  run.loop_->follows_scout = false;
  run.save(checkpoints_);
}

std::span<double> History::checkpoint(std::size_t index) {
  return {&checkpoints_[index * frontier_.size()], frontier_.size()};
}

void History::record() {
  const std::size_t size = frontier_.size();
  const bool is_full = count() >= fewest_checkpoints && checkpoints_.size() + size > most_numbers;
  if (is_full) {
    const std::size_t kept = (count() + 1) / 2;
    for (std::size_t index = 1; index < kept; ++index) {
      std::ranges::copy(checkpoint(2 * index), checkpoint(index).begin());
    }
    checkpoints_.resize(kept * size);
    interval_ *= 2;
  }
  // A checkpoint that finds no memory only makes a later seek slower.
  if (try_resize(checkpoints_, checkpoints_.size() + size)) run_.save(checkpoint(count() - 1));
  since_checkpoint_ = 0;
}

bool History::extend(Work& budget) {
  if (!at_frontier_) run_.restore(frontier_);
  at_frontier_ = true;
  sought_.reset();
  while (budget > 0) {
    const Work granted = std::min(budget, interval_ - since_checkpoint_);
    Work left = granted;
    const bool has_ended = run_.advance(left);
    budget -= granted - left;
    since_checkpoint_ += granted - left;
    if (has_ended) return true;
    if (since_checkpoint_ >= interval_) record();
  }
  return false;
}

bool History::seek(Work& budget, const Stop& stop) {
  if (at_frontier_) run_.save(frontier_);
  at_frontier_ = false;
  if (sought_ != stop) go_to_checkpoint_before(stop);
  sought_ = stop;
  return run_.advance(budget, stop);
}

void History::go_to_checkpoint_before(const Stop& stop) {
  // The last checkpoint short of the stop; the first is the start, which is never too late.
  const auto is_short = [&](std::size_t index) {
    return !stop.is_reached(Run::progress_at(checkpoint(index)));
  };
  const auto later = std::views::iota(std::size_t{1}, count());
  const auto nearest =
      static_cast<std::size_t>(std::ranges::partition_point(later, is_short) - later.begin());
  const Progress& present = run_.progress();
  if (stop.is_reached(present) || present.visits < Run::progress_at(checkpoint(nearest)).visits) {
    run_.restore(checkpoint(nearest));
  }
}

}  // namespace perceptron
