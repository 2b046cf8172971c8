#pragma once

#include <cstdint>

#include "scan/coarse_copy.hpp"
#include "scan/scan.hpp"

namespace perceptron {

// Finds suspects among three or more classes by their scores in 16 bits, and tells the learner which classes
// it need not score. It leaves out each block of zeros, as most of a picture's are.
class ClassScan final : public ScanOf<LinearLearner> {
 public:
  ClassScan(const Space& space, LinearLearner& scanned);

  // Resumable: makes the copy of the rows.
  bool prepare(Work& budget) override;
  void catch_up() override { copy_.catch_up(); }

  SuspectsOf<ClassScan> over(const Stretch& stretch) { return {*this, stretch.order}; }
  std::size_t next_suspect(const int* order, std::size_t from, std::size_t last);
  void follow(const Visit& visit) { copy_.follow(visit); }

 private:
  std::size_t count_mistakes(std::size_t from, std::size_t end) override;
  void pack_row(std::size_t row);
  template <std::size_t classes_at_once>
  void score(std::size_t row);
  // Scores the row, and says whether its own class is surely the highest.
  bool wins_clearly(std::size_t row);
  // Of the row just scored.
  void rule_out_classes(std::size_t own);

  const std::size_t lanes_;  // the classes, rounded up to whole groups
  CoarseCopy copy_;
  Buffer<std::int16_t> blocks_;   // those that are not all zeros, row after row
  Buffer<std::uint32_t> places_;  // of each block's weights
  Buffer<std::uint32_t> starts_;  // each row's first block
  Sweep for_rows_;
  std::vector<int> scores_;
  std::vector<int> handicaps_;  // keep the lanes that hold no class below every class
};

}  // namespace perceptron
