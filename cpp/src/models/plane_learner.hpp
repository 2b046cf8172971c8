#pragma once

#include <array>

#include "models/learner.hpp"

namespace perceptron {

// The linear learner written out for two classes in two columns: the state is w₁, w₂ and b.
// Rows of one column get a second of zeros.
class PlaneLearner final : public Learner {
 public:
  static bool suits(const Space& space) {
    return space.outputs == 1 && space.data.columns <= 2 && space.learned_constant == space.constant;
  }

  explicit PlaneLearner(const Space& space) : Learner(space), data_(space.data), constant_(space.constant) {
    state.assign(space.start.begin(), space.start.end());
    state.resize(space.width());
    if (data_.columns == 1) state.insert(state.begin() + 1, 0);
    visit_cost = 8;
    update_cost = 36;
  }

  [[gnu::always_inline]] Visit visit(std::size_t row) override {
    const double* w = state.data();
    const auto [x1, x2] = point(row);
    const double score = w[0] * x1 + w[1] * x2 + w[2] * constant_;
    return space_.judge(row, data_.sign(row), score, [&](std::size_t) { return space_.noise(w, row); });
  }

  [[gnu::always_inline]] void add_to(State& target, const Visit& visit, double amount) override {
    double* w = target.data();
    const auto [x1, x2] = point(visit.row);
    amount *= data_.sign(visit.row);
    w[0] += amount * x1;
    w[1] += amount * x2;
    w[2] += amount * constant_;
  }

  std::vector<double> weights(std::span<const double> of) const override {
    if (data_.columns == 1) return {of[0], of[2]};
    return {of.begin(), of.end()};
  }

 private:
  [[gnu::always_inline]] std::array<double, 2> point(std::size_t row) const {
    const double* x = data_.row(row);
    return {x[0], data_.columns == 2 ? x[1] : 0};
  }

  const Dataset data_;
  const double constant_;
};

}  // namespace perceptron
