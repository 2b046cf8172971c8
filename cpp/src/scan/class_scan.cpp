#include "scan/class_scan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "numeric/simd.hpp"

namespace perceptron {
namespace {

constexpr std::size_t block = CoarseCopy::block;

// Classes are scored in groups of either size, whichever wastes less. More sums would not fit in registers.
constexpr std::size_t small_group = 4;
constexpr std::size_t large_group = 10;

}  // namespace

ClassScan::ClassScan(const Space& space, LinearLearner& scanned)
    : ScanOf(space, scanned, scanned.visit_cost / 4 + 2),
      lanes_(std::min(round_up(space.outputs, small_group), round_up(space.outputs, large_group))),
      copy_(space, scanned, lanes_),
      blocks_(make_buffer<std::int16_t>(space.data.rows() * copy_.stride)),
      places_(make_buffer<std::uint32_t>(space.data.rows() * copy_.stride / block)),
      starts_(make_buffer<std::uint32_t>(space.data.rows() + 1)),
      scores_(lanes_ + Ints::size),
      handicaps_(scores_.size(), -(1 << 30)) {
  std::fill_n(handicaps_.begin(), space.outputs, 0);
  starts_[0] = 0;
}

bool ClassScan::prepare(Work& budget) {
  return for_rows_.run(space_.data, budget, [&](std::size_t row) { pack_row(row); });
}

void ClassScan::pack_row(std::size_t row) {
  std::uint32_t kept = starts_[row];
  std::int16_t* whole = &blocks_[kept * block];
  copy_.write_row(row, whole);
  for (std::size_t at = 0; at < copy_.stride; at += block) {
    const Shorts values = Shorts::load_unaligned(whole + at);
    values.store_unaligned(&blocks_[kept * block]);
    places_[kept] = static_cast<std::uint32_t>(at * lanes_);
    kept += xsimd::any(values != Shorts(0));
  }
  starts_[row + 1] = kept;
}

template <std::size_t classes_at_once>
[[gnu::always_inline]] inline void ClassScan::score(std::size_t row) {
  const std::uint32_t* end = places_.get() + starts_[row + 1];
  for (std::size_t first = 0; first < lanes_; first += classes_at_once) {
    const std::int16_t* weights = copy_.weights() + first * block;
    const std::int16_t* values = blocks_.get() + starts_[row] * block;
    std::array<Ints, round_up(classes_at_once, 4)> sums;
    unrolled<sums.size()>([&](std::size_t lane) { sums[lane] = Ints(0); });
    for (const std::uint32_t* place = places_.get() + starts_[row]; place != end; ++place, values += block) {
      const Shorts x = Shorts::load_unaligned(values);
      const std::int16_t* w = weights + *place;
      unrolled<classes_at_once>([&](std::size_t lane) {
        sums[lane] += multiply_pairs(x, Shorts::load_unaligned(w + lane * block));
      });
    }
    unrolled<sums.size() / 4>([&](std::size_t four) {
      add_up_each(sums[4 * four], sums[4 * four + 1], sums[4 * four + 2], sums[4 * four + 3])
          .store_unaligned(&scores_[first + 4 * four]);
    });
  }
}

[[gnu::always_inline]] inline bool ClassScan::wins_clearly(std::size_t row) {
  if (lanes_ % large_group == 0)
    score<large_group>(row);
  else
    score<small_group>(row);
  const Ints bar(scores_[space_.data.class_of(row)] - 2 * copy_.doubt() - 1);
  int contenders = 0;
  for (std::size_t at = 0; at < space_.outputs; at += Ints::size) {
    const Ints scores = Ints::load_unaligned(&scores_[at]) + Ints::load_unaligned(&handicaps_[at]);
    contenders += std::popcount((scores > bar).mask());
  }
  return contenders == 1;
}

// A class matters if it may be the highest rival; where more are reduced, also if it may reach the row's own.
void ClassScan::rule_out_classes(std::size_t own) {
  int bar = std::numeric_limits<int>::min();
  for (std::size_t output = 0; output < space_.outputs; ++output) {
    if (output != own) bar = std::max(bar, scores_[output]);
  }
  if (space_.rivals != Rivals::highest) bar = std::min(bar, scores_[own]);
  for (std::size_t output = 0; output < space_.outputs; ++output)
    learner.is_ruled_out[output] = output != own && scores_[output] < bar - 2 * copy_.doubt();
}

std::size_t ClassScan::next_suspect(const int* order, std::size_t from, std::size_t last) {
  while (wins_clearly(row_at(order, from)) && from < last) ++from;
  rule_out_classes(space_.data.class_of(row_at(order, from)));
  return from;
}

std::size_t ClassScan::count_mistakes(std::size_t from, std::size_t end) {
  std::size_t mistakes = 0;
  for (; from < end; ++from) {
    from = next_suspect(nullptr, from, end - 1);
    mistakes += space_.is_error(learner.visit(from));
  }
  return mistakes;
}

}  // namespace perceptron
