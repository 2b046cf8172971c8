// The line with the fewest errors, against a brute force in whole numbers.
#include <algorithm>
#include <array>

#include "analysis/best_line/best_line.hpp"
#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

using Whole = std::array<std::int64_t, 2>;

struct Fewest {
  std::size_t errors;
  bool splits = false;
};

// Tries the line through each two points, nudged off them in every way: along it, the class changes once.
Fewest brute_force(const std::vector<Whole>& points, const std::vector<int>& y, bool has_bias) {
  Fewest fewest{points.size()};
  const auto try_both_ways = [&](const auto& score) {
    for (const int way : {1, -1}) {
      std::size_t errors = 0;
      std::array<bool, 2> has_side{};
      for (std::size_t row = 0; row < points.size(); ++row) {
        const std::int64_t value = way * score(points[row]);
        errors += value * (2 * y[row] - 1) <= 0;
        if (value != 0) has_side.at(value > 0) = true;
      }
      if (errors < fewest.errors) fewest = {errors};
      if (errors == fewest.errors) fewest.splits |= has_side[0] && has_side[1];
    }
  };
  if (has_bias) try_both_ways([](const Whole&) { return 1; });
  for (const Whole& from : has_bias ? points : std::vector<Whole>{{0, 0}}) {
    for (const Whole& to : points) {
      if (from == to) continue;
      for (const int way : {1, -1}) {
        try_both_ways([&](const Whole& point) {
          const Whole line{to[0] - from[0], to[1] - from[1]};
          const Whole offset{point[0] - from[0], point[1] - from[1]};
          const std::int64_t across = line[0] * offset[1] - line[1] * offset[0];
          const std::int64_t along = line[0] * offset[0] + line[1] * offset[1];
          return across != 0 ? across : way * (2 * along - (has_bias ? 1 : 0));
        });
      }
    }
  }
  return fewest;
}

Trained search(const Sample& sample, const Options& options = {}, Work slice = unlimited_work) {
  BestSearch best(sample.data(), options);
  for (Work budget = slice; !best.advance(budget);) budget = slice;
  REQUIRE_FALSE(best.result().error);
  return best.result().value;
}

TEST_CASE("The best line makes as few errors as a brute force finds, on grids and repeated points too") {
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const int reach = dice.among({1, 2, 4, 10, 1000});
    // Decimals are collinear on paper only; binary fractions this fine are no decimals, and are read as they
    // are.
    const double scale = dice.among({1.0, 10.0, 1000.0, 0x1p40});
    const int shift = dice.among({0, 0, 2019});
    const bool has_trend = dice.one_in(2);
    Sample sample{{}, dice.one_in(5) ? 1U : 2U, {}};
    std::vector<Whole> points(2 + dice.below(seed % 50 == 0 ? 70 : 20));
    for (Whole& point : points) {
      for (std::size_t column = 0; column < sample.columns; ++column) {
        point.at(column) = shift + dice.between(-reach, reach);
        sample.x.push_back(static_cast<double>(point.at(column)) / scale);
      }
      sample.y.push_back(has_trend && !dice.one_in(3) ? point[0] > point[1] : dice.one_in(2));
    }
    sample.y[0] = 1 - sample.y[1];
    const Options options{.bias = !dice.one_in(4), .standardize = dice.one_in(3)};

    const Fewest fewest = brute_force(points, sample.y, options.bias);
    const Trained best = search(sample, options);
    REQUIRE(best.proven);
    REQUIRE(best.errors == fewest.errors);
    const Assessment made = assess(best.model, sample.x, sample.y).value;
    REQUIRE(made.mistakes.size() == fewest.errors);
    const auto [lowest, highest] = std::ranges::minmax(made.scores);
    REQUIRE((lowest < 0 && highest > 0) == fewest.splits);
    REQUIRE((options.bias || best.model.bias[0] == 0));
    REQUIRE(search(sample, options, 50).model.weights == best.model.weights);
  }
}

TEST_CASE("Orientation is exact where the plain determinant is rounding noise") {
  for (int across = 0; across < 32; ++across) {
    for (int up = 0; up < 32; ++up) {
      const Point near_diagonal{0.5 + across * 0x1p-53, 0.5 + up * 0x1p-53};
      REQUIRE(orientation(near_diagonal, {12.1, 12.1}, {24.7, 24.7}) == (up > across) - (up < across));
    }
  }
}

TEST_CASE("The best line is the widest that gets its rows right") {
  const Trained best = must_train(Sample{{0, 1, 2, 3, 7, 8}, 1, {1, 0, 0, 0, 1, 1}}.data());
  CHECK(best.proven);
  CHECK(best.errors == 1);
  CHECK(std::abs(best.model.bias[0] / best.model.weights[0] + 5) < 1e-12);
}

TEST_CASE("Where every split is worse, the best model always answers with one class") {
  const Trained best = search({{1, 2, 3, 4, 5}, 1, {0, 0, 1, 0, 0}});
  CHECK(best.proven);
  CHECK(best.model.weights == std::vector{0.0});
  CHECK(best.model.bias == std::vector{-1.0});
}

TEST_CASE("The best line is proven up to the limit on rows, and only in plain columns with a free bias") {
  Dice dice(1);
  CHECK(search(make_sample(dice, {BestLine::most_rows, 2, 2, Values::reals, true})).proven);
  CHECK_FALSE(BestLine::applies(make_sample(dice, {BestLine::most_rows + 1, 2}).data(), {}));
  const Sample exclusive_or{{0, 0, 0, 1, 1, 0, 1, 1}, 2, {0, 1, 1, 0}};
  CHECK_FALSE(search(exclusive_or, {.start = {0, 0, 1}, .fixed_bias = true}).proven);
  CHECK_FALSE(search(exclusive_or, {.features = {{0}, {0, 0}}}).proven);
  CHECK_FALSE(search(make_sample(dice, {20, 3, 2, Values::reals, true})).proven);
}

}  // namespace
}  // namespace perceptron::testing
