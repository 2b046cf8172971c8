#pragma once

#include "numeric/vectors.hpp"
#include "training/learner.hpp"

namespace perceptron {

// The perceptron of the books: the state is w and then b, class after class. It looks at every row.
class PrimalLearner : public Learner {
 public:
  explicit PrimalLearner(const Space& space) : Learner(space) {
    state = space.start;
    state.resize(space.outputs * space.width());
    visit_cost = static_cast<Work>(state.size());
    update_cost = 2 * visit_cost + 20;
  }

  std::size_t next_suspect(const int* /*order*/, std::size_t from, std::size_t /*end*/) override {
    return from;
  }

  std::vector<double> weights(std::span<const double> of) const override { return {of.begin(), of.end()}; }

 protected:
  double score(std::size_t row, std::size_t output) const override {
    const std::size_t columns = space_.data.columns;
    const double* w = &state[output * space_.width()];
    return dot(w, space_.data.row(row), columns) + w[columns] * space_.constant;
  }

  void add_row(std::span<double> target, std::size_t row, std::size_t output, double amount) override {
    const std::size_t columns = space_.data.columns;
    double* w = &target[output * space_.width()];
    add_scaled(w, amount, space_.data.row(row), columns);
    w[columns] += amount * space_.constant;
  }
};

}  // namespace perceptron
