#include "training/plane_learner.hpp"

namespace perceptron {

bool PlaneLearner::suits(const Space& space) {
  return space.outputs == 1 && space.data.columns == 2 && space.largest < 1e12 && space.largest > 1e-6 &&
         space.step < 1e9 && space.step > 1e-9 && largest_magnitude(space.start) < 1e20;
}

PlaneLearner::PlaneLearner(const Space& space)
    : PrimalLearner(space),
      stride_(space.data.rows() + block),
      columns_(make_buffer<float>(3 * stride_)),
      row_doubt_(static_cast<float>(0x1p-21 * space.largest)),
      bias_doubt_(static_cast<float>(0x1p-21 * space.constant)),
      least_doubt_(static_cast<float>(2 * space.judge.tie_width + 1e-24)) {
  const Dataset& data = space.data;
  const std::size_t stride = stride_;
  const auto constant = static_cast<float>(space.constant);
  float* columns = columns_.get();
  for (std::size_t row = 0; row < data.rows(); ++row) {
    const auto y = static_cast<float>(2 * data.y[row] - 1);
    columns[row] = y * static_cast<float>(data.x[2 * row]);
    columns[row + stride] = y * static_cast<float>(data.x[2 * row + 1]);
    columns[row + 2 * stride] = y * constant;
  }
  for (std::size_t column = 1; column <= 3; ++column)
    std::fill_n(columns + column * stride - block, block, 0.F);
  visit_cost = 1;
}

}  // namespace perceptron
