#pragma once

#include <algorithm>

#include "models/learner.hpp"

namespace perceptron {

// The linear learner written out for two classes in two columns: the state is w₁, w₂ and b.
class PlaneLearner final : public Learner {
 public:
  static bool suits(const Space& space) {
    return space.outputs == 1 && space.data.columns == 2 && space.learned_constant == space.constant;
  }

  explicit PlaneLearner(const Space& space) : Learner(space), data_(space.data), constant_(space.constant) {
    state.resize(3);
    std::ranges::copy(space.start, state.begin());
    visit_cost = 8;
    update_cost = 36;
  }

  [[gnu::always_inline]] Visit visit(std::size_t row) override {
    const double* w = state.data();
    const double* x = &data_.x[2 * row];
    const double score = w[0] * x[0] + w[1] * x[1] + w[2] * constant_;
    return space_.judge(row, data_.sign(row), score, [&](std::size_t) { return space_.noise(w, row); });
  }

  [[gnu::always_inline]] void add_to(State& target, const Visit& visit, double amount) override {
    double* w = target.data();
    const double x1 = data_.x[2 * visit.row];
    const double x2 = data_.x[2 * visit.row + 1];
    amount *= data_.sign(visit.row);
    w[0] += amount * x1;
    w[1] += amount * x2;
    w[2] += amount * constant_;
  }

  std::vector<double> weights(std::span<const double> of) const override { return {of.begin(), of.end()}; }

 private:
  const Dataset data_;
  const double constant_;
};

}  // namespace perceptron
