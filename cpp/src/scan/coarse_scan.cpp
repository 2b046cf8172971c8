#include "scan/coarse_scan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "numeric/simd.hpp"

namespace perceptron {
namespace {

// A shortlist costs about two scans, and is soon useless while the weights still jump about.
constexpr std::size_t scans_between_shortlists = 20;
// Margins shrink with the root of the width; this much drift typically lists a sixth of the rows.
constexpr double drift_in_one_column = 0.15 * CoarseCopy::length;

// The dot products of `shared` with four vectors.
[[gnu::always_inline]] inline Ints four_dots(const std::int16_t* shared, const std::int16_t* a,
                                             const std::int16_t* b, const std::int16_t* c,
                                             const std::int16_t* d, std::size_t size) {
  Ints sum_a(0), sum_b(0), sum_c(0), sum_d(0);
  std::size_t index = 0;
  do {
    const Shorts values = Shorts::load_unaligned(shared + index);
    sum_a += multiply_pairs(values, Shorts::load_unaligned(a + index));
    sum_b += multiply_pairs(values, Shorts::load_unaligned(b + index));
    sum_c += multiply_pairs(values, Shorts::load_unaligned(c + index));
    sum_d += multiply_pairs(values, Shorts::load_unaligned(d + index));
  } while ((index += 8) < size);
  return add_up_each(sum_a, sum_b, sum_c, sum_d);
}

[[gnu::noinline]] int one_dot(const std::int16_t* a, const std::int16_t* b, std::size_t size) {
  const auto product = [&](std::size_t at) {
    return multiply_pairs(Shorts::load_unaligned(a + at), Shorts::load_unaligned(b + at));
  };
  Ints sum(0);
  std::size_t index = 0;
  for (; index + 32 <= size; index += 32)
    sum += (product(index) + product(index + 8)) + (product(index + 16) + product(index + 24));
  for (; index < size; index += 8) sum += product(index);
  return xsimd::reduce_add(sum);
}

}  // namespace

CoarseScan::CoarseScan(const Space& space, LinearLearner& scanned)
    : ScanOf(space, scanned, scanned.visit_cost / 4 + 2),
      copy_(space, scanned, 1),
      rows_(make_buffer<std::int16_t>(space.data.rows() * copy_.stride)),
      shortlist_(make_buffer<int>(space.data.rows())),
      listed_before_(make_buffer<int>(space.data.rows() + 1)),
      weights_when_listed_(make_buffer<std::int16_t>(copy_.stride)),
      most_drift_(drift_in_one_column / std::sqrt(static_cast<double>(space.width()))) {}

bool CoarseScan::prepare(Work& budget) {
  return for_rows_.run(
      space_.data, budget, [&](std::size_t row) { copy_.write_row(row, coarse_row(row)); }, [&] { copy_.allow_for_margin(); });
}

void CoarseScan::catch_up() {
  copy_.catch_up();
  if (has_shortlist_) check_shortlist();
}

void CoarseScan::follow(const Visit& visit) {
  copy_.follow(visit);
  if (has_shortlist_) check_shortlist();
}

std::size_t CoarseScan::next_suspect(const int* order, std::size_t from, std::size_t last) {
  if (order != nullptr) return next_in(order, from, last);
  if (!has_shortlist_ && rows_scanned_ > scans_between_shortlists * space_.data.rows()) make_shortlist();
  const std::size_t suspect = has_shortlist_ ? next_on_shortlist(from, last) : next_in(nullptr, from, last);
  rows_scanned_ += suspect - from;
  return suspect;
}

std::size_t CoarseScan::next_on_shortlist(std::size_t from, std::size_t end) const {
  const auto listed_end = static_cast<std::size_t>(listed_before_[end]);
  const std::size_t place =
      next_in(shortlist_.get(), static_cast<std::size_t>(listed_before_[from]), listed_end);
  return place < listed_end ? row_at(shortlist_.get(), place) : end;
}

std::size_t CoarseScan::next_in(const int* order, std::size_t from, std::size_t end) const {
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

// By Cauchy–Schwarz, no margin changes by more than the row's length times the weights' drift.
void CoarseScan::make_shortlist() {
  const int bar = copy_.doubt() + static_cast<int>(most_drift_ * (CoarseCopy::length + static_cast<double>(copy_.stride)));
  int listed = 0;
  for (std::size_t row = 0; row < space_.data.rows(); ++row) {
    listed_before_[row] = listed;
    shortlist_[static_cast<std::size_t>(listed)] = static_cast<int>(row);
    listed += one_dot(copy_.weights(), coarse_row(row), copy_.stride) < bar;
  }
  listed_before_[space_.data.rows()] = listed;
  std::copy_n(copy_.weights(), copy_.stride, weights_when_listed_.get());
  doubt_when_listed_ = copy_.doubt();
  has_shortlist_ = true;
  rows_scanned_ = 0;
}

void CoarseScan::check_shortlist() {
  const std::int16_t* now = copy_.weights();
  const std::int16_t* then = weights_when_listed_.get();
  const double squared_drift =
      0.0 + one_dot(now, now, copy_.stride) + one_dot(then, then, copy_.stride) - 2.0 * one_dot(now, then, copy_.stride);
  has_shortlist_ = squared_drift <= most_drift_ * most_drift_ && copy_.doubt() <= doubt_when_listed_;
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
