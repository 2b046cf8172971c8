#pragma once

#include "models/plane_learner.hpp"
#include "scan/scan.hpp"
#include "scan/shadows.hpp"

namespace perceptron {

// Finds suspects among two classes in one or two columns, by shadows of the weights.
class PlaneScan final : public ScanOf<PlaneLearner> {
 public:
  static bool suits(const Space& space) { return PlaneLearner::suits(space) && suits_shadows(space); }

  PlaneScan(const Space& space, PlaneLearner& scanned) : ScanOf(space, scanned, 1), shadows_(space, 2) {
    most_updates = most_shadowed;
  }

  [[gnu::always_inline]] Shadows<3>::Suspects over(const Stretch& stretch) {
    shadows_.line_up(stretch);
    return {shadows_, learner.state.data()};
  }

 private:
  Shadows<3> shadows_;
};

}  // namespace perceptron
