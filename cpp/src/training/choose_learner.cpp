#include "training/choose_learner.hpp"

#include "training/dual_learner.hpp"
#include "training/plane_learner.hpp"

namespace perceptron {

LearnerKind choose_learner(const Space& space, const Options& options) {
  if (options.kernel || DualLearner::can_replace_primal(space, options)) return LearnerKind::dual;
  if (PlaneLearner::suits(space)) return LearnerKind::plane;
  // Widrow-Hoff skips no row, and with very few rows there is too little to skip.
  return options.rule == Rule::widrow_hoff || space.data.rows() < 16 ? LearnerKind::primal
                                                                     : LearnerKind::wide;
}

std::unique_ptr<Learner> make_learner(LearnerKind kind, const Space& space, const Kernel& kernel) {
  if (kind == LearnerKind::plane) return std::make_unique<PlaneLearner>(space);
  if (kind == LearnerKind::dual) return std::make_unique<DualLearner>(space, kernel);
  return std::make_unique<PrimalLearner>(space, kind == LearnerKind::wide);
}

double bytes_to_train(const Space& space, const Options& options) {
  const auto rows = static_cast<double>(space.data.rows());
  const auto width = static_cast<double>(space.width());
  const bool is_dual = choose_learner(space, options) == LearnerKind::dual;
  const double state =
      static_cast<double>(space.outputs) * (is_dual ? 3 * rows + 2 : width + 8) * sizeof(double);
  const double copies =
      is_dual ? DualLearner::bytes_needed(space) + rows * width * 16 : rows * (2 * width + 24);
  return 6 * state + copies + rows * 20;
}

}  // namespace perceptron
