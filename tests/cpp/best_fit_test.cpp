// What train() gives when no option names the run.
#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

const Sample exclusive_or{{0, 0, 0, 1, 1, 0, 1, 1}, 2, {0, 1, 1, 0}};

TEST_CASE("Naming any option about the run, even its default, gives the loop's weights") {
  const std::vector<Options> named{
      {.rate = 1}, {.start = {0, 0, 0}}, {.tie = Tie::positive}, {.order = Order::cyclic},  {.picks = {0}},
      {.seed = 0}, {.max_epochs = 5},    {.max_updates = 5},     {.rule = Rule::perceptron}};
  for (const Options& options : named) {
    const Trained trained = must_train(exclusive_or.data(), options);
    CHECK(trained.source == Source::loop);
    CHECK_FALSE(trained.last);
  }
  CHECK(must_train(exclusive_or.data()).source == Source::best);
  CHECK(must_train(exclusive_or.data(), {.bias = false, .standardize = true}).source == Source::best);
}

TEST_CASE("The best model at hand keeps the loop's counts, is no worse, and ignores slicing") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample =
        make_sample(dice, {80, 1 + dice.below(3), 2 + dice.below(2), Values::tenths, seed % 4 != 0});
    Options options{.standardize = dice.one_in(2)};
    BestFit fit(sample.data(), options);
    for (Work budget = 1; !fit.advance(budget);) budget = 1 + static_cast<Work>(dice.below(20'000));
    const Trained whole = must_train(sample.data(), options);
    REQUIRE(fit.result().value.model.weights == whole.model.weights);

    options.rule = Rule::perceptron;
    const Trained loop = must_train(sample.data(), options);
    REQUIRE(whole.status == loop.status);
    REQUIRE(whole.updates == loop.updates);
    REQUIRE(whole.epochs == loop.epochs);
    REQUIRE(whole.errors <= loop.errors);
    REQUIRE(whole.errors == assess(whole.model, sample.x, sample.y).value.mistakes.size());
    REQUIRE(whole.last.has_value() == (whole.source != Source::loop));
    const LastWeights last = whole.last.value_or(LastWeights{whole.model, whole.errors});
    REQUIRE(last.model.weights == loop.model.weights);
    REQUIRE(last.errors == loop.errors);
  }
}

TEST_CASE("The fit and the search report bad data") {
  const Sample one_class{{1, 2}, 1, {0, 0}};
  Work budget = unlimited_work;
  BestFit fit(one_class.data(), {});
  BestSearch search(one_class.data(), {});
  REQUIRE((fit.advance(budget) && search.advance(budget)));
  CHECK(fit.result().error.fault == Fault::one_class);
  CHECK(search.result().error.fault == Fault::one_class);
}

}  // namespace
}  // namespace perceptron::testing
