#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "memory.hpp"
#include "numeric/simd.hpp"
#include "training/primal_learner.hpp"
#include "training/visit_order.hpp"

namespace perceptron {

// The primal learner for two classes in two columns, short enough to be inlined into the loop.
// It looks for suspects in single precision, sixteen rows at a time.
class PlaneLearner final : public PrimalLearner {
 public:
  // Far inside single precision's range, whatever the run does.
  static bool suits(const Space& space);

  explicit PlaneLearner(const Space& space);

  Visit visit(std::size_t row) override {
    const double* x = space_.data.row(row);
    const double score = state[0] * x[0] + state[1] * x[1] + state[2] * space_.constant;
    return space_.judge(row, space_.data.sign(row), score);
  }

  void update(const Visit& visit, double amount) override {
    const double* x = space_.data.row(visit.row);
    const double signed_amount = amount * space_.data.sign(visit.row);
    const double w1 = state[0] + signed_amount * x[0];
    const double w2 = state[1] + signed_amount * x[1];
    const double b = state[2] + signed_amount * space_.constant;
    state[0] = w1;
    state[1] = w2;
    state[2] = b;
  }

  std::size_t next_suspect(const int* order, std::size_t from, std::size_t end) override {
    if (order != nullptr || end - from < 4) {
      while (from < end && visit_is_clear(row_at(order, from))) ++from;
      return from;
    }
    const auto w1 = static_cast<float>(state[0]);
    const auto w2 = static_cast<float>(state[1]);
    const auto b = static_cast<float>(state[2]);
    const Floats doubt((std::abs(w1) + std::abs(w2)) * row_doubt_ +
                       (std::abs(b) * bias_doubt_ + least_doubt_));
    const float* first = columns_.get();
    const float* second = first + stride_;
    const float* third = second + stride_;
    const auto suspects = [&](std::size_t at) {
      const Floats margins = w1 * Floats::load_unaligned(first + at) +
                             w2 * Floats::load_unaligned(second + at) +
                             b * Floats::load_unaligned(third + at);
      return margins <= doubt;
    };
    for (; from < end; from += block) {
      const auto found = suspects(from).mask() | suspects(from + 4).mask() << 4 |
                         suspects(from + 8).mask() << 8 | suspects(from + 12).mask() << 12;
      if (found != 0) return std::min(end, from + static_cast<std::size_t>(std::countr_zero(found)));
    }
    return end;
  }

 private:
  static constexpr std::size_t block = 16;

  bool visit_is_clear(std::size_t row) { return visit(row).score * space_.data.sign(row) > 0; }

  std::size_t stride_;
  Buffer<float> columns_;  // y·x₁, y·x₂ and y·constant, each padded by a block
  // Together these bound what single precision can do to a score.
  float row_doubt_;
  float bias_doubt_;
  float least_doubt_;
};

}  // namespace perceptron
