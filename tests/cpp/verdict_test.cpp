#include <algorithm>
#include <cmath>
#include <numeric>

#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

Assessment assess_separator(const Verdict& verdict, const Sample& sample) {
  return assess({sample.columns, sample.classes, verdict.weights, verdict.bias}, sample.x, sample.y).value;
}

Sample only_rows(const Sample& sample, const std::vector<int>& rows) {
  Sample part{{}, sample.columns, {}, sample.classes};
  for (const int row : rows) {
    const double* x = sample.data().row(static_cast<std::size_t>(row));
    part.x.insert(part.x.end(), x, x + sample.columns);
    part.y.push_back(sample.y[static_cast<std::size_t>(row)]);
  }
  return part;
}

// Looks for λ ≥ 0, not all 0, with Σ λ·y·(x, 1) = 0, by plain elimination. That is the proof of "no".
bool hulls_meet(const Sample& witness) {
  const Dataset data = witness.data();
  const std::size_t last = data.rows() - 1;
  std::vector<std::vector<long double>> equations(data.columns + 1);
  for (std::size_t row = 0; row <= last; ++row) {
    const double sign = data.y[row] == data.y[0] ? 1 : -1;
    for (std::size_t column = 0; column < data.columns; ++column) {
      equations[column].push_back(sign * (data.row(row)[column] - data.row(0)[column]));
    }
    equations.back().push_back(sign);
  }
  if (last > equations.size()) return false;
  for (std::size_t pivot = 0; pivot < last; ++pivot) {
    const auto rest = std::span(equations).subspan(pivot);
    rest[0].swap(
        *std::ranges::max_element(rest, {}, [&](const auto& each) { return std::abs(each[pivot]); }));
    for (auto& equation : equations) {
      if (&equation == rest.data()) continue;
      const long double share = equation[pivot] / rest[0][pivot];
      for (std::size_t row = 0; row <= last; ++row) equation[row] -= share * rest[0][row];
    }
  }
  // With the last λ at 1, the others must come out positive, and the spare equations must hold.
  for (std::size_t index = 0; index < equations.size(); ++index) {
    const long double value = equations[index][last];
    if (!(index < last ? -value / equations[index][index] > -1e-9 : std::abs(value) < 1e-9)) return false;
  }
  return true;
}

TEST_CASE("Every verdict comes with a certificate that checks") {
  int separators = 0, witnesses = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Recipe recipe = any_recipe(dice);
    const Sample sample = make_sample(dice, recipe);
    const Verdict verdict = must_decide(sample.data());
    if (verdict.answer == Answer::separable) {
      ++separators;
      REQUIRE(std::ranges::min(assess_separator(verdict, sample).margins) > 0);
      continue;
    }
    REQUIRE(verdict.answer == Answer::not_separable);
    REQUIRE(recipe.is_noisy);
    const Sample witness = only_rows(sample, verdict.witness_rows);
    REQUIRE(must_decide(witness.data()).answer == Answer::not_separable);
    if (sample.classes > 2 && verdict.witness_point.empty()) continue;
    ++witnesses;
    REQUIRE(hulls_meet(witness));
  }
  CHECK(separators > 100);
  CHECK(witnesses > 50);
}

TEST_CASE("The widest line meets its optimality conditions") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const auto rows = dice.among<std::size_t>({5, 40, 900});
    const Sample sample = make_sample(dice, {rows, 1 + dice.below(6)});
    const Verdict verdict = must_decide(sample.data());
    const std::vector<double>& w = verdict.weights;
    const std::vector<double> margins = assess_separator(verdict, sample).margins;
    REQUIRE_THAT(std::ranges::min(margins), near(1, 1e-6));
    REQUIRE_THAT(1 / std::sqrt(std::inner_product(w.begin(), w.end(), w.begin(), 0.0)),
                 near(verdict.margin.value_or(0), 1e-6));
    // No line is wider if the support rows, moved onto this one, cannot be separated.
    Sample moved = only_rows(sample, verdict.support_rows);
    const double squared_margin = std::pow(verdict.margin.value_or(0), 2);
    for (std::size_t index = 0; index < moved.x.size(); ++index) {
      moved.x[index] -= moved.data().sign(index / moved.columns) * squared_margin * w[index % moved.columns];
    }
    REQUIRE(hulls_meet(moved));
  }
}

TEST_CASE("Many rows, which are surveyed a part at a time, get certificates that check too") {
  Dice dice(0);
  Sample sample = make_sample(dice, {40'000, 4});
  CHECK_THAT(std::ranges::min(assess_separator(must_decide(sample.data()), sample).margins), near(1, 1e-6));
  sample.y[12'345] ^= 1;
  const Verdict verdict = must_decide(sample.data());
  REQUIRE(verdict.answer == Answer::not_separable);
  CHECK(hulls_meet(only_rows(sample, verdict.witness_rows)));
}

TEST_CASE("A point on a segment of the other class is told from one a hair off it") {
  for (const double hair : {1e-3, 1e-6, 1e-9}) {
    for (const int side : {-1, 0, 1}) {
      CAPTURE(hair, side);
      const double y = (std::round(0.3 / hair) + side) / std::round(1 / hair);
      const Sample sample{{0, 0, 3000, 0.9, 1000, y, 5000, 0}, 2, {1, 1, 0, 0}};
      CHECK(must_decide(sample.data()).answer == (side < 0 ? Answer::separable : Answer::not_separable));
    }
  }
}

TEST_CASE("One far outlier does not make near rows look like the same point") {
  for (const double far : {1e6, 1e16, 1e20, 1e100}) {
    CAPTURE(far);
    CHECK(must_decide(Sample{{1, 2, 3, far}, 1, {0, 0, 1, 1}}.data()).answer != Answer::not_separable);
    CHECK(must_decide(Sample{{1, 2, 3, far}, 1, {0, 1, 0, 0}}.data()).answer != Answer::separable);
  }
}

TEST_CASE("The verdict is about the space trained in") {
  const Sample exclusive_or{{0, 0, 0, 1, 1, 0, 1, 1}, 2, {0, 1, 1, 0}};
  const auto answer = [](const Sample& sample, const Options& options) {
    return must_decide(sample.data(), options).answer;
  };
  CHECK(answer(exclusive_or, {.features = {{0}, {1}, {0, 1}}}) == Answer::separable);
  CHECK(answer(exclusive_or, {.features = {{0, 0}, {1, 1}}}) == Answer::not_separable);
  CHECK(answer(exclusive_or, {.kernel = {KernelType::polynomial, 1}}) == Answer::not_separable);
  CHECK(answer(exclusive_or, {.kernel = {KernelType::polynomial, 2}}) == Answer::separable);
  CHECK(answer(exclusive_or, {.kernel = {KernelType::rbf}}) == Answer::separable);

  const Sample off_origin{{1, 2}, 1, {0, 1}};
  CHECK(answer(off_origin, {}) == Answer::separable);
  CHECK(answer(off_origin, {.bias = false}) == Answer::not_separable);

  const Sample both_labels{{0.0, 5, -0.0}, 1, {0, 0, 1}};
  CHECK(must_decide(both_labels.data(), {.kernel = {KernelType::rbf}}).witness_rows == std::vector{0, 2});
}

}  // namespace
}  // namespace perceptron::testing
