#pragma once

#include <bit>
#include <cmath>
#include <span>

#include "numeric/simd.hpp"
#include "training/space.hpp"

namespace perceptron {

// A Trainable for two classes in two columns, small enough to live in registers. It looks for suspects a
// block at a time, with single-precision weights that shadow the true ones and so never wait for them.
class PlaneScan {
 public:
  static constexpr std::size_t block = 8;
  // The shadows drift a little with each update, so a scan is good for no more than this.
  static constexpr int most_updates = 64;

  [[gnu::always_inline]] PlaneScan(const Space& space, double* state, const float* columns,
                                   std::size_t column_size)
      : space_(space),
        data_(space.data),
        judge_(space.judge),
        constant_(space.constant),
        state_(state),
        w1_(state[0]),
        w2_(state[1]),
        b_(state[2]),
        first_(columns),
        second_(columns + column_size),
        third_(columns + 2 * column_size),
        shadow_w1_(static_cast<float>(w1_ / space.step)),
        shadow_w2_(static_cast<float>(w2_ / space.step)),
        shadow_b_(static_cast<float>(b_ / space.step)) {
    const double longest =
        (std::abs(w1_) + std::abs(w2_) + std::abs(b_)) / space.step + 3 * most_updates * space.largest;
    // Each update rounds the shadows once; making them, the rows and a score rounds fewer than 16 times.
    doubt_ = static_cast<float>((most_updates + 16) * 0x1p-24 * longest * space.largest +
                                2 * judge_.tie_width / space.step);
  }

  [[gnu::always_inline]] Visit visit(std::size_t row) const {
    const double* x = &data_.x[2 * row];
    return judge_(row, data_.sign(row), w1_ * x[0] + w2_ * x[1] + b_ * constant_,
                  [&](std::size_t) { return space_.noise(state_, row); });
  }

  [[gnu::always_inline]] void update(const Visit& visit, double amount) {
    const double* x = &data_.x[2 * visit.row];
    amount *= data_.sign(visit.row);
    state_[0] = w1_ += amount * x[0];
    state_[1] = w2_ += amount * x[1];
    state_[2] = b_ += amount * constant_;
    shadow_w1_ += first_[suspect_];
    shadow_w2_ += second_[suspect_];
    shadow_b_ += third_[suspect_];
  }

  [[gnu::always_inline]] void add_to(std::span<double> target, const Visit& visit, double amount) const {
    const double* x = &data_.x[2 * visit.row];
    amount *= data_.sign(visit.row);
    target[0] += amount * x[0];
    target[1] += amount * x[1];
    target[2] += amount * constant_;
  }

  [[gnu::always_inline]] std::size_t next_suspect(const int* /*order*/, std::size_t from, std::size_t end) {
    const auto suspects = [&](std::size_t at) {
      const auto lanes = shadow_w1_ * Floats::load_unaligned(first_ + at) +
                             shadow_w2_ * Floats::load_unaligned(second_ + at) <=
                         doubt_ - shadow_b_ * Floats::load_unaligned(third_ + at);
      return static_cast<std::uint32_t>(lanes.mask());
    };
    do {
      const std::uint32_t found = suspects(from) | suspects(from + 4) << 4;
      if (found == 0) continue;
      suspect_ = from + static_cast<std::size_t>(std::countr_zero(found));
      if (suspect_ <= end) return suspect_;
    } while ((from += block) <= end);
    return end;
  }

 private:
  const Space& space_;
  Dataset data_;
  Judge judge_;
  double constant_;
  double* state_;
  double w1_, w2_, b_;
  const float *first_, *second_, *third_;
  Floats shadow_w1_, shadow_w2_, shadow_b_;  // in units of the rate
  Floats doubt_;                             // the most that single precision can do to a score
  std::size_t suspect_ = 0;                  // the latest one's position, which is where an update comes from
};

}  // namespace perceptron
