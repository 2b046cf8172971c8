#pragma once

#include <memory>

#include "training/coarse_scan.hpp"
#include "training/learner.hpp"

namespace perceptron {

// The perceptron of the books: the state is w and then b, class after class.
class PrimalLearner : public Learner {
 public:
  // Without a coarse scan it suspects every row.
  PrimalLearner(const Space& space, bool has_coarse_scan);

  std::size_t next_suspect(const int* order, std::size_t from, std::size_t end) {
    return coarse_ ? coarse_->next_suspect(order, from, end) : from;
  }

  [[gnu::always_inline]] Visit visit(std::size_t row) {
    return judge(
        row, [&](std::size_t output) { return score(&state[output * stride_], row); },
        [&](std::size_t output) { return space_.noise(&state[output * stride_], row); });
  }

  void update(const Visit& visit, double amount) {
    add_to(state, visit, amount);
    if (coarse_) coarse_->follow(state.data(), visit);
  }

  void add_to(std::span<double> target, const Visit& visit, double amount) const {
    share_out(visit, amount, [&](std::size_t output, double share) {
      add_row(&target[output * stride_], visit.row, share);
    });
  }

  bool prepare(Work& budget) final { return !coarse_ || coarse_->prepare(budget); }
  void state_replaced() final;
  std::vector<double> weights(std::span<const double> of) const final;

 private:
  double score(const double* w, std::size_t row) const;
  void add_row(double* w, std::size_t row, double amount) const;
  std::size_t count_mistakes(std::size_t from, std::size_t end) override;
  std::size_t place_of(std::size_t index) const {
    return index / space_.width() * stride_ + index % space_.width();
  }

  // Each class's part of the state is padded with zeros to this many values, as the coarse scan needs.
  const std::size_t stride_;
  std::unique_ptr<CoarseScan> coarse_;
};

}  // namespace perceptron
