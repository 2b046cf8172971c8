// In many dimensions the run goes on beside the verdict. That may change how long things take, and nothing
// else.
#include <catch2/catch_test_macros.hpp>

#include "samples.hpp"

namespace perceptron::testing {
namespace {

Work work_of(const auto& job) {
  Work budget = unlimited_work;
  job(budget);
  return unlimited_work - budget;
}

Work work_to_run(const Sample& sample, const Options& options) {
  Problem problem(sample.data(), options);
  Run run(problem);
  return work_of([&](Work& budget) { run.advance(budget); });
}

Sample wide_sample(Dice& dice, std::size_t rows, std::size_t classes, bool is_noisy) {
  return make_sample(dice, {rows, 64 / scores_per_row(classes), classes, Values::reals, is_noisy});
}

Options any_unlimited_options(Dice& dice) {
  return {.rate = dice.among({1.0, 0.5}),
          .order = dice.among({Order::cyclic, Order::shuffle}),
          .standardize = dice.one_in(3),
          .rule = dice.among({Rule::perceptron, Rule::averaged}),
          .track_alphas = dice.one_in(2)};
}

TEST_CASE("On separable rows a run with no limit is the run with one, by whatever route") {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = wide_sample(dice, 900, 2 + seed % 3, false);
    const Options options = any_unlimited_options(dice);
    Options limited = options;
    limited.max_epochs = 1'000'000;
    Problem problem(sample.data(), options), other(sample.data(), options), plain(sample.data(), limited);
    Run whole(problem), sliced(other), recorded(other), wanted(plain);
    advance_to(wanted);
    REQUIRE(wanted.progress().updates > updates_before_verdict + 200);

    advance_to(whole);
    CHECK(snapshot(whole) == snapshot(wanted));
    const Stop short_of_the_end{.updates = wanted.progress().updates - 5};
    for (Work budget = 1; !sliced.advance(budget, short_of_the_end);) budget = dice.between(1, 50'000);
    REQUIRE(sliced.progress().updates == short_of_the_end.updates);
    advance_to(sliced);
    CHECK(snapshot(sliced) == snapshot(wanted));

    // A history leaps over nothing, so a seek stays short.
    History history(recorded);
    const Work in_all = work_of([&](Work& budget) { history.extend(budget); });
    CHECK(snapshot(recorded) == snapshot(wanted));
    CHECK(work_of([&](Work& budget) { history.seek(budget, short_of_the_end); }) < in_all / 10);
  }
}

TEST_CASE("On rows that nothing separates, it ends with the epoch of its thousandth update") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = wide_sample(dice, 300, 2 + seed % 2, true);
    Options options = any_unlimited_options(dice);
    const Trained trained = must_train(sample.data(), options);
    options.max_updates = updates_before_verdict;
    options.max_epochs = must_train(sample.data(), options).epochs;
    options.max_updates.reset();
    const Trained wanted = must_train(sample.data(), options);
    CHECK(trained.status == Status::not_separable);
    CHECK(trained.updates == wanted.updates);
    CHECK(trained.model.weights == wanted.model.weights);
  }
}

TEST_CASE("A run that converges settles the verdict, for little more work than its own") {
  Dice dice(0);
  const Sample sample = make_sample(dice, {900, 80, 6});
  const auto run_alone = static_cast<double>(work_to_run(sample, {.max_epochs = 1'000'000}));
  CHECK(static_cast<double>(work_to_run(sample, {.rule = Rule::perceptron})) < 1.5 * run_alone);

  Problem problem(sample.data(), {});
  CHECK(static_cast<double>(work_of([&](Work& budget) { problem.measure(budget); })) < 1.5 * run_alone);
  const Verdict& verdict = problem.verdict();
  REQUIRE(verdict.answer == Answer::separable);
  const Model separator{sample.columns, sample.classes, verdict.weights, verdict.bias};
  CHECK(assess(separator, sample.x, sample.y).value.mistakes.empty());

  const Trained by_default = must_train(sample.data());
  CHECK(by_default.status == Status::converged);
  CHECK(by_default.model.weights == verdict.weights);
}

TEST_CASE("A run that converges with a row on the boundary proves nothing") {
  Dice dice(0);
  Sample sample = make_sample(dice, {300, 70});
  for (std::size_t row = 0; row < sample.y.size(); ++row) {
    sample.x[row * sample.columns] = 20 * sample.data().sign(row);
  }
  sample.x.resize(sample.x.size() + sample.columns);
  sample.y.push_back(1);
  Options options{.bias = false, .tie = Tie::positive, .max_epochs = 100};
  REQUIRE(must_train(sample.data(), options).status == Status::converged);
  Problem problem(sample.data(), options);
  work_of([&](Work& budget) { problem.decide(budget); });
  CHECK(problem.verdict().answer == Answer::not_separable);
}

TEST_CASE("Of two classes, the margin is the same whether or not the run answered first") {
  Dice dice(0);
  const Sample sample = wide_sample(dice, 150, 2, false);
  Problem problem(sample.data(), {});
  work_of([&](Work& budget) { problem.decide(budget); });
  REQUIRE(problem.verdict().answer == Answer::separable);
  work_of([&](Work& budget) { problem.measure(budget); });
  const Verdict wanted = must_decide(sample.data());
  REQUIRE(wanted.margin);
  CHECK(problem.verdict().margin == wanted.margin);
  CHECK(problem.verdict().weights == wanted.weights);
}

}  // namespace
}  // namespace perceptron::testing
