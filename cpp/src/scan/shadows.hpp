#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "memory.hpp"
#include "models/space.hpp"
#include "numeric/simd.hpp"
#include "visit_order.hpp"

namespace perceptron {

// The shadows drift a little with each update, so they are made afresh after this many.
inline constexpr int most_shadowed = 64;

// Whether the numbers stay far inside single precision's range, whatever the run does.
inline bool suits_shadows(const Space& space) {
  return space.outputs == 1 && space.learned_constant == space.constant && space.largest < 1e10 &&
         space.largest > 1e-6 && space.step > 1e-100 && largest_magnitude(space.start) < 1e20 * space.step &&
         space.judge.margin < 1e20 * space.step;
}

// Finds suspects among two classes in fewer than `width` columns, a block of rows at a time. It uses
// single-precision weights that shadow the true ones, and so never waits for them. The shadows take every
// update to be of the rate's size.
template <std::size_t width>
class Shadows {
  static constexpr std::size_t block = 8;

 public:
  // The constant stands at `bias_place`, as the bias does in the learner's state. Other spare places are 0.
  Shadows(const Space& space, std::size_t bias_place)
      : space_(space),
        bias_place_(bias_place),
        column_size_(space.data.rows() + block),
        columns_(make_buffer<float>(width * column_size_)) {}

  // Small enough to live in registers.
  class Suspects {
   public:
    [[gnu::always_inline]] Suspects(const Shadows& shadows, const double* w) {
      const Space& space = shadows.space_;
      double longest = width * most_shadowed * space.largest;
      unrolled<width>([&](std::size_t column) {
        columns_[column] = shadows.column(column);
        weights_[column] = static_cast<float>(w[column] / space.step);
        longest += std::abs(w[column] / space.step);
      });
      // Each update rounds the shadows once; making them, the rows and a score rounds fewer than 16 times.
      doubt_ = static_cast<float>((most_shadowed + 16) * 0x1p-24 * longest * space.largest +
                                  (2 * space.judge.tie_width + 1.001 * space.judge.margin) / space.step);
    }

    [[gnu::always_inline]] std::size_t next(std::size_t from, std::size_t last) {
      do {
        const std::uint32_t found = four_from(from) | four_from(from + 4) << 4;
        if (found == 0) continue;
        latest_ = from + static_cast<std::size_t>(std::countr_zero(found));
        if (latest_ <= last) return latest_;
      } while ((from += block) <= last);
      return last;
    }

    [[gnu::always_inline]] void follow(const Visit& /*visit*/) {
      unrolled<width>([&](std::size_t column) { weights_[column] += columns_[column][latest_]; });
    }

   private:
    // A bit for each suspect. The sum is taken in halves that do not wait for each other.
    [[gnu::always_inline]] std::uint32_t four_from(std::size_t at) const {
      constexpr std::size_t half = width / 2 + 1;
      const auto lanes = add_terms<0, half>(at) <= doubt_ - add_terms<half, width>(at);
      return static_cast<std::uint32_t>(lanes.mask());
    }

    template <std::size_t first, std::size_t end>
    [[gnu::always_inline]] Floats add_terms(std::size_t at) const {
      if constexpr (end - first == 1) {
        return weights_[first] * Floats::load_unaligned(columns_[first] + at);
      } else {
        return add_terms<first, (first + end) / 2>(at) + add_terms<(first + end) / 2, end>(at);
      }
    }

    std::array<const float*, width> columns_;
    std::array<Floats, width> weights_;  // in units of the rate
    Floats doubt_;                       // the most that single precision can do to a score
    std::size_t latest_ = 0;             // the latest suspect's position
  };

  // Makes the stretch's rows ready for `Suspects`.
  [[gnu::always_inline]] void line_up(const Stretch& stretch) {
    if (std::exchange(ordering_, stretch.ordering) != stretch.ordering) lined_up_ = 0;
    if (lined_up_ < stretch.end) copy_rows(stretch.order, stretch.end);
  }

 private:
  float* column(std::size_t index) const { return columns_.get() + index * column_size_; }

  [[gnu::noinline]] void copy_rows(const int* order, std::size_t end) {
    const Dataset data = space_.data;
    const std::size_t bias_place = bias_place_;
    const auto constant = static_cast<float>(space_.constant);
    for (std::size_t position = lined_up_; position < end; ++position) {
      const std::size_t row = row_at(order, position);
      const auto y = static_cast<float>(2 * data.y[row] - 1);
      unrolled<width>([&](std::size_t index) {
        const float spare = index == bias_place ? constant : 0;
        column(index)[position] =
            y * (index < data.columns ? static_cast<float>(data.row(row)[index]) : spare);
      });
    }
    unrolled<width>([&](std::size_t index) {
      for (const std::size_t position : {end, end + 4}) Floats(0).store_unaligned(column(index) + position);
    });
    lined_up_ = end;
  }

  const Space& space_;
  const std::size_t bias_place_;
  const std::size_t column_size_;
  Buffer<float> columns_;  // y·x and y·constant by position in the epoch, each padded by a block
  std::size_t lined_up_ = 0;
  Count ordering_ = 0;
};

}  // namespace perceptron
