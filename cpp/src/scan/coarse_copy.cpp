#include "scan/coarse_copy.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "numeric/simd.hpp"

namespace perceptron {
namespace {

std::int16_t nearest_short(double value) {
  return static_cast<std::int16_t>(std::bit_cast<std::uint64_t>(value + rounder));
}

// Rounds whole blocks of values, times `factor`, to blocks that lie `pitch` apart. Returns their squared
// length, which comes almost free.
double coarsen(const double* values, std::size_t size, double factor, std::int16_t* target,
               std::size_t pitch) {
  Doubles squares(0.0);
  for (const double* end = values + size; values != end; values += CoarseCopy::block, target += pitch) {
    const auto load = [&](std::size_t offset) { return Doubles::load_unaligned(values + offset); };
    const Doubles a = load(0), b = load(2), c = load(4), d = load(6);
    narrow(low_halves(a * factor + rounder, b * factor + rounder),
           low_halves(c * factor + rounder, d * factor + rounder))
        .store_unaligned(target);
    squares += (a * a + b * b) + (c * c + d * d);
  }
  return squares.get(0) + squares.get(1);
}

// Lengths are floored, so that a score inside the tie width or lost to underflow is always a suspect.
double least_squared_length(const Space& space, double share) {
  return 0x1p20 * space.judge.tie_width * share + 1e-280;
}

}  // namespace

CoarseCopy::CoarseCopy(const Space& space, const LinearLearner& learner, std::size_t lanes)
    : stride(LinearLearner::stride_for(space)),
      space_(space),
      learner_(learner),
      pitch_(lanes * block),
      weights_(lanes * stride),
      squared_lengths_(space.outputs),
      least_weights_(least_squared_length(space, space.step)) {
  // Each entry is off by at most ½, and a vector's entries add up to at most √width times its length.
  const auto width = static_cast<double>(space.width());
  doubt_ = rounding_doubt_ = static_cast<int>(std::sqrt(width) * length + width + 2048);
  catch_up();
}

void CoarseCopy::write_row(std::size_t row, std::int16_t* target) {
  const std::size_t columns = space_.data.columns;
  const double* x = space_.data.row(row);
  const double rest = space_.constant * space_.constant + least_squared_length(space_, 1 / space_.step);
  const double sign = space_.outputs == 1 ? space_.data.sign(row) : 1;
  const double factor = sign * length / std::sqrt(dot(x, x, columns) + rest);
  largest_row_factor_ = std::max(largest_row_factor_, std::abs(factor));
  const std::size_t tail = stride - block;
  coarsen(x, tail, factor, target, block);
  Shorts(0).store_unaligned(target + tail);
  for (std::size_t column = tail; column < columns; ++column)
    target[column] = nearest_short(x[column] * factor);
  target[columns] = nearest_short(space_.constant * factor);
}

// A row within the margin is a mistake too. In coarse numbers the margin is widest for the shortest row.
void CoarseCopy::allow_for_margin() {
  if (space_.judge.margin == 0) return;
  const double coarse_margin = 1.001 * space_.judge.margin * weight_factor_ * largest_row_factor_;
  doubt_ = rounding_doubt_ + static_cast<int>(std::min(length * length, coarse_margin));
}

void CoarseCopy::copy_weights(std::size_t output) {
  squared_lengths_[output] =
      coarsen(&learner_.state[output * stride], stride, weight_factor_, &weights_[output * block], pitch_);
}

// The factor changes only when the longest weights outgrow it or fall well short.
void CoarseCopy::keep_in_range() {
  double longest = least_weights_;
  for (const double squared : squared_lengths_) longest = std::max(longest, squared);
  const double fill = longest * weight_factor_ * weight_factor_ * (1 / (length * length));
  if (fill <= 1 && fill > 0.02) return;
  weight_factor_ = 0.75 * length / std::sqrt(longest);
  for (std::size_t output = 0; output < space_.outputs; ++output) copy_weights(output);
  allow_for_margin();
}

void CoarseCopy::catch_up() {
  for (std::size_t output = 0; output < space_.outputs; ++output) copy_weights(output);
  keep_in_range();
}

void CoarseCopy::follow(const Visit& visit) {
  if (space_.rivals != Rivals::highest) return catch_up();
  copy_weights(visit.rival);  // of two classes, the only weights
  if (space_.outputs > 1) copy_weights(space_.data.class_of(visit.row));
  keep_in_range();
}

}  // namespace perceptron
