#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "numeric/random.hpp"
#include "perceptron/options.hpp"

namespace perceptron {

// The rows of a scan, in the order visited. A shuffle depends on the seed and the epoch alone, and is drawn
// only as far as the scan gets. The first mistake in a fresh shuffle is a uniform choice among the mistakes,
// which is all that Order::random needs.
class VisitOrder {
 public:
  VisitOrder(const Options& options, std::size_t rows) : seed_(options.seed) {
    if (options.order == Order::shuffle || options.order == Order::random) rows_.resize(rows);
    std::iota(rows_.begin(), rows_.end(), 0);
  }

  // The first `count` rows of the epoch, or null for rows in their own order.
  const int* rows(Count epoch, std::size_t count) {
    if (rows_.empty()) return nullptr;
    if (epoch != epoch_) unshuffle();
    epoch_ = epoch;
    const std::uint64_t stream = draw(seed_, static_cast<std::uint64_t>(epoch));
    for (; drawn_ < count; ++drawn_) {
      std::swap(rows_[drawn_], rows_[drawn_ + draw_below(stream, drawn_, rows_.size() - drawn_)]);
    }
    return rows_.data();
  }

 private:
  // Only the drawn places, and the homes of the rows now in them, have changed.
  void unshuffle() {
    for (std::size_t place = 0; place < drawn_; ++place) {
      const int row = std::exchange(rows_[place], static_cast<int>(place));
      if (std::cmp_greater_equal(row, drawn_)) rows_[static_cast<std::size_t>(row)] = row;
    }
    drawn_ = 0;
  }

  std::vector<int> rows_;
  std::uint64_t seed_;
  Count epoch_ = 0;
  std::size_t drawn_ = 0;
};

inline std::size_t row_at(const int* order, std::size_t position) {
  return order != nullptr ? static_cast<std::size_t>(order[position]) : position;
}

}  // namespace perceptron
