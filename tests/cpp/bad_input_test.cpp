#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

const Sample three_points{{3, 3, 4, 3, 1, 1}, 2, {1, 1, 0}};

Error refusal(const Sample& sample, const Options& options = {}) {
  return train(sample.data(), options).error;
}

TEST_CASE("Bad data gets a named error") {
  CHECK(refusal({{}, 2, {}}).fault == Fault::no_rows);
  CHECK(refusal({{1, 2, 3}, 2, {0, 1}}).fault == Fault::ragged);
  CHECK(refusal({{1, 2}, 0, {0, 1}}).fault == Fault::ragged);
  CHECK(refusal({{1, 2}, 1, {1, 1}}).fault == Fault::one_class);
  CHECK(describe(refusal({{1, 2}, 1, {1, -1}})).starts_with("Row 1 has a class index"));
  for (const double value : {not_a_number, infinity, -infinity}) {
    for (std::size_t index = 0; index < 22; ++index) {
      Sample sample{std::vector<double>(22, 1), 11, {0, 1}};
      sample.x[index] = value;
      const std::string place =
          "Row " + std::to_string(index / 11) + ", column " + std::to_string(index % 11);
      CHECK(describe(refusal(sample)).starts_with(place + " is not a finite number"));
      CHECK(separability(sample.data()).error.fault == Fault::not_finite);
    }
  }
}

TEST_CASE("Values of 1e200 overflow by name, and train once standardised") {
  const Sample sample{{1e200, 3e200}, 1, {0, 1}};
  CHECK(refusal(sample).fault == Fault::overflow);
  CHECK(must_decide(sample.data()).answer == Answer::separable);
  CHECK(assess(must_train(sample.data(), {.standardize = true}).model, sample.x).value.predicted == sample.y);
}

TEST_CASE("Standardised weights that the data's units cannot hold overflow by name") {
  CHECK(refusal({{3e-200, 0}, 1, {0, 1}}, {.rate = 2e253, .standardize = true}).fault == Fault::overflow);
  CHECK(refusal({{3e200, 0}, 1, {0, 1}}, {.rate = 1e-200, .standardize = true}).fault == Fault::overflow);
}

TEST_CASE("A bad option is named") {
  const std::vector<std::pair<std::string, Options>> cases{
      {"rate", {.rate = 0}},
      {"rate", {.rate = not_a_number}},
      {"start", {.start = {1, 2}}},
      {"start", {.start = {1, 2, infinity}}},
      {"picks", {.picks = {3}}},
      {"picks", {.picks = {-1}}},
      {"maxEpochs", {.max_epochs = 0}},
      {"maxUpdates", {.max_updates = -1}},
      {"epochs", {.epochs = 0}},
      {"margin", {.margin = -1}},
      {"margin", {.margin = not_a_number}},
      {"units", {.units = {.weights = {1}, .bias = {0}}}},
      {"units", {.units = {.weights = {1, infinity}, .bias = {0}}}},
      {"features", {.features = {{2}}}},
      {"kernel", {.kernel = {KernelType::polynomial, 0}}},
      {"kernel", {.kernel = {KernelType::rbf, 2, -1}}}};
  for (const auto& [name, options] : cases) {
    CHECK(describe(refusal(three_points, options))
              .starts_with(name + " does not fit the data or is out of range"));
  }
}

TEST_CASE("Options that have no meaning together are both named") {
  const auto names = [](const Sample& sample, const Options& options) {
    const Error error = refusal(sample, options);
    return std::string(error.option) + " " + error.other;
  };
  CHECK(names(three_points, {.start = {0, 0, 1}, .bias = false}) == "start bias");
  CHECK(names(three_points, {.order = Order::shuffle, .rule = Rule::batch}) == "order rule");
  CHECK(names(three_points, {.rule = Rule::widrow_hoff, .kernel = {KernelType::rbf}}) == "kernel rule");
  CHECK(names({{1, 2, 3}, 1, {0, 1, 2}, 3}, {.tie = Tie::positive}) == "tie classes");
  CHECK(names(three_points, {.margin = 1, .targets = Targets::bits}) == "margin targets");
  CHECK(names(three_points, {.tie = Tie::mistake, .update_by = UpdateBy::error}) == "tie updateBy");
  CHECK(names(three_points, {.rivals = Rivals::all}) == "rivals two classes");
  CHECK(names(three_points, {.bias = false, .fixed_bias = true}) == "fixedBias bias");
  CHECK(names(three_points, {.max_epochs = 1, .epochs = 1}) == "epochs maxEpochs");
  CHECK(names(three_points, {.features = {{0}}, .units = {.count = 1}}) == "features units");
  CHECK(refusal(three_points, {.tie = Tie::correct}).fault == Fault::frozen_start);
}

TEST_CASE("A problem too large for any memory is an error, not an abort") {
  Sample sample = three_points;
  sample.classes = std::size_t{1} << 60;
  CHECK(refusal(sample).fault == Fault::out_of_memory);
  CHECK(refusal(three_points, {.units = {.count = std::size_t{1} << 60}}).fault == Fault::out_of_memory);
}

TEST_CASE("Labels sort as numbers when all are numbers, else by code point") {
  using Names = std::vector<std::string>;
  CHECK(index_labels(Names{"10", "+1", "-1", "9"}).value.classes == Names{"-1", "+1", "9", "10"});
  CHECK(index_labels(Names{"é", "9", "a", "10"}).value.classes == Names{"10", "9", "a", "é"});
  CHECK(index_labels(Names{"a", "b", "a"}, "a").value.y == std::vector{1, 0, 1});
  CHECK(index_labels(Names{"a", "b"}, "c").error.fault == Fault::bad_option);
}

double wild_value(Dice& dice) {
  return dice.among({0.0, -0.0, 1.0, 0.1, 1e-8, 1e15, 1e-160, 5e-324, 1e100, 1e150, 1e200, 1e290, 1.7e308}) *
         dice.among({1.0, -1.0, dice.real()});
}

void spoil(Dice& dice, Sample& sample, Options& options) {
  const double value = dice.one_in(8) ? dice.among({not_a_number, infinity}) : wild_value(dice);
  // clang-format off
  switch (dice.below(18)) {
    case 0: options.rate = value; break;
    case 1: options.start.assign(scores_per_row(sample.classes) * (sample.columns + 1), value); break;
    case 2: options.picks.push_back(dice.between(-1, 20)); break;
    case 3: options.kernel = {dice.among({KernelType::polynomial, KernelType::rbf}), dice.between(0, 11), value}; break;
    case 4: options.features.emplace_back(dice.below(12), dice.between(-1, 2)); break;
    case 5: sample.y[dice.below(sample.y.size())] = dice.between(-1, 3); break;
    case 6: sample.classes = dice.below(5); break;
    case 7: sample.columns = dice.below(4); break;
    case 8: for (double& each : sample.x) each *= value; break;
    case 9: for (double& each : sample.x) each = wild_value(dice); break;
    case 10: options.margin = value; break;
    case 11: options.epochs = dice.between(-1, 3); options.max_epochs.reset(); break;
    case 12: options.units = {std::vector(sample.columns + dice.below(2), value), {wild_value(dice)}}; break;
    case 13: options.units.count = dice.below(20); break;
    case 14: options.fixed_bias = true; options.rivals = dice.among({Rivals::highest, Rivals::all}); break;
    case 15: options.update_by = UpdateBy::error; options.targets = dice.among({Targets::signs, Targets::bits}); break;
    default: sample.x[dice.below(sample.x.size())] = value;
  }
  // clang-format on
}

bool are_finite(const std::vector<double>& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

struct Input {
  Sample sample;
  Options options;
};

Input spoiled_input(std::uint64_t seed) {
  Dice dice(seed);
  Recipe recipe = any_recipe(dice);
  recipe.rows = 2 + dice.below(24);
  recipe.columns = 1 + dice.below(3);
  Sample sample = make_sample(dice, recipe);
  Options options = any_options_in_any_space(dice, sample);
  const bool may_take_units = !options.kernel && options.features.empty() && options.start.empty();
  if (may_take_units && dice.one_in(4)) options.units.count = 1 + dice.below(9);
  do spoil(dice, sample, options);
  while (dice.one_in(3));
  return {sample, options};
}

// Of a BestSearch or a RemedySearch.
template <class Search>
auto result_in_slices(Search search) {
  constexpr Work slice = 5000;
  for (Work budget = slice; !search.advance(budget);) budget = slice;
  return search.result();
}

void require_sound(const Trained& trained, const Sample& sample) {
  REQUIRE(trained.status != Status::running);
  REQUIRE(are_finite(trained.model.weights));
  REQUIRE(are_finite(trained.model.bias));
  REQUIRE_FALSE(assess(trained.model, sample.x, sample.y).error);
}

TEST_CASE("Fuzzed input gets a finite result or a named error") {
  int results = 0;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    CAPTURE(seed);
    const auto [sample, options] = spoiled_input(seed);
    const Verdict verdict = separability(sample.data(), options).value;
    REQUIRE(are_finite(verdict.weights));
    REQUIRE(are_finite(verdict.bias));
    REQUIRE(are_finite(verdict.witness_point));
    REQUIRE(are_finite({verdict.margin.value_or(0), verdict.mistake_bound.value_or(0)}));

    const auto [trained, error] = train(sample.data(), options);
    if (error) continue;
    ++results;
    require_sound(trained, sample);
  }
  CHECK(results > 1000);
}

TEST_CASE("On fuzzed input the best model makes the errors that it states, or the error is named") {
  int proofs = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const auto [sample, options] = spoiled_input(seed);
    const auto [best, error] = result_in_slices(BestSearch(sample.data(), options));
    if (error) continue;
    require_sound(best, sample);
    CHECK(assess(best.model, sample.x, sample.y).value.mistakes.size() == best.errors);
    const auto quick = result_in_slices(BestSearch(sample.data(), options, Effort::quick));
    if (!quick.error) CHECK(best.errors <= quick.value.errors);
    proofs += best.proven;
  }
  CHECK(proofs > 10);
}

TEST_CASE("On fuzzed input a remedy can be followed, or the error is named") {
  int remedies = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    const auto [sample, options] = spoiled_input(seed);
    const auto [remedy, error] = result_in_slices(RemedySearch(sample.data(), options));
    if (error || remedy.kind == RemedyKind::none) continue;
    if (remedy.kind == RemedyKind::twins) {
      CHECK(sample.y.at(remedy.twins.front()) != sample.y.at(remedy.twins.back()));
      continue;
    }
    ++remedies;
    Options changed{.bias = options.bias,
                    .standardize = options.standardize,
                    .features = remedy.features,
                    .kernel = remedy.kernel};
    if (remedy.kind == RemedyKind::bias) {
      changed = options.without_run();
      changed.bias = true;
      changed.fixed_bias = false;
      changed.start.clear();
    }
    const auto [verdict, refused] = separability(sample.data(), changed);
    CHECK(describe(refused) == describe({}));
    CHECK(verdict.answer != Answer::not_separable);
  }
  CHECK(remedies > 50);
}

TEST_CASE("A model with a part missing is refused") {
  const Model whole =
      must_train(three_points.data(), {.standardize = true, .kernel = {KernelType::rbf}}).model;
  for (const auto part : {&Model::weights, &Model::bias, &Model::support, &Model::mean, &Model::deviation}) {
    Model model = whole;
    (model.*part).pop_back();
    CHECK(assess(model, three_points.x).error.fault == Fault::bad_option);
  }
  CHECK(assess(whole, std::vector{1.0}).error.fault == Fault::ragged);
  CHECK(assess(whole, std::vector{1.0, not_a_number}).error.fault == Fault::not_finite);
}

}  // namespace
}  // namespace perceptron::testing
