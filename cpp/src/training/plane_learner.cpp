#include "training/plane_learner.hpp"

#include "numeric/vectors.hpp"
#include "training/visit_order.hpp"

namespace perceptron {

bool PlaneLearner::suits(const Space& space) {
  return space.outputs == 1 && space.data.columns == 2 && space.largest < 1e10 && space.largest > 1e-6 &&
         space.step > 1e-100 && largest_magnitude(space.start) < 1e20 * space.step;
}

PlaneLearner::PlaneLearner(const Space& space)
    : PrimalLearner(space, false),
      column_size_(space.data.rows() + PlaneScan::block),
      columns_(make_buffer<float>(3 * column_size_)) {
  visit_cost = 1;
}

void PlaneLearner::line_up(const int* order, std::size_t end) {
  const Dataset data = space_.data;
  const auto constant = static_cast<float>(space_.constant);
  float* first = columns_.get();
  float* second = first + column_size_;
  float* third = second + column_size_;
  for (std::size_t position = lined_up_; position < end; ++position) {
    const std::size_t row = row_at(order, position);
    const auto y = static_cast<float>(2 * data.y[row] - 1);
    first[position] = y * static_cast<float>(data.x[2 * row]);
    second[position] = y * static_cast<float>(data.x[2 * row + 1]);
    third[position] = y * constant;
  }
  for (std::size_t position = end; position < end + PlaneScan::block; position += 4) {
    for (float* column : {first, second, third}) Floats(0).store_unaligned(column + position);
  }
  lined_up_ = end;
}

std::size_t PlaneLearner::count_mistakes(std::size_t from, std::size_t end) {
  const PlaneScan plane(space_, state.data(), columns_.get(), column_size_);
  std::size_t mistakes = 0;
  for (std::size_t row = from; row < end; ++row) mistakes += plane.visit(row).mistake;
  return mistakes;
}

}  // namespace perceptron
