#pragma once

#include "memory.hpp"
#include "models/space.hpp"
#include "numeric/decimals.hpp"
#include "perceptron/error.hpp"

namespace perceptron {

// Makes the space to train in: standardises the rows or scales them to integers, and settles the rate.
class SpaceBuilder {
 public:
  // `largest` is the largest magnitude in `data`. The data and options must outlive the builder.
  SpaceBuilder(const Dataset& data, double largest, const Options& options);

  // Resumable. The space is of use once this has returned true, if there is no error.
  bool advance(Work& budget);

  Space space;
  Error error;

 private:
  bool standardize_rows(Work& budget);
  bool find_stable_rate(Work& budget);
  bool scale_to_integers(Work& budget);
  double* copy_of_row(std::size_t row) { return &copy_[row * data_.columns]; }
  bool make_room_for_copy();
  void finish();

  const Dataset data_;
  const Options& options_;
  Buffer<double> copy_;  // of the rows, where the space's differ from the data's
  DecimalScale decimals_;
  double longest_ = 0;  // squared
  Sweep for_copy_, for_lengths_, for_decimals_;
  bool is_done_ = false;
};

}  // namespace perceptron
