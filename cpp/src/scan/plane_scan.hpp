#pragma once

#include <bit>
#include <cmath>
#include <utility>

#include "models/plane_learner.hpp"
#include "numeric/simd.hpp"
#include "scan/scan.hpp"

namespace perceptron {

// Finds suspects among two classes in one or two columns, a block at a time. It uses single-precision weights that
// shadow the true ones, and so never waits for them. The shadows take every update to be of the rate's size.
class PlaneScan final : public ScanOf<PlaneLearner> {
  static constexpr std::size_t block = 8;
  // The shadows drift a little with each update, so they are made afresh after this many.
  static constexpr int most_shadowed = 64;

 public:
  // Whether the numbers stay far inside single precision's range, whatever the run does.
  static bool suits(const Space& space);

  PlaneScan(const Space& space, PlaneLearner& scanned);

  // Small enough to live in registers.
  class Suspects {
   public:
    [[gnu::always_inline]] Suspects(const Space& space, const double* w, const float* columns,
                                    std::size_t column_size)
        : first_(columns),
          second_(columns + column_size),
          third_(columns + 2 * column_size),
          w1_(static_cast<float>(w[0] / space.step)),
          w2_(static_cast<float>(w[1] / space.step)),
          b_(static_cast<float>(w[2] / space.step)) {
      const double longest =
          (std::abs(w[0]) + std::abs(w[1]) + std::abs(w[2])) / space.step + 3 * most_shadowed * space.largest;
      // Each update rounds the shadows once; making them, the rows and a score rounds fewer than 16 times.
      doubt_ = static_cast<float>((most_shadowed + 16) * 0x1p-24 * longest * space.largest +
                                  (2 * space.judge.tie_width + 1.001 * space.judge.margin) / space.step);
    }

    [[gnu::always_inline]] std::size_t next(std::size_t from, std::size_t last) {
      const auto suspects = [&](std::size_t at) {
        const auto lanes =
            w1_ * Floats::load_unaligned(first_ + at) + w2_ * Floats::load_unaligned(second_ + at) <=
            doubt_ - b_ * Floats::load_unaligned(third_ + at);
        return static_cast<std::uint32_t>(lanes.mask());
      };
      do {
        const std::uint32_t found = suspects(from) | suspects(from + 4) << 4;
        if (found == 0) continue;
        latest_ = from + static_cast<std::size_t>(std::countr_zero(found));
        if (latest_ <= last) return latest_;
      } while ((from += block) <= last);
      return last;
    }

    [[gnu::always_inline]] void follow(const Visit& /*visit*/) {
      w1_ += first_[latest_];
      w2_ += second_[latest_];
      b_ += third_[latest_];
    }

   private:
    const float *first_, *second_, *third_;
    Floats w1_, w2_, b_;      // the shadows, in units of the rate
    Floats doubt_;            // the most that single precision can do to a score
    std::size_t latest_ = 0;  // the latest suspect's position
  };

  [[gnu::always_inline]] Suspects over(const Stretch& stretch) {
    if (std::exchange(ordering_, stretch.ordering) != stretch.ordering) lined_up_ = 0;
    if (lined_up_ < stretch.end) line_up(stretch.order, stretch.end);
    return {space_, learner.state.data(), columns_.get(), column_size_};
  }

 private:
  void line_up(const int* order, std::size_t end);

  std::size_t column_size_;
  Buffer<float> columns_;  // y·x₁, y·x₂ and y·constant by position in the epoch, each padded by a block
  std::size_t lined_up_ = 0;
  Count ordering_ = 0;
};

}  // namespace perceptron
