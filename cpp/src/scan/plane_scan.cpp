#include "scan/plane_scan.hpp"

#include "numeric/vectors.hpp"

namespace perceptron {

bool PlaneScan::suits(const Space& space) {
  return PlaneLearner::suits(space) && space.largest < 1e10 && space.largest > 1e-6 && space.step > 1e-100 &&
         largest_magnitude(space.start) < 1e20 * space.step && space.judge.margin < 1e20 * space.step;
}

PlaneScan::PlaneScan(const Space& space, PlaneLearner& scanned)
    : ScanOf(space, scanned, 1),
      column_size_(space.data.rows() + block),
      columns_(make_buffer<float>(3 * column_size_)) {
  most_updates = most_shadowed;
}

void PlaneScan::line_up(const int* order, std::size_t end) {
  const Dataset data = space_.data;
  const auto constant = static_cast<float>(space_.constant);
  float* first = columns_.get();
  float* second = first + column_size_;
  float* third = second + column_size_;
  for (std::size_t position = lined_up_; position < end; ++position) {
    const std::size_t row = row_at(order, position);
    const auto y = static_cast<float>(2 * data.y[row] - 1);
    const auto [x1, x2] = learner.point(row);
    first[position] = y * static_cast<float>(x1);
    second[position] = y * static_cast<float>(x2);
    third[position] = y * constant;
  }
  for (std::size_t position = end; position < end + block; position += 4) {
    for (float* column : {first, second, third}) Floats(0).store_unaligned(column + position);
  }
  lined_up_ = end;
}

}  // namespace perceptron
