#pragma once

#include <cstdint>

#include "memory.hpp"
#include "models/linear_learner.hpp"
#include "scan/scan.hpp"

namespace perceptron {

// Finds the rows that may be mistakes, for any number of columns and classes. It reads 16-bit copies of the
// rows and weights, which take a quarter of the memory and an eighth of the instructions.
class CoarseScan final : public ScanOf<LinearLearner> {
 public:
  CoarseScan(const Space& space, LinearLearner& scanned);

  // Resumable: makes the copy of the rows.
  bool prepare(Work& budget) override;
  void catch_up() override;

  struct Suspects {
    CoarseScan& scan;
    const int* order;

    std::size_t next(std::size_t from, std::size_t last) const {
      return scan.next_suspect(order, from, last);
    }
    void follow(const Visit& visit) const { scan.follow(visit.row, visit.rival); }
  };
  Suspects over(const Stretch& stretch) { return {*this, stretch.order}; }

 private:
  std::size_t next_suspect(const int* order, std::size_t from, std::size_t end);
  // Copies the weights that an update on this row changed.
  void follow(std::size_t row, std::size_t rival);
  std::size_t count_mistakes(std::size_t from, std::size_t end) override;
  // Adds up the sure mistakes before the first row that needs an exact score, and returns that row.
  std::size_t count_to_next_doubt(std::size_t from, std::size_t end, std::size_t& mistakes);
  std::int16_t* coarse_row(std::size_t row) const { return &rows_[row * stride_]; }
  void coarsen_row(std::size_t row);
  void coarsen_weights(const double* weights, std::size_t output);
  void keep_in_range(const double* weights);
  void allow_for_margin();
  bool wins_clearly(std::size_t row);
  std::size_t next_in(const int* order, std::size_t from, std::size_t end) const;
  std::size_t next_on_shortlist(std::size_t from, std::size_t end) const;
  void make_shortlist();
  void check_shortlist();

  const std::size_t stride_;
  Buffer<std::int16_t> rows_;
  Sweep for_rows_;
  Buffer<std::int16_t> weights_;
  std::vector<double> squared_lengths_;  // of each class's weights
  std::vector<int> coarse_scores_;
  double least_weights_;      // squared length
  double weight_factor_ = 0;  // all classes share it
  double largest_row_factor_ = 0;
  int rounding_doubt_;  // the most that rounding to 16 bits can do to a coarse score
  int doubt_;           // a row whose coarse margin is less may be a mistake

  // Late in a run the weights barely move, and until they drift too far only the rows near the boundary
  // matter.
  Buffer<int> shortlist_;
  Buffer<int> listed_before_;  // each row
  Buffer<std::int16_t> weights_when_listed_;
  double most_drift_;
  bool has_shortlist_ = false;
  std::size_t rows_scanned_ = 0;  // since the last shortlist
};

}  // namespace perceptron
