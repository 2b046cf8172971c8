#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "numeric/random.hpp"
#include "perceptron/options.hpp"

namespace perceptron {

// Rows that the loop visits without a pause: from where it stands, up to a position or a count of updates.
struct Stretch {
  const int* order;  // the row at each position, or null for rows in their own order
  Count ordering;    // stretches with the same number have the same order
  std::size_t end;
  int most_updates;
};

// The rows of an epoch, in the order visited. A shuffle depends on the seed and the epoch alone, and is drawn
// only as far as the epoch gets. The first mistake in a fresh shuffle is a uniform choice among the mistakes,
// which is all that Order::random needs.
class VisitOrder {
 public:
  VisitOrder(const Options& options, std::size_t rows)
      : picks_(options.picks), seed_(options.seed), shuffles_once_(options.order == Order::shuffle_once) {
    if (options.order != Order::cyclic && options.order != Order::restart) rows_.resize(rows);
    std::iota(rows_.begin(), rows_.end(), 0);
  }

  // One of the rows that are visited before the first epoch.
  Stretch pick(Count index) const { return {&picks_[static_cast<std::size_t>(index)], -1 - index, 1, 1}; }

  Stretch stretch(Count epoch, std::size_t end, int most_updates) {
    if (rows_.empty()) return {nullptr, 0, end, most_updates};
    if (shuffles_once_) epoch = 1;
    shuffle(epoch, end);
    return {rows_.data(), epoch, end, most_updates};
  }

 private:
  // Draws the epoch's first `count` rows.
  void shuffle(Count epoch, std::size_t count) {
    if (epoch != epoch_) unshuffle();
    epoch_ = epoch;
    const std::uint64_t stream = draw(seed_, static_cast<std::uint64_t>(epoch));
    for (; drawn_ < count; ++drawn_) {
      std::swap(rows_[drawn_], rows_[drawn_ + draw_below(stream, drawn_, rows_.size() - drawn_)]);
    }
  }

  // Only the drawn places, and the homes of the rows now in them, have changed.
  void unshuffle() {
    for (std::size_t place = 0; place < drawn_; ++place) {
      const int row = std::exchange(rows_[place], static_cast<int>(place));
      if (std::cmp_greater_equal(row, drawn_)) rows_[static_cast<std::size_t>(row)] = row;
    }
    drawn_ = 0;
  }

  std::span<const int> picks_;
  std::vector<int> rows_;
  std::uint64_t seed_;
  bool shuffles_once_;
  Count epoch_ = 0;
  std::size_t drawn_ = 0;
};

inline std::size_t row_at(const int* order, std::size_t position) {
  return order != nullptr ? static_cast<std::size_t>(order[position]) : position;
}

}  // namespace perceptron
