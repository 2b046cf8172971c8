#pragma once

#include <cstdint>

#include "scan/coarse_copy.hpp"

namespace perceptron {

// Late in a run the weights barely turn, and until they turn too far only the rows near the boundary matter.
// This lists those rows of two classes, and learns from each list how near is near enough.
class Shortlist {
 public:
  Shortlist(const CoarseCopy& copy, const Space& space);

  bool is_in_force() const { return is_in_force_; }
  const int* rows() const { return rows_.get(); }
  std::size_t listed_before(std::size_t row) const { return static_cast<std::size_t>(listed_before_[row]); }

  // Counts rows that the scan has read: on the list while it is in force, and else any.
  void count_read(std::size_t rows) {
    (is_in_force_ ? read_on_list_ : read_in_full_) += static_cast<Count>(rows);
  }
  bool is_due() const { return read_on_list_ + read_in_full_ > reads_between_lists_; }
  void make(const std::int16_t* coarse_rows);
  // To be called whenever the weights have changed. Weights that have swung too far often swing back.
  void follow() { is_in_force_ = is_short_ && holds(); }

 private:
  bool holds() const;

  const CoarseCopy& copy_;
  const std::size_t count_;
  Buffer<int> rows_;
  Buffer<int> listed_before_;  // each row
  Buffer<std::int16_t> weights_then_;
  double squared_length_then_ = 0;
  int bar_ = 0;   // no row left out had a coarse margin below this
  double reach_;  // the angle that the weights may turn by
  bool is_short_ = false;
  bool is_in_force_ = false;
  Count read_on_list_ = 0;
  Count read_in_full_ = 0;
  Count reads_between_lists_;
};

}  // namespace perceptron
