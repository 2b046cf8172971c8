#include "scan/coarse_scan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "numeric/simd.hpp"

namespace perceptron {
namespace {

// No coarse vector is longer than this, so by Cauchy–Schwarz no sum of products leaves 31 bits.
constexpr double coarse_length = 30000;

// A shortlist costs about two scans, and is soon useless while the weights still jump about.
constexpr std::size_t scans_between_shortlists = 20;
// Margins shrink with the root of the width; this much drift typically lists a sixth of the rows.
constexpr double drift_in_one_column = 0.15 * coarse_length;

// Adding this leaves the nearest integer in the low bits.
constexpr double rounder = 0x1.8p52;

std::int16_t nearest_short(double value) {
  return static_cast<std::int16_t>(std::bit_cast<std::uint64_t>(value + rounder));
}

// Rounds a multiple of eight values, times `factor`. Returns their squared length, which comes almost free.
double coarsen(const double* values, std::size_t size, double factor, std::int16_t* target) {
  Doubles squares(0.0);
  for (std::size_t index = 0; index < size; index += 8) {
    const auto load = [&](std::size_t offset) { return Doubles::load_unaligned(values + index + offset); };
    const Doubles a = load(0), b = load(2), c = load(4), d = load(6);
    narrow(low_halves(a * factor + rounder, b * factor + rounder),
           low_halves(c * factor + rounder, d * factor + rounder))
        .store_unaligned(target + index);
    squares += (a * a + b * b) + (c * c + d * d);
  }
  return squares.get(0) + squares.get(1);
}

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
  const auto fold = [](Ints left, Ints right) {
    return xsimd::zip_lo(left, right) + xsimd::zip_hi(left, right);
  };
  return fold(fold(sum_a, sum_c), fold(sum_b, sum_d));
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

// Lengths are floored, so that a score inside the tie width or lost to underflow is always a suspect.
double least_squared_length(const Space& space, double share) {
  return 0x1p20 * space.judge.tie_width * share + 1e-280;
}

}  // namespace

CoarseScan::CoarseScan(const Space& space, LinearLearner& scanned)
    : ScanOf(space, scanned, scanned.visit_cost / 4 + 2),
      stride_(LinearLearner::stride_for(space)),
      rows_(make_buffer<std::int16_t>(space.data.rows() * stride_)),
      weights_(make_buffer<std::int16_t>(round_up(space.outputs, 4) * stride_)),
      squared_lengths_(space.outputs),
      coarse_scores_(round_up(space.outputs, 4)),
      least_weights_(least_squared_length(space, space.step)),
      shortlist_(make_buffer<int>(space.data.rows())),
      listed_before_(make_buffer<int>(space.data.rows() + 1)),
      weights_when_listed_(make_buffer<std::int16_t>(stride_)),
      most_drift_(drift_in_one_column / std::sqrt(static_cast<double>(space.width()))) {
  // Each entry is off by at most ½, and a vector's entries add up to at most √width times its length.
  const auto width = static_cast<double>(space.width());
  doubt_ = rounding_doubt_ = static_cast<int>(std::sqrt(width) * coarse_length + width + 2048);
  std::fill_n(weights_.get(), coarse_scores_.size() * stride_, 0);
  catch_up();
}

bool CoarseScan::prepare(Work& budget) {
  return for_rows_.run(
      space_.data, budget, [&](std::size_t row) { coarsen_row(row); }, [&] { allow_for_margin(); });
}

void CoarseScan::coarsen_row(std::size_t row) {
  const std::size_t columns = space_.data.columns;
  const double* x = space_.data.row(row);
  const double rest = space_.constant * space_.constant + least_squared_length(space_, 1 / space_.step);
  const double sign = space_.outputs == 1 ? space_.data.sign(row) : 1;
  const double factor = sign * coarse_length / std::sqrt(dot(x, x, columns) + rest);
  largest_row_factor_ = std::max(largest_row_factor_, std::abs(factor));
  std::int16_t* target = coarse_row(row);
  const std::size_t tail = stride_ - 8;
  coarsen(x, tail, factor, target);
  Shorts(0).store_unaligned(target + tail);
  for (std::size_t column = tail; column < columns; ++column)
    target[column] = nearest_short(x[column] * factor);
  target[columns] = nearest_short(space_.constant * factor);
}

void CoarseScan::coarsen_weights(const double* weights, std::size_t output) {
  const std::size_t start = output * stride_;
  squared_lengths_[output] = coarsen(weights + start, stride_, weight_factor_, &weights_[start]);
}

// The factor changes only when the longest weights outgrow it or fall well short.
void CoarseScan::keep_in_range(const double* weights) {
  double longest = least_weights_;
  for (const double length : squared_lengths_) longest = std::max(longest, length);
  const double fill = longest * weight_factor_ * weight_factor_ * (1 / (coarse_length * coarse_length));
  if (fill <= 1 && fill > 0.02) return;
  weight_factor_ = 0.75 * coarse_length / std::sqrt(longest);
  for (std::size_t output = 0; output < space_.outputs; ++output) coarsen_weights(weights, output);
  allow_for_margin();
}

// A row within the margin is a mistake too. In coarse numbers the margin is widest for the shortest row.
void CoarseScan::allow_for_margin() {
  if (space_.judge.margin == 0) return;
  const double coarse_margin = 1.001 * space_.judge.margin * weight_factor_ * largest_row_factor_;
  doubt_ = rounding_doubt_ + static_cast<int>(std::min(coarse_length * coarse_length, coarse_margin));
  has_shortlist_ = false;
}

void CoarseScan::catch_up() {
  const double* weights = learner.state.data();
  for (std::size_t output = 0; output < space_.outputs; ++output) coarsen_weights(weights, output);
  keep_in_range(weights);
  if (has_shortlist_) check_shortlist();
}

void CoarseScan::follow(std::size_t row, std::size_t rival) {
  if (space_.rivals != Rivals::highest) return catch_up();
  const double* weights = learner.state.data();
  coarsen_weights(weights, rival);  // of two classes, the only weights
  if (space_.outputs > 1) coarsen_weights(weights, space_.data.class_of(row));
  keep_in_range(weights);
  if (has_shortlist_) check_shortlist();
}

bool CoarseScan::wins_clearly(std::size_t row) {
  for (std::size_t output = 0; output < space_.outputs; output += 4) {
    const std::int16_t* w = &weights_[output * stride_];
    four_dots(coarse_row(row), w, w + stride_, w + 2 * stride_, w + 3 * stride_, stride_)
        .store_unaligned(&coarse_scores_[output]);
  }
  const int bar = coarse_scores_[space_.data.class_of(row)] - 2 * doubt_;
  std::size_t contenders = 0;
  for (std::size_t output = 0; output < space_.outputs; ++output) contenders += coarse_scores_[output] >= bar;
  return contenders == 1;
}

std::size_t CoarseScan::next_suspect(const int* order, std::size_t from, std::size_t end) {
  if (space_.outputs > 1) {
    while (from < end && wins_clearly(row_at(order, from))) ++from;
    return from;
  }
  if (order != nullptr) return next_in(order, from, end);
  if (!has_shortlist_ && rows_scanned_ > scans_between_shortlists * space_.data.rows()) make_shortlist();
  const std::size_t suspect = has_shortlist_ ? next_on_shortlist(from, end) : next_in(nullptr, from, end);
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
  const std::int16_t* w = weights_.get();
  const std::int16_t* rows = rows_.get();
  const std::size_t stride = stride_;
  const auto row = [&](std::size_t offset) { return rows + row_at(order, from + offset) * stride; };
  // Long rows come from memory faster as one stream than as four.
  for (; from + 4 <= end && stride <= 128; from += 4) {
    const auto found = (four_dots(w, row(0), row(1), row(2), row(3), stride) < doubt_).mask();
    if (found != 0) return from + static_cast<std::size_t>(std::countr_zero(found));
  }
  while (from < end && one_dot(w, row(0), stride) >= doubt_) ++from;
  return from;
}

// By Cauchy–Schwarz, no margin changes by more than the row's length times the weights' drift.
void CoarseScan::make_shortlist() {
  const int bar = doubt_ + static_cast<int>(most_drift_ * (coarse_length + static_cast<double>(stride_)));
  int listed = 0;
  for (std::size_t row = 0; row < space_.data.rows(); ++row) {
    listed_before_[row] = listed;
    shortlist_[static_cast<std::size_t>(listed)] = static_cast<int>(row);
    listed += one_dot(weights_.get(), coarse_row(row), stride_) < bar;
  }
  listed_before_[space_.data.rows()] = listed;
  std::copy_n(weights_.get(), stride_, weights_when_listed_.get());
  has_shortlist_ = true;
  rows_scanned_ = 0;
}

void CoarseScan::check_shortlist() {
  const std::int16_t* now = weights_.get();
  const std::int16_t* then = weights_when_listed_.get();
  const double squared_drift =
      0.0 + one_dot(now, now, stride_) + one_dot(then, then, stride_) - 2.0 * one_dot(now, then, stride_);
  has_shortlist_ = squared_drift <= most_drift_ * most_drift_;
}

std::size_t CoarseScan::count_mistakes(std::size_t from, std::size_t end) {
  std::size_t mistakes = 0;
  while ((from = count_to_next_doubt(from, end, mistakes)) < end)
    mistakes += space_.is_error(learner.visit(from++));
  return mistakes;
}

std::size_t CoarseScan::count_to_next_doubt(std::size_t from, std::size_t end, std::size_t& mistakes) {
  if (space_.outputs > 1) return next_suspect(nullptr, from, end);
  const std::size_t stride = stride_;
  const Ints doubt(doubt_);
  for (; from + 4 <= end; from += 4) {
    const std::int16_t* row = coarse_row(from);
    const Ints margins =
        four_dots(weights_.get(), row, row + stride, row + 2 * stride, row + 3 * stride, stride);
    if (xsimd::any(xsimd::abs(margins) < doubt)) break;
    mistakes += static_cast<std::size_t>(std::popcount((margins < 0).mask()));
  }
  return from;
}

}  // namespace perceptron
