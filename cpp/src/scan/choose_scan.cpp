#include "scan/choose_scan.hpp"

#include <utility>

#include "scan/class_scan.hpp"
#include "scan/dual_scan.hpp"
#include "scan/narrow_scan.hpp"
#include "scan/plane_scan.hpp"

namespace perceptron {
namespace {

// With fewer rows there is too little to skip.
constexpr std::size_t fewest_rows_for_coarse_scan = 16;

bool trains_in_dual_form(const Space& space, const Options& options, const RuleDefinition& rule) {
  return options.kernel || (rule.is_textbook && DualLearner::can_replace_linear(space, options));
}

template <class ScanType, class LearnerType>
ScannedLearner pair_up(ScanKind kind, const Space& space, const auto&... more) {
  auto learner = std::make_unique<LearnerType>(space, more...);
  auto scan = std::make_unique<ScanType>(space, *learner);
  return {kind, std::move(learner), std::move(scan)};
}

}  // namespace

ScanKind choose_scan(const Space& space, const Options& options, const RuleDefinition& rule) {
  if (!rule.traits.may_use_fast_scan) return ScanKind::every_row;
  if (trains_in_dual_form(space, options, rule))
    return space.outputs == 1 ? ScanKind::dual : ScanKind::every_row;
  if (PlaneScan::suits(space)) return ScanKind::plane;
  if (space.data.rows() < fewest_rows_for_coarse_scan) return ScanKind::every_row;
  if (NarrowScan::suits(space)) return ScanKind::narrow;
  return space.outputs == 1 ? ScanKind::coarse : ScanKind::classes;
}

ScannedLearner make_scanned_learner(const Space& space, const Options& options, const RuleDefinition& rule) {
  const ScanKind kind = choose_scan(space, options, rule);
  if (kind == ScanKind::plane) return pair_up<PlaneScan, PlaneLearner>(kind, space);
  if (kind == ScanKind::narrow) return pair_up<NarrowScan, LinearLearner>(kind, space);
  if (kind == ScanKind::coarse) return pair_up<CoarseScan, LinearLearner>(kind, space);
  if (kind == ScanKind::classes) return pair_up<ClassScan, LinearLearner>(kind, space);
  if (kind == ScanKind::dual) return pair_up<DualScan, DualLearner>(kind, space, options.kernel);
  if (trains_in_dual_form(space, options, rule))
    return pair_up<EveryRow, DualLearner>(kind, space, options.kernel);
  if (PlaneLearner::suits(space)) return pair_up<EveryRow, PlaneLearner>(kind, space);
  return pair_up<EveryRow, LinearLearner>(kind, space);
}

double bytes_to_train(const Space& space, const Options& options, const RuleDefinition& rule) {
  const auto rows = static_cast<double>(space.data.rows());
  const auto width = static_cast<double>(space.width());
  const bool is_dual = trains_in_dual_form(space, options, rule);
  const double state =
      static_cast<double>(space.outputs) * (is_dual ? 3 * rows + 8 : width + 8) * sizeof(double);
  const double copies =
      is_dual ? DualLearner::bytes_needed(space) + rows * width * 16 : rows * (2.5 * width + 52);
  return 6 * state + copies + rows * 20;
}

}  // namespace perceptron
