#pragma once

#include <cstdint>

#include "memory.hpp"
#include "numeric/vectors.hpp"
#include "training/learner.hpp"

namespace perceptron {

// The dual form: the state holds αy and the score of each row. An update adds one row of the Gram matrix to
// the scores, so a visit costs nothing. Without a kernel it is the plain perceptron again, and the quicker
// form when rows are few.
class DualLearner final : public Learner {
 public:
  // Whether it is quicker than the primal form without a kernel, and sure to give the very same run.
  static bool can_replace_primal(const Space& space, const Options& options);
  static double bytes_needed(const Space& space);

  DualLearner(const Space& space, const Kernel& kernel);

  std::size_t next_suspect(const int* order, std::size_t from, std::size_t end) const;

  [[gnu::always_inline]] Visit visit(std::size_t row) {
    return judge(
        row, [&](std::size_t output) { return score(state, output, row); },
        [&](std::size_t output) { return loop_rounding * state[sizes_at(output) + row]; });
  }

  void update(const Visit& visit, double amount) { add_to(state, visit, amount); }

  void add_to(std::span<double> target, const Visit& visit, double amount) {
    share_out(visit, amount,
              [&](std::size_t output, double share) { add_row(target, visit.row, output, share); });
  }

  std::vector<double> weights(std::span<const double> of) const override;

  std::vector<double> sure_margins(std::span<const double> of) const override;

 private:
  // Each class's part of the state: αy and a sum for each row. Where sums are inexact the bias is kept out of
  // them, in whole steps, so that it cancels exactly and rounds no small kernel value away. Then come, for
  // each row, the sizes of its kernel values with the support rows, added up.
  [[gnu::always_inline]] std::size_t alphas_at(std::size_t output) const { return output * stride_; }
  [[gnu::always_inline]] std::size_t sums_at(std::size_t output) const { return alphas_at(output) + rows_; }
  [[gnu::always_inline]] std::size_t bias_at(std::size_t output) const { return sums_at(output) + rows_; }
  [[gnu::always_inline]] std::size_t sizes_at(std::size_t output) const { return bias_at(output) + 1; }

  [[gnu::always_inline]] double score(std::span<const double> of, std::size_t output, std::size_t row) const {
    return of[sums_at(output) + row] + of[bias_at(output)] * bias_step_;
  }

  [[gnu::always_inline]] const double* gram_row(std::size_t row) {
    return slots_[row] != 0 ? &gram_[static_cast<std::size_t>(slots_[row] - 1) * rows_] : fill_gram_row(row);
  }

  [[gnu::always_inline]] void add_row(std::span<double> target, std::size_t row, std::size_t output,
                                      double amount) {
    if (!is_exact_) add_apart(target, row, output, amount);
    target[alphas_at(output) + row] += amount;
    add_scaled(&target[sums_at(output)], amount, gram_row(row), rows_);
  }

  void add_apart(std::span<double> target, std::size_t row, std::size_t output, double amount);
  std::size_t count_mistakes(std::size_t from, std::size_t end) override;
  const double* fill_gram_row(std::size_t row);

  Kernel kernel_;
  std::vector<double> signs_;
  std::size_t rows_;
  bool is_exact_;
  std::size_t stride_;
  double bias_step_;           // what one update adds to the bias that is kept apart
  std::vector<double> sizes_;  // of one row of the Gram matrix
  std::size_t capacity_;
  Buffer<double> gram_;     // the first rows asked for; the last slot is reused for any others
  std::vector<int> slots_;  // for each row, its slot in `gram_` counted from 1, or 0
  std::size_t used_ = 0;
  std::size_t in_last_slot_ = SIZE_MAX;
};

}  // namespace perceptron
