#include "scan/scan.hpp"

#include <algorithm>

namespace perceptron {

bool Scan::count_on(Tally& tally, std::size_t enough, Work& budget) {
  constexpr std::size_t rows_at_once = 128;
  while (tally.rows < space_.data.rows() && tally.mistakes < enough) {
    if (budget <= 0) return false;
    const std::size_t count = std::min(rows_at_once, space_.data.rows() - tally.rows);
    tally.mistakes += count_mistakes(tally.rows, tally.rows + count);
    tally.rows += count;
    budget -= 2 * row_cost * static_cast<Work>(count);
  }
  return true;
}

}  // namespace perceptron
