// The rules' traits, and what the loop makes of them.
#include <algorithm>
#include <cmath>

#include "loop.hpp"
#include "models/space_builder.hpp"
#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

double uneven_step(std::size_t row) { return row % 2 == 0 ? 0.25 : 4; }

// A rule whose updates differ in size, which the plane scan cannot follow.
class Uneven final : public LearningRule {
 public:
  using LearningRule::LearningRule;
  std::optional<double> on_visit(const Visit& visit, Count /*earlier_visits*/) override {
    return uneven_step(visit.row);
  }
};

constexpr Count epochs = 5;

std::vector<double> weights_by_hand(const Dataset& data) {
  std::vector<double> w(data.columns + 1);
  for (Count epoch = 0; epoch < epochs; ++epoch) {
    for (std::size_t row = 0; row < data.rows(); ++row) {
      if (data.sign(row) * (dot(w.data(), data.row(row), data.columns) + w.back()) > 0) continue;
      add_scaled(w.data(), uneven_step(row) * data.sign(row), data.row(row), data.columns);
      w.back() += uneven_step(row) * data.sign(row);
    }
  }
  return w;
}

std::vector<double> weights_by_loop(const Dataset& data, const RuleTraits& traits) {
  Problem problem(data, {.max_epochs = epochs});
  SpaceBuilder builder(data, largest_magnitude(data.x), problem.options());
  const RuleDefinition rule{.traits = traits, .begin = make_rule<Uneven>};
  Work budget = unlimited_work;
  builder.advance(budget);
  Loop loop(problem, problem.options(), builder.space, rule);
  loop.advance(budget, {});
  return loop.learner().weights(loop.learner().state);
}

TEST_CASE("A rule that does not claim a fast scan misses no mistake, whatever the size of its updates") {
  Dice dice(0);
  for (const std::size_t columns : {1, 2, 12}) {
    CAPTURE(columns);
    const Sample sample = make_sample(dice, {300, columns, 2, Values::reals, true});
    const std::vector<double> expected = weights_by_hand(sample.data());
    CHECK(weights_by_loop(sample.data(), {}) == expected);
    // These very rows spring the trap if the rule claims what is not true of it.
    if (columns == 2) CHECK(weights_by_loop(sample.data(), {.may_use_fast_scan = true}) != expected);
  }
}

TEST_CASE("Every listed rule that claims to step by the rate does, and only those claim a fast scan") {
  Dice dice(0);
  const Sample sample = make_sample(dice, {40, 2, 2, Values::reals, true});
  constexpr double rate = 0.125;
  for (std::size_t index = 0; index < detail::all_rules.size(); ++index) {
    CAPTURE(index);
    const auto rule = static_cast<Rule>(index);
    Problem problem(sample.data(), {.rate = rate, .max_epochs = epochs, .rule = rule, .track_alphas = true});
    Run run(problem);
    advance_to(run);
    const auto is_whole_steps = [](double alpha) { return alpha / rate == std::round(alpha / rate); };
    const RuleTraits& traits = traits_of(rule);
    CHECK(std::ranges::all_of(run.step().alphas, is_whole_steps) == traits.steps_by_rate);
    CHECK((run.model().weights == run.current().weights) == traits.returns_last_weights);
    CHECK((run.progress().updates == epochs) == traits.updates_once_per_epoch);
    CHECK((run.progress().updates == run.progress().visits) == traits.learns_from_every_row);
    if (traits.may_use_fast_scan) CHECK((traits.steps_by_rate && !traits.learns_from_every_row));
  }
}

TEST_CASE("Under a kernel, a Gram row is charged in full only the first time") {
  Dice dice(0);
  const Sample sample = make_sample(dice, {50, 30, 2, Values::reals, true});
  // So wide a kernel that the run is long.
  Problem problem(sample.data(), {.max_updates = 5000, .kernel = {.type = KernelType::rbf, .gamma = 1e-6}});
  Run run(problem);
  const auto work_up_to = [&](Count updates) {
    Work budget = unlimited_work;
    run.advance(budget, {.updates = updates});
    REQUIRE(run.progress().updates == updates);
    return unlimited_work - budget;
  };
  constexpr Work fresh_row = Work{50} * 30;
  CHECK(work_up_to(1) > fresh_row);
  CHECK(work_up_to(5000) / 5000 < fresh_row / 5);
}

}  // namespace
}  // namespace perceptron::testing
