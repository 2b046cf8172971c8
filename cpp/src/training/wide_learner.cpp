#include "training/wide_learner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "numeric/simd.hpp"
#include "training/visit_order.hpp"

namespace perceptron {
namespace {

// No coarse vector is longer than this, so by Cauchy–Schwarz no sum of products leaves 31 bits.
constexpr double coarse_length = 30000;

std::size_t round_up(std::size_t size, std::size_t multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

// Adding 1.5·2⁵² leaves the nearest integer in the low bits.
std::int16_t nearest_short(double value) {
  return static_cast<std::int16_t>(std::bit_cast<std::uint64_t>(value + 0x1.8p52));
}

void coarsen(const double* values, std::size_t size, double factor, std::int16_t* target) {
  const auto four = [&](std::size_t at) {
    const auto two = [&](std::size_t from) {
      return xsimd::bitwise_cast<std::int32_t>(Doubles::load_unaligned(values + from) * factor + 0x1.8p52);
    };
    using LowHalves = xsimd::batch_constant<std::uint32_t, Ints::arch_type, 0, 2, 4, 6>;
    return xsimd::shuffle(two(at), two(at + 2), LowHalves{});
  };
  std::size_t index = 0;
  for (; index + 8 <= size; index += 8) narrow(four(index), four(index + 4)).store_unaligned(target + index);
  for (; index < size; ++index) target[index] = nearest_short(values[index] * factor);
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

// Lengths are floored, so that a score inside the tie width or lost to underflow is always a suspect.
double least_squared_length(const Space& space, double share) {
  return 0x1p20 * space.judge.tie_width * share + 1e-280;
}

}  // namespace

WideLearner::WideLearner(const Space& space)
    : PrimalLearner(space),
      stride_(round_up(space.width(), 8)),
      rows_(make_buffer<std::int16_t>(space.data.rows() * stride_)),
      weights_(make_buffer<std::int16_t>(round_up(space.outputs, 4) * stride_)),
      squared_lengths_(space.outputs),
      coarse_scores_(round_up(space.outputs, 4)) {
  // Each entry is off by at most ½, and a vector's entries add up to at most √width times its length.
  const auto width = static_cast<double>(space.width());
  doubt_ = static_cast<int>(std::sqrt(width) * coarse_length + width + 2048);
  std::fill_n(weights_.get(), coarse_scores_.size() * stride_, 0);
  visit_cost = visit_cost / 4 + 2;
  state_replaced();
}

// Done as the first scan reaches the rows, so that it is part of the resumable work.
void WideLearner::coarsen_rows(std::size_t count) {
  const std::size_t columns = space_.data.columns;
  const double rest = space_.constant * space_.constant + least_squared_length(space_, 1 / space_.step);
  for (; rows_done_ < count; ++rows_done_) {
    const double* x = space_.data.row(rows_done_);
    const double sign = space_.outputs == 1 ? space_.data.sign(rows_done_) : 1;
    const double factor = sign * coarse_length / std::sqrt(dot(x, x, columns) + rest);
    std::int16_t* target = &rows_[rows_done_ * stride_];
    Shorts(0).store_unaligned(target + stride_ - 8);
    coarsen(x, columns, factor, target);
    target[columns] = nearest_short(space_.constant * factor);
  }
}

// All classes share one factor, which changes only when the longest weights outgrow it or fall well short.
void WideLearner::coarsen_weights(std::size_t changed, std::size_t also_changed) {
  const std::size_t width = space_.width();
  const std::size_t all = space_.outputs;
  const auto has_changed = [&](std::size_t output) {
    return changed == all || output == changed || output == also_changed;
  };
  double longest = least_squared_length(space_, space_.step);
  for (std::size_t output = 0; output < all; ++output) {
    const double* w = &state[output * width];
    if (has_changed(output)) squared_lengths_[output] = dot(w, w, width);
    longest = std::max(longest, squared_lengths_[output]);
  }
  const double fill = longest * weight_factor_ * weight_factor_ / (coarse_length * coarse_length);
  if (!(fill <= 1 && fill > 0.5)) {
    weight_factor_ = 0.9 * coarse_length / std::sqrt(longest);
    changed = all;
  }
  for (std::size_t output = 0; output < all; ++output) {
    if (has_changed(output))
      coarsen(&state[output * width], width, weight_factor_, &weights_[output * stride_]);
  }
}

void WideLearner::state_replaced() { coarsen_weights(space_.outputs, 0); }

void WideLearner::update(const Visit& visit, double amount) {
  add_to(state, visit, amount);
  coarsen_weights(space_.data.class_of(visit.row), visit.rival);
}

bool WideLearner::wins_clearly(std::size_t row) {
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

std::size_t WideLearner::next_suspect(const int* order, std::size_t from, std::size_t end) {
  const std::size_t needed = order != nullptr ? space_.data.rows() : end;
  if (rows_done_ < needed) coarsen_rows(needed);
  if (space_.outputs > 1) {
    while (from < end && wins_clearly(row_at(order, from))) ++from;
    return from;
  }
  const std::int16_t* w = weights_.get();
  const std::int16_t* rows = rows_.get();
  const std::size_t stride = stride_;
  const Ints doubt(doubt_);
  for (; from + 4 <= end; from += 4) {
    const auto row = [&](std::size_t offset) { return rows + row_at(order, from + offset) * stride; };
    const auto found = (four_dots(w, row(0), row(1), row(2), row(3), stride) < doubt).mask();
    if (found != 0) return from + static_cast<std::size_t>(std::countr_zero(found));
  }
  return from;
}

}  // namespace perceptron
