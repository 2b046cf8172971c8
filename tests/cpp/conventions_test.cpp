// What the books' conventions do beyond the run itself, which training_test.cpp compares with the twin's.
#include <string>

#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

TEST_CASE("With a fixed bias the verdict is about that bias") {
  const Sample gate{{0, 0, 0, 1, 1, 0, 1, 1}, 2, {0, 0, 0, 1}, 2};
  const Verdict yes = must_decide(gate.data(), {.start = {0, 0, -0.2}, .fixed_bias = true});
  REQUIRE(yes.answer == Answer::separable);
  CHECK(yes.bias == std::vector{-0.2});
  CHECK(assess({.columns = 2, .weights = yes.weights, .bias = yes.bias}, gate.x, gate.y)
            .value.mistakes.empty());
  CHECK_FALSE(yes.mistake_bound);

  const Verdict no = must_decide(gate.data(), {.start = {0, 0, 0.2}, .fixed_bias = true});
  CHECK(no.answer == Answer::not_separable);
  CHECK(no.witness_rows == std::vector{0});
}

TEST_CASE("A fixed bias is judged in the units trained in, and for each of three classes") {
  const Sample three{{0, 10, 20}, 1, {0, 1, 2}, 3};
  const Options options{.start = {0, 0, 0, 1, 0, 0}, .standardize = true, .fixed_bias = true};
  const Verdict yes = must_decide(three.data(), options);
  REQUIRE(yes.answer == Answer::separable);
  const Model model{.columns = 1, .classes = 3, .weights = yes.weights, .bias = yes.bias};
  CHECK(assess(model, three.x, three.y).value.mistakes.empty());
  CHECK(must_decide(three.data(), {.start = options.start, .fixed_bias = true}).answer ==
        Answer::not_separable);
}

TEST_CASE("A run that may miss a separator is capped") {
  // No whole weights give AND under a threshold of 0.2.
  const Sample gate{{0, 0, 0, 1, 1, 0, 1, 1}, 2, {0, 0, 0, 1}, 2};
  const Trained fixed = must_train(gate.data(), {.start = {0, 0, -0.2}, .fixed_bias = true});
  CHECK(fixed.status == Status::limit);
  CHECK(fixed.updates == unproven_cap);
}

TEST_CASE("A score that equals the margin on paper is a mistake, and no error") {
  const Sample pair{{1, -1}, 1, {1, 0}, 2};
  const Options options{.rate = 0.01, .start = {0.29, 0}, .bias = false, .margin = 0.29};
  CHECK(must_train(pair.data(), options).updates == 1);
  CHECK(must_train(pair.data(), {.max_updates = 1, .margin = 50}).errors == 1);
  CHECK(must_train(pair.data(), {.max_updates = 2, .margin = 50}).errors == 0);
  CHECK_FALSE(must_decide(pair.data(), {.margin = 1}).mistake_bound);
}

TEST_CASE("Rows of one class train only where the classes are declared") {
  const Sample one{{1, 2}, 1, {1, 1}, 2};
  Dataset data = one.data();
  CHECK(train(data).error.fault == Fault::one_class);
  data.declares_classes = true;
  CHECK(must_train(data, {}).errors == 0);
  CHECK(must_decide(data).answer == Answer::separable);
}

TEST_CASE("Conventions that have no meaning together are refused by name") {
  const auto names = [](const Options& options, std::size_t classes = 2) {
    const Error error = find_conflict(options, classes);
    return std::string(error.option) + " " + error.other;
  };
  CHECK(names({.tie = Tie::positive, .margin = 1}) == "margin tie");
  CHECK(names({.margin = 1}, 3) == "margin classes");
  CHECK(names({.tie = Tie::mistake, .update_by = UpdateBy::error}) == "tie updateBy");
  CHECK(names({.update_by = UpdateBy::label, .targets = Targets::bits}) == "targets updateBy");
  CHECK(names({.rivals = Rivals::all}) == "rivals two classes");
  CHECK(names({.max_epochs = 2, .epochs = 2}) == "epochs maxEpochs");
  CHECK(names({.order = Order::restart, .epochs = 2}) == "epochs order");
}

}  // namespace
}  // namespace perceptron::testing
