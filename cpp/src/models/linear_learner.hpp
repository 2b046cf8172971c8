#pragma once

#include <cstdint>
#include <limits>

#include "models/learner.hpp"

namespace perceptron {

// The perceptron of the books: the state is w and then b, class after class.
class LinearLearner final : public Learner {
 public:
  // Each class's part of the state is padded with zeros to this many values, as the coarse scan needs.
  static std::size_t stride_for(const Space& space) { return round_up(space.width(), 8); }

  explicit LinearLearner(const Space& space);

  // For each class: whether a scan has found it too low to matter in the next visit.
  std::vector<std::uint8_t> is_ruled_out;

  [[gnu::always_inline]] Visit visit(std::size_t row) override {
    if (stride_ > 128) fetch({space_.data.row(row), space_.data.columns});
    const auto score_of = [&](std::size_t output) {
      return is_ruled_out[output] ? std::numeric_limits<double>::lowest()
                                  : score(&state[output * stride_], row);
    };
    return judge(row, score_of,
                 [&](std::size_t output) { return space_.noise(&state[output * stride_], row); });
  }

  [[gnu::always_inline]] void add_to(State& target, const Visit& visit, double amount) override {
    share_out(visit, amount, [&](std::size_t output, double share) {
      add_row(&target[output * stride_], visit.row, share);
    });
  }

  std::vector<double> weights(std::span<const double> of) const override;

 private:
  double score(const double* w, std::size_t row) const;
  void add_row(double* w, std::size_t row, double amount) const;
  std::size_t place_of(std::size_t index) const {
    return index / space_.width() * stride_ + index % space_.width();
  }

  const std::size_t stride_;
};

}  // namespace perceptron
