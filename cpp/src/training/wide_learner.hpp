#pragma once

#include <cstdint>

#include "memory.hpp"
#include "training/primal_learner.hpp"

namespace perceptron {

// The primal learner for any number of columns and classes. It looks for suspects in 16-bit copies of the
// rows and weights, which take a quarter of the memory and an eighth of the instructions.
class WideLearner final : public PrimalLearner {
 public:
  explicit WideLearner(const Space& space);

  void update(const Visit& visit, double amount) override;
  std::size_t next_suspect(const int* order, std::size_t from, std::size_t end) override;
  void state_replaced() override;

 private:
  const std::int16_t* coarse_row(std::size_t row) const { return &rows_[row * stride_]; }
  void coarsen_rows(std::size_t count);
  void coarsen_weights(std::size_t changed, std::size_t also_changed);
  bool wins_clearly(std::size_t row);

  std::size_t stride_;
  Buffer<std::int16_t> rows_;
  std::size_t rows_done_ = 0;
  Buffer<std::int16_t> weights_;
  std::vector<double> squared_lengths_;  // of each class's weights
  std::vector<int> coarse_scores_;
  double weight_factor_ = 0;
  int doubt_;  // the most that rounding to 16 bits can do to a coarse score
};

}  // namespace perceptron
