#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/best_line/best_split.hpp"
#include "perceptron/problem.hpp"
#include "perceptron/trained.hpp"

namespace perceptron {

// The line with the fewest errors there can be, where a row on the line is an error. Of the lines that get
// the same rows right it is the widest. The data must have passed a Problem's checks, and must outlive it.
class BestLine {
 public:
  static constexpr std::size_t most_rows = 5000;

  // Two classes in one or two plain columns, with a bias that is learned or absent.
  static bool applies(const Dataset& data, const Options& options);

  BestLine(const Dataset& data, const Options& options);

  // Resumable.
  bool advance(Work& budget);
  // Once advance() is done. Empty if doubles cannot hold the line.
  const std::optional<Trained>& result() const { return result_; }

 private:
  void collect_right_rows(const BestSplit& split);
  Dataset right_rows() const { return {right_x_, data_.columns, right_y_}; }
  void keep_if_best(std::vector<double> weights, std::vector<double> bias);

  Dataset data_;
  Options options_;
  std::vector<Point> points_;
  std::unique_ptr<BestSplit> split_;
  std::vector<double> right_x_;
  std::vector<int> right_y_;
  std::size_t fewest_errors_ = 0;
  std::unique_ptr<Problem> widest_;
  std::optional<Trained> result_;
};

}  // namespace perceptron
