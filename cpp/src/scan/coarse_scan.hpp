#pragma once

#include <cstdint>

#include "scan/coarse_copy.hpp"
#include "scan/scan.hpp"
#include "scan/shortlist.hpp"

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
  std::size_t count_mistakes(std::size_t from, std::size_t end) override;

 private:
  // Adds up the sure mistakes before the first row that needs an exact score, and returns that row.
  std::size_t count_to_next_doubt(std::size_t from, std::size_t end, std::size_t& mistakes);
  std::int16_t* coarse_row(std::size_t row) const { return &rows_[row * copy_.stride]; }
  std::size_t next_in(const int* order, std::size_t from, std::size_t end) const;

  CoarseCopy copy_;
  Buffer<std::int16_t> rows_;
  Sweep for_rows_;
  Shortlist shortlist_;
};

}  // namespace perceptron
