#pragma once

#include <cstdint>

#include "scan/coarse_copy.hpp"
#include "scan/scan.hpp"

namespace perceptron {

// Finds suspects among two classes in any number of columns, by their scores in 16 bits.
class CoarseScan final : public ScanOf<LinearLearner> {
 public:
  CoarseScan(const Space& space, LinearLearner& scanned);

  // Resumable: makes the copy of the rows.
  bool prepare(Work& budget) override;
  void catch_up() override;

  SuspectsOf<CoarseScan> over(const Stretch& stretch) { return {*this, stretch.order}; }
  std::size_t next_suspect(const int* order, std::size_t from, std::size_t last);
  void follow(const Visit& visit);

 private:
  std::size_t count_mistakes(std::size_t from, std::size_t end) override;
  // Adds up the sure mistakes before the first row that needs an exact score, and returns that row.
  std::size_t count_to_next_doubt(std::size_t from, std::size_t end, std::size_t& mistakes);
  std::int16_t* coarse_row(std::size_t row) const { return &rows_[row * copy_.stride]; }
  std::size_t next_in(const int* order, std::size_t from, std::size_t end) const;
  std::size_t next_on_shortlist(std::size_t from, std::size_t end) const;
  void make_shortlist();
  void check_shortlist();

  CoarseCopy copy_;
  Buffer<std::int16_t> rows_;
  Sweep for_rows_;

  // Late in a run the weights barely move, and until they drift too far only the rows near the boundary
  // matter.
  Buffer<int> shortlist_;
  Buffer<int> listed_before_;  // each row
  Buffer<std::int16_t> weights_when_listed_;
  int doubt_when_listed_ = 0;
  double most_drift_;
  bool has_shortlist_ = false;
  std::size_t rows_scanned_ = 0;  // since the last shortlist
};

}  // namespace perceptron
