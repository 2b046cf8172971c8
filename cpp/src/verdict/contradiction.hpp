#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "memory.hpp"
#include "numeric/random.hpp"
#include "perceptron/dataset.hpp"
#include "perceptron/verdict.hpp"

namespace perceptron {

// Distinct points are independent in the RBF kernel's space, so any labels on them can be separated.
// All that can stand in the way is one point with two labels.
inline void decide_by_contradiction(const Dataset& data, Verdict& verdict) {
  std::vector<int> slots;  // a hash table of rows, counted from 1
  if (!try_resize(slots, 2 * data.rows())) return;
  for (std::size_t row = 0; row < data.rows(); ++row) {
    const double* x = data.row(row);
    std::uint64_t hash = 0;
    for (std::size_t column = 0; column < data.columns; ++column) {
      hash = draw(hash ^ std::bit_cast<std::uint64_t>(x[column] + 0.0), 0);
    }
    std::size_t slot = draw_below(hash, 0, slots.size());
    const auto earlier = [&] { return static_cast<std::size_t>(slots[slot] - 1); };
    while (slots[slot] != 0 && !std::equal(x, x + data.columns, data.row(earlier()))) {
      slot = (slot + 1) % slots.size();
    }
    if (slots[slot] == 0) {
      slots[slot] = static_cast<int>(row + 1);
    } else if (data.y[earlier()] != data.y[row]) {
      verdict.answer = Answer::not_separable;
      verdict.witness_rows = {slots[slot] - 1, static_cast<int>(row)};
      verdict.witness_point.assign(x, x + data.columns);
      return;
    }
  }
  verdict.answer = Answer::separable;
}

}  // namespace perceptron
