#pragma once

#include <cstdint>

#include "memory.hpp"
#include "training/learner.hpp"

namespace perceptron {

// The dual form: the state is αy for each row and then each row's score, class after class. An update adds
// one row of the Gram matrix to the scores, so a visit costs nothing. Without a kernel it is the plain
// perceptron again, and the quicker form when rows are few.
class DualLearner final : public Learner {
 public:
  // Whether it is quicker than the primal form without a kernel, and sure to give the very same run.
  static bool can_replace_primal(const Space& space, const Options& options);
  static double bytes_needed(const Space& space);

  DualLearner(const Space& space, const Kernel& kernel);

  std::size_t next_suspect(const int* order, std::size_t from, std::size_t end) const;

  [[gnu::always_inline]] Visit visit(std::size_t row) {
    return judge(row, [&](std::size_t output) { return state[(2 * output + 1) * space_.data.rows() + row]; });
  }

  void update(const Visit& visit, double amount) { add_to(state, visit, amount); }

  void add_to(std::span<double> target, const Visit& visit, double amount) {
    share_out(visit, amount,
              [&](std::size_t output, double share) { add_row(target, visit.row, output, share); });
  }

  std::vector<double> weights(std::span<const double> of) const override;

 private:
  void add_row(std::span<double> target, std::size_t row, std::size_t output, double amount);
  std::size_t count_mistakes(std::size_t from, std::size_t end) override;
  const double* gram_row(std::size_t row);

  Kernel kernel_;
  std::vector<double> signs_;
  std::size_t capacity_;
  Buffer<double> gram_;     // the first rows asked for; the last slot is reused for any others
  std::vector<int> slots_;  // for each row, its slot in `gram_` counted from 1, or 0
  std::size_t used_ = 0;
  std::size_t in_last_slot_ = SIZE_MAX;
};

}  // namespace perceptron
