#include "scan/coarse_scan.hpp"

#include <bit>

#include "numeric/short_dots.hpp"

namespace perceptron {

CoarseScan::CoarseScan(const Space& space, LinearLearner& scanned)
    : ScanOf(space, scanned, scanned.visit_cost / 4 + 2),
      copy_(space, scanned, 1),
      rows_(make_buffer<std::int16_t>(space.data.rows() * copy_.stride)),
      shortlist_(copy_, space) {}

bool CoarseScan::prepare(Work& budget) {
  return for_rows_.run(
      space_.data, budget, [&](std::size_t row) { copy_.write_row(row, coarse_row(row)); },
      [&] { copy_.allow_for_margin(); });
}

void CoarseScan::catch_up() {
  copy_.catch_up();
  shortlist_.follow();
}

void CoarseScan::follow(const Visit& visit) {
  copy_.follow(visit);
  shortlist_.follow();
}

[[gnu::always_inline]] inline std::size_t CoarseScan::next_in(const int* order, std::size_t from,
                                                              std::size_t end) const {
  const std::int16_t* w = copy_.weights();
  const std::int16_t* rows = rows_.get();
  const std::size_t stride = copy_.stride;
  const auto row = [&](std::size_t offset) { return rows + row_at(order, from + offset) * stride; };
  // Long rows come from memory faster as one stream than as four.
  for (; from + 4 <= end && stride <= 128; from += 4) {
    const auto found = (four_dots(w, row(0), row(1), row(2), row(3), stride) < copy_.doubt()).mask();
    if (found != 0) return from + static_cast<std::size_t>(std::countr_zero(found));
  }
  while (from < end && one_dot(w, row(0), stride) >= copy_.doubt()) ++from;
  return from;
}

std::size_t CoarseScan::next_suspect(const int* order, std::size_t from, std::size_t last) {
  if (order != nullptr) return next_in(order, from, last);
  if (shortlist_.is_due()) shortlist_.make(rows_.get());
  const bool is_listed = shortlist_.is_in_force();
  const std::size_t first = is_listed ? shortlist_.listed_before(from) : from;
  const std::size_t end = is_listed ? shortlist_.listed_before(last) : last;
  const std::size_t place = is_listed ? next_in(shortlist_.rows(), first, end) : next_in(nullptr, first, end);
  shortlist_.count_read(place + 1 - first);
  if (place == end) return last;
  return is_listed ? row_at(shortlist_.rows(), place) : place;
}

std::size_t CoarseScan::count_mistakes(std::size_t from, std::size_t end) {
  std::size_t mistakes = 0;
  while ((from = count_to_next_doubt(from, end, mistakes)) < end)
    mistakes += space_.is_error(learner.visit(from++));
  return mistakes;
}

std::size_t CoarseScan::count_to_next_doubt(std::size_t from, std::size_t end, std::size_t& mistakes) {
  const std::size_t stride = copy_.stride;
  const Ints doubt(copy_.doubt());
  for (; from + 4 <= end; from += 4) {
    const std::int16_t* row = coarse_row(from);
    const Ints margins =
        four_dots(copy_.weights(), row, row + stride, row + 2 * stride, row + 3 * stride, stride);
    if (xsimd::any(xsimd::abs(margins) < doubt)) break;
    mistakes += static_cast<std::size_t>(std::popcount((margins < 0).mask()));
  }
  return from;
}

}  // namespace perceptron
