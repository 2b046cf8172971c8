#pragma once

#include <cmath>
#include <cstdint>

#include "memory.hpp"
#include "models/learner.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {

// The dual form: the state holds αy and the score of each row. An update adds one row of the Gram matrix to
// the scores, so a visit costs nothing. Without a kernel it is the plain perceptron again, and the quicker
// form when rows are few.
class DualLearner final : public Learner {
 public:
  // Whether it is quicker than the linear learner under the plain rule, and sure to give the very same run.
  static bool can_replace_linear(const Space& space, const Options& options);
  static double bytes_needed(const Space& space);

  DualLearner(const Space& space, const Kernel& kernel);

  [[gnu::always_inline]] Visit visit(std::size_t row) override {
    return judge(
        row, [&](std::size_t output) { return score(state, output, row); },
        [&](std::size_t output) { return loop_rounding * state[sizes_at(output) + row]; });
  }

  [[gnu::always_inline]] void add_to(State& target, const Visit& visit, double amount) override {
    share_out(visit, amount,
              [&](std::size_t output, double share) { add_row(target, visit.row, output, share); });
  }

  std::vector<double> weights(std::span<const double> of) const override;

  std::vector<double> sure_margins(std::span<const double> of) const override;

  // For a scan of two classes: a row's margin is its sign times its sum plus the bias that is kept apart.
  const double* signs() const { return signs_.data(); }
  const double* sums() const { return &state[sums_at(0)]; }
  double bias_apart() const { return state[bias_at(0)] * bias_step_; }

 private:
  // Each class's part of the state: αy and a sum for each row. Where sums are inexact the bias is kept out of
  // them, in whole steps, so that it cancels exactly and rounds no small kernel value away. Then come, for
  // each row, the sizes of its kernel values with the support rows, added up.
  [[gnu::always_inline]] std::size_t alphas_at(std::size_t output) const { return output * stride_; }
  [[gnu::always_inline]] std::size_t sums_at(std::size_t output) const {
    return alphas_at(output) + padded_rows_;
  }
  [[gnu::always_inline]] std::size_t bias_at(std::size_t output) const {
    return sums_at(output) + padded_rows_;
  }
  [[gnu::always_inline]] std::size_t sizes_at(std::size_t output) const { return bias_at(output) + 1; }

  [[gnu::always_inline]] double score(std::span<const double> of, std::size_t output, std::size_t row) const {
    return of[sums_at(output) + row] + of[bias_at(output)] * bias_step_;
  }

  [[gnu::always_inline]] const double* gram_row(std::size_t row) {
    return slots_[row] != 0 ? &gram_[static_cast<std::size_t>(slots_[row] - 1) * padded_rows_]
                            : fill_gram_row(row);
  }

  [[gnu::always_inline]] void add_row(State& target, std::size_t row, std::size_t output, double amount) {
    const std::size_t alpha = alphas_at(output) + row;
    if (!is_exact_) {
      target[bias_at(output)] += std::nearbyint(amount / space_.step);
      if (state[alpha] == 0 && target[alpha] == 0) add_sizes(target, row, output);
    }
    target[alpha] += amount;
    add_scaled(&target[sums_at(output)], amount, gram_row(row), rows_);
  }

  void add_sizes(State& target, std::size_t row, std::size_t output);
  const double* fill_gram_row(std::size_t row);

  Kernel kernel_;
  std::vector<double> signs_;
  std::size_t rows_;
  std::size_t padded_rows_;  // even, so that the sums and each Gram row start on an aligned pair
  bool is_exact_;
  std::size_t stride_;
  double bias_step_;           // what one update adds to the bias that is kept apart
  std::vector<double> sizes_;  // of one row of the Gram matrix
  std::size_t capacity_;
  AlignedVector<double> gram_;  // the first rows asked for; the last slot is reused for any others
  std::vector<int> slots_;      // for each row, its slot in `gram_` counted from 1, or 0
  std::size_t used_ = 0;
  std::size_t in_last_slot_ = SIZE_MAX;
};

}  // namespace perceptron
