#include "analysis/verdict/contradiction.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "memory.hpp"
#include "numeric/random.hpp"

namespace perceptron {

std::size_t ContradictionSearch::first_equal_row(const Dataset& data, std::size_t row) {
  const double* x = data.row(row);
  std::uint64_t hash = 0;
  for (std::size_t column = 0; column < data.columns; ++column) {
    hash = draw(hash ^ std::bit_cast<std::uint64_t>(x[column] + 0.0), 0);
  }
  for (std::size_t slot = draw_below(hash, 0, slots_.size());; slot = (slot + 1) % slots_.size()) {
    if (slots_[slot] == 0) slots_[slot] = static_cast<int>(row + 1);
    const auto first = static_cast<std::size_t>(slots_[slot] - 1);
    if (std::equal(x, x + data.columns, data.row(first))) return first;
  }
}

bool ContradictionSearch::decide(const Dataset& data, Verdict& verdict, Work& budget) {
  if (!try_resize(slots_, 2 * data.rows())) return true;
  const bool is_done = sweep_.run(data, budget, [&](std::size_t row) {
    budget -= 100;  // a miss in the cache
    const std::size_t first = first_equal_row(data, row);
    if (data.y[first] == data.y[row]) return;
    verdict.witness_rows = {static_cast<int>(first), static_cast<int>(row)};
    verdict.witness_point.assign(data.row(row), data.row(row + 1));
    sweep_.skip_the_rest();
  });
  if (is_done) verdict.answer = verdict.witness_rows.empty() ? Answer::separable : Answer::not_separable;
  return is_done;
}

}  // namespace perceptron
