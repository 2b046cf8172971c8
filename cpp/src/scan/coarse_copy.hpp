#pragma once

#include <cstdint>

#include "memory.hpp"
#include "models/linear_learner.hpp"

namespace perceptron {

// The weights in 16 bits, and the means to round rows likewise. Such copies take a quarter of the memory
// and an eighth of the instructions, and their scores are never further off than `doubt()`.
class CoarseCopy {
 public:
  // No coarse vector is longer than this, so by Cauchy–Schwarz no sum of products leaves 31 bits.
  static constexpr double length = 30000;
  // The values that one instruction takes.
  static constexpr std::size_t block = 8;

  // The weights lie block after block, each with room for `lanes` classes side by side.
  CoarseCopy(const Space& space, const LinearLearner& learner, std::size_t lanes);

  const std::size_t stride;  // of a row, padded to whole blocks
  const std::int16_t* weights() const { return weights_.data(); }
  // A row whose coarse score is nearer 0 than this may be a mistake.
  int doubt() const { return doubt_; }

  // Writes x and the constant; of two classes, times y.
  void write_row(std::size_t row, std::int16_t* target);
  // To be called once every row has been written.
  void allow_for_margin();

  // Copies every class's weights, or those that an update on this visit changed.
  void catch_up();
  void follow(const Visit& visit);

 private:
  void copy_weights(std::size_t output);
  void keep_in_range();

  const Space& space_;
  const LinearLearner& learner_;
  const std::size_t pitch_;  // from one block of a class's weights to its next
  AlignedVector<std::int16_t> weights_;
  std::vector<double> squared_lengths_;  // of each class's weights
  const double least_weights_;           // squared length
  double weight_factor_ = 0;             // all classes share it
  double largest_row_factor_ = 0;
  int rounding_doubt_;  // the most that rounding to 16 bits can do to a coarse score
  int doubt_;
};

}  // namespace perceptron
