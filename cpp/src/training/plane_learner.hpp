#pragma once

#include <utility>

#include "memory.hpp"
#include "training/plane_scan.hpp"
#include "training/primal_learner.hpp"

namespace perceptron {

// The primal learner for two classes in two columns. The loop borrows it as a PlaneScan.
class PlaneLearner final : public PrimalLearner {
 public:
  // Far inside single precision's range, whatever the run does.
  static bool suits(const Space& space);

  explicit PlaneLearner(const Space& space);

  // Good for the positions before `end` in this epoch's order.
  [[gnu::always_inline]] PlaneScan scan(const int* order, Count epoch, std::size_t end) {
    if (order != nullptr && std::exchange(epoch_, epoch) != epoch) lined_up_ = 0;
    if (lined_up_ < end) line_up(order, end);
    return {space_, state.data(), columns_.get(), column_size_};
  }

 private:
  void line_up(const int* order, std::size_t end);
  std::size_t count_mistakes(std::size_t from, std::size_t end) override;

  std::size_t column_size_;
  Buffer<float> columns_;  // y·x₁, y·x₂ and y·constant by position in the scan, each padded by a block
  std::size_t lined_up_ = 0;
  Count epoch_ = 0;
};

}  // namespace perceptron
