#pragma once

#include <bit>

#include "models/dual_learner.hpp"
#include "numeric/simd.hpp"
#include "scan/scan.hpp"

namespace perceptron {

// Finds suspects among two classes by reading the scores that the dual form keeps.
class DualScan final : public ScanOf<DualLearner> {
 public:
  DualScan(const Space& space, DualLearner& scanned) : ScanOf(space, scanned, scanned.visit_cost) {}

  struct Suspects {
    const DualLearner& learner;
    const int* order;
    const double* signs;
    const double* sums;
    double widest_mistake;

    [[gnu::always_inline]] std::size_t next(std::size_t from, std::size_t last) const {
      const double bias = learner.bias_apart();
      const auto suspects = [&](std::size_t at) {
        const Doubles scores = Doubles::load_unaligned(sums + at) + bias;
        return static_cast<std::uint32_t>(
            (Doubles::load_unaligned(signs + at) * scores <= widest_mistake).mask());
      };
      for (; order == nullptr && from + 8 <= last; from += 8) {
        const auto found =
            suspects(from) | suspects(from + 2) << 2 | suspects(from + 4) << 4 | suspects(from + 6) << 6;
        if (found != 0) return from + static_cast<std::size_t>(std::countr_zero(found));
      }
      for (; from < last; ++from) {
        const std::size_t row = row_at(order, from);
        if (signs[row] * (sums[row] + bias) <= widest_mistake) break;
      }
      return from;
    }

    void follow(const Visit& /*visit*/) const {}
  };

  [[gnu::always_inline]] Suspects over(const Stretch& stretch) const {
    return {learner, stretch.order, learner.signs(), learner.sums(), space_.judge.widest_mistake()};
  }
};

}  // namespace perceptron
