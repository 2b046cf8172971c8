#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "models/space_builder.hpp"
#include "near.hpp"
#include "numeric/random.hpp"
#include "numeric/vectors.hpp"
#include "scan/choose_scan.hpp"
#include "twin.hpp"

namespace perceptron::testing {
namespace {

ScanKind scan_for(const Sample& sample, const Options& options) {
  SpaceBuilder builder(sample.data(), largest_magnitude(sample.x), options);
  Work budget = unlimited_work;
  builder.advance(budget);
  return choose_scan(builder.space, options, definition_of(options.rule));
}

void compare_with_twin(const Sample& sample, const Options& options) {
  const TwinRun twin = run_twin(sample, options);
  const Trained trained = must_train(sample.data(), options);
  REQUIRE(rows_updated_on(sample.data(), options) == twin.rows);
  REQUIRE(trained.updates == std::ssize(twin.rows));
  REQUIRE(trained.epochs == twin.epochs);
  REQUIRE(trained.status == twin.status);
  // These two add the same numbers in another order.
  const bool is_rounded = options.rule == Rule::averaged || options.rule == Rule::widrow_hoff;
  REQUIRE_THAT(trained.model.weights, near(twin.weights, is_rounded ? 1e-9 : 0));
  REQUIRE_THAT(trained.model.bias, near(twin.bias, is_rounded ? 1e-9 : 0));
  if (options.rule != Rule::widrow_hoff) REQUIRE(trained.errors == twin.errors);
}

TEST_CASE("Every learner, rule, order and tie gives the naive twin's run, update for update") {
  std::set<std::pair<ScanKind, Order>> met;
  for (std::uint64_t seed = 0; seed < 800; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = make_sample(dice, any_recipe(dice));
    const Options options = any_options(dice, sample);
    met.emplace(scan_for(sample, options), options.order);
    // Widrow-Hoff may settle, which the twin knows nothing of.
    if (must_train(sample.data(), options).status != Status::settled) compare_with_twin(sample, options);
  }
  CHECK(met.size() == 30);
}

TEST_CASE("Long runs, in which most rows are long since right, are the twin's too") {
  Dice dice(0);
  for (const std::size_t columns : {2, 2, 2, 3, 5, 9}) {
    CAPTURE(columns);
    compare_with_twin(make_sample(dice, {1500, columns}), {.max_epochs = 100});
  }
}

TEST_CASE("A shortlist misses no mistake, under any rule or margin that lets the weights settle") {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = make_sample(dice, {1200, dice.among<std::size_t>({3, 6, 9, 17})});
    compare_with_twin(sample, {.order = dice.among({Order::cyclic, Order::cyclic, Order::restart}),
                               .max_epochs = 300,
                               .rule = dice.among({Rule::perceptron, Rule::averaged}),
                               .margin = dice.among({0.0, 0.5})});
  }
}

TEST_CASE("Rows that are mostly zeros, in any number of classes, give the twin's run") {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Sample sample =
        make_sample(dice, {60, 20 + dice.below(130), dice.among<std::size_t>({3, 5, 9, 10, 13, 20}),
                           dice.among({Values::reals, Values::small_integers, Values::tenths})});
    for (std::size_t at = 0; at < sample.x.size(); at += 11) {
      if (!dice.one_in(4)) std::fill_n(&sample.x[at], std::min<std::size_t>(11, sample.x.size() - at), 0);
    }
    std::fill_n(sample.x.begin(), sample.columns, 0);
    compare_with_twin(sample, any_options(dice, sample));
  }
}

TEST_CASE("Noisy runs on many rows, and on long ones, are the twin's too") {
  Dice dice(0);
  for (const Order order : {Order::cyclic, Order::shuffle}) {
    for (const std::size_t columns : {1, 2, 4, 7})
      compare_with_twin(make_sample(dice, {3000, columns, 2, Values::reals, true}),
                        {.order = order, .max_epochs = 5});
    compare_with_twin(make_sample(dice, {300, 150, 2, Values::reals, true}),
                      {.order = order, .max_epochs = 5});
  }
}

TEST_CASE("Mistakes far too slight for a rough scan to see are still found") {
  Dice dice(0);
  for (const std::size_t columns : {1, 2, 2, 2, 5, 7, 140}) {
    CAPTURE(columns);
    // Each row lies within 1e-10 of the starting plane, on either side, and the rate is as small.
    Sample sample = make_sample(dice, {400, columns});
    std::vector<double> start(columns + 1);
    for (double& weight : start) weight = 2 + dice.real();
    for (std::size_t at = 0; at < sample.x.size(); at += columns) {
      const double rest = std::inner_product(&start[1], &start[columns], &sample.x[at] + 1, start[columns]);
      sample.x[at] = (1e-10 * dice.real() - rest) / start[0];
    }
    compare_with_twin(sample, {.rate = 1e-12, .start = start, .max_epochs = 2});
  }
}

TEST_CASE("The size of the numbers does not change a run through the origin") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Recipe recipe = any_recipe(dice);
    recipe.values = Values::reals;
    Sample sample = make_sample(dice, recipe);
    const Options options{.bias = false, .max_epochs = 10};
    const auto rows = rows_updated_on(sample.data(), options);
    const int exponent = dice.among({-400, -140, -70, -18, 38, 70, 400});
    for (double& value : sample.x) value = std::ldexp(value, exponent);
    REQUIRE(rows_updated_on(sample.data(), options) == rows);
  }
}

TEST_CASE("The errors that a run reports are those that its model makes") {
  int converged = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = make_sample(dice, any_recipe(dice));
    const Options options = any_options_in_any_space(dice, sample);
    const Trained trained = must_train(sample.data(), options);
    const Assessment assessment = assess(trained.model, sample.x, sample.y).value;
    REQUIRE(assessment.mistakes.size() == trained.errors);
    std::vector<int> predicted(sample.y.size());
    REQUIRE_FALSE(predict(trained.model, sample.x, predicted));
    REQUIRE(predicted == assessment.predicted);
    if (trained.status != Status::converged || options.rule == Rule::averaged) continue;
    ++converged;
    REQUIRE(assessment.predicted == sample.y);
  }
  CHECK(converged > 50);
}

TEST_CASE("Updates from a zero start never exceed the mistake bound") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = make_sample(dice, {4 + dice.below(40), 1 + dice.below(6)});
    const Options options{.order = dice.among({Order::cyclic, Order::restart, Order::shuffle, Order::random}),
                          .standardize = dice.one_in(2)};
    const Trained trained = must_train(sample.data(), options);
    REQUIRE(trained.status == Status::converged);
    REQUIRE(static_cast<double>(trained.updates) <=
            must_decide(sample.data(), options).mistake_bound.value_or(0));
  }
}

TEST_CASE("Without a limit, a run that cannot converge ends with the scan of its thousandth update") {
  const Sample exclusive_or{{0, 0, 0, 1, 1, 0, 1, 1}, 2, {0, 1, 1, 0}};
  const Trained trained = must_train(exclusive_or.data());
  CHECK(trained.status == Status::not_separable);
  CHECK(trained.updates == 1000);
  CHECK(trained.epochs == 250);
}

TEST_CASE("A degree-1 kernel gives the primal run") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = make_sample(dice, any_recipe(dice));
    Options primal, dual;
    do {
      primal = dual = any_options(dice, sample);
      dual.kernel = {KernelType::polynomial, 1};
    } while (find_conflict(dual, sample.classes));
    REQUIRE(rows_updated_on(sample.data(), dual) == rows_updated_on(sample.data(), primal));
  }
}

TEST_CASE("A kernel run is the dual form as the books write it") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = make_sample(dice, {20 + dice.below(30), 1 + dice.below(9), 2, Values::reals, true});
    const Dataset data = sample.data();
    const Kernel kernel{dice.among({KernelType::polynomial, KernelType::rbf}), dice.between(2, 4), 0.7};
    std::vector<std::size_t> updates;
    const auto score = [&](std::size_t row) {
      double sum = 0;
      for (const std::size_t other : updates) {
        double product = 0, distance = 0;
        for (std::size_t column = 0; column < data.columns; ++column) {
          product += data.row(row)[column] * data.row(other)[column];
          distance += std::pow(data.row(row)[column] - data.row(other)[column], 2);
        }
        const bool is_rbf = kernel.type == KernelType::rbf;
        sum += data.sign(other) *
               (is_rbf ? std::exp(-kernel.gamma * distance) + 1 : std::pow(product + 1, kernel.degree));
      }
      return sum;
    };
    for (std::size_t visit = 0; visit < 5 * data.rows(); ++visit) {
      const std::size_t row = visit % data.rows();
      if (data.sign(row) * score(row) <= 0) updates.push_back(row);
    }
    std::vector<double> scores(data.rows());
    for (std::size_t row = 0; row < data.rows(); ++row) scores[row] = score(row);

    const Options options{.max_epochs = 5, .kernel = kernel};
    REQUIRE(rows_updated_on(data, options) == updates);
    REQUIRE_THAT(assess(must_train(data, options).model, sample.x).value.scores, near(scores, 1e-10));
  }
}

TEST_CASE("Standardising trains on z and answers in the data's units") {
  const Sample raw{{10, 7, 10, 7, 30, 7, 30, 7}, 2, {0, 0, 1, 1}};
  Problem problem(raw.data(), {.standardize = true});
  Run run(problem);
  advance_to(run);
  CHECK(run.trained_rows(1, 2) == std::vector<double>{-1, 0, 1, 0});
  CHECK(run.step().weights == std::vector<double>{2, 0, 0});
  CHECK(run.model().weights == std::vector{0.2, 0.0});
  CHECK(run.model().bias == std::vector{-4.0});
}

TEST_CASE(
    "Widrow-Hoff settles nearer the least-squares line as its rate shrinks, and diverges at a high one") {
  const Sample sample{{-2, -1, 0, 1, 2}, 1, {0, 1, 0, 1, 1}};  // least squares: 0.4x + 0.2
  double distance = 1;
  for (const double rate : {0.1, 0.01, 0.001}) {
    const Trained trained = must_train(sample.data(), {.rate = rate, .rule = Rule::widrow_hoff});
    const double nearer = std::hypot(trained.model.weights[0] - 0.4, trained.model.bias[0] - 0.2);
    CHECK(trained.status == Status::settled);
    CHECK(nearer < distance / 5);
    distance = nearer;
  }
  CHECK(must_train(sample.data(), {.rate = 5, .rule = Rule::widrow_hoff}).status == Status::diverged);
}

TEST_CASE("A kernel run on more rows than the Gram cache holds still scores as its model does") {
  Dice dice(0);
  const Sample sample = make_sample(dice, {20'000, 1, 3, Values::reals, true});
  const Options options{.max_updates = 260, .kernel = {KernelType::polynomial, 2}};
  const Trained trained = must_train(sample.data(), options);
  CHECK(trained.model.support_rows.size() == 260);
  CHECK(assess(trained.model, sample.x, sample.y).value.mistakes.size() == trained.errors);
}

TEST_CASE("A row's terms do not depend on the rows scored with it") {
  const Model model{.columns = 1, .weights = {1}, .bias = {-0.01}, .features = {{0, 0}}};
  CHECK(assess(model, std::vector{0.1, 1.0 / 3}).value.scores.at(0) == 0);
}

TEST_CASE("The random draws that saved scenes replay are frozen") {
  // SplitMix64's first outputs from seed 0.
  CHECK(draw(0, 0) == 0xe220a8397b1dcdaf);
  CHECK(draw(0, 1) == 0x6e789e6aa1b965f4);

  const Sample sample{{0, 1, 2, 3, 4, 5}, 1, {0, 0, 1, 1, 1, 0}};
  // Widrow-Hoff updates on every row, and so shows the whole shuffle.
  const Options shuffled{.order = Order::shuffle, .seed = 7, .max_epochs = 2, .rule = Rule::widrow_hoff};
  CHECK(rows_updated_on(sample.data(), shuffled) ==
        std::vector<std::size_t>{3, 4, 5, 2, 1, 0, 3, 5, 0, 4, 1, 2});
  CHECK(rows_updated_on(sample.data(), {.order = Order::random, .seed = 7, .max_updates = 12}) ==
        std::vector<std::size_t>{3, 5, 4, 5, 2, 0, 4, 0, 0, 1, 5, 3});
}

}  // namespace
}  // namespace perceptron::testing
