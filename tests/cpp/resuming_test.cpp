// How work is sliced, and by what route a place is reached, never changes a result.
#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

// Calls a resumable job with small budgets until it is done.
void in_slices(Dice& dice, const auto& job) {
  const auto most = dice.among<std::size_t>({1, 300, 20'000});
  for (Work budget = 1; !job(budget);) budget = 1 + static_cast<Work>(dice.below(most));
}

TEST_CASE("Slicing a run changes nothing") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = make_sample(dice, any_recipe(dice));
    const Options options = any_options_in_any_space(dice, sample);
    Problem problem(sample.data(), options), same_problem(sample.data(), options);
    in_slices(dice, [&](Work& budget) { return same_problem.prepare(budget); });
    Run whole(problem), sliced(same_problem);
    advance_to(whole);
    while (sliced.progress().status == Status::running) {
      const Stop stop{.visits = sliced.progress().visits + dice.between(1, 200)};
      in_slices(dice, [&](Work& budget) { return sliced.advance(budget, stop); });
    }
    in_slices(dice, [&](Work& budget) { return sliced.count_errors(budget); });
    REQUIRE(snapshot(sliced) == snapshot(whole));
  }
}

TEST_CASE("Advancing and counting errors in turn comes to an end") {
  Dice dice(0);
  const Sample sample = make_sample(dice, {2000, 3, 2, Values::reals, true});
  const Options options{.max_epochs = 1};
  Problem problem(sample.data(), options);
  Run run(problem);
  advance_to(run);
  int slices = 0;
  for (Work budget = 1; !(run.advance(budget) && run.count_errors(budget)); budget = 1)
    REQUIRE(++slices < 2000);
  CHECK(slices > 1);
  CHECK(run.errors() == must_train(sample.data(), options).errors);
}

TEST_CASE("Slicing a verdict changes nothing") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Recipe recipe = any_recipe(dice);
    recipe.columns = 1 + recipe.columns % 5;
    const Sample sample = make_sample(dice, recipe);
    const Options options = any_options_in_any_space(dice, sample);
    const Verdict whole = must_decide(sample.data(), options);
    Problem problem(sample.data(), options);
    in_slices(dice, [&](Work& budget) { return problem.decide(budget); });
    REQUIRE(problem.verdict().answer == whole.answer);
    in_slices(dice, [&](Work& budget) { return problem.measure(budget); });
    REQUIRE(problem.verdict().weights == whole.weights);
    REQUIRE(problem.verdict().margin == whole.margin);
    REQUIRE(problem.verdict().mistake_bound == whole.mistake_bound);
    REQUIRE(problem.verdict().witness_rows == whole.witness_rows);
  }
}

Stop any_stop(Dice& dice, const Progress& end) {
  const auto up_to = [&](Count most) { return Count{dice.between(0, static_cast<int>(most) + 1)}; };
  return dice.among<Stop>(
      {{.updates = up_to(end.updates)}, {.epochs = up_to(end.epochs)}, {.visits = up_to(end.visits)}});
}

TEST_CASE("Seeking equals stepping, also before the run has ended") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const Sample sample = make_sample(dice, any_recipe(dice));
    const Options options = any_options_in_any_space(dice, sample);
    Problem problem(sample.data(), options);
    Run whole(problem), run(problem);
    advance_to(whole);
    History history(run);
    for (int seek = 0; seek < 5; ++seek) {
      auto some_work = static_cast<Work>(dice.below(400'000));
      history.extend(some_work);
      const Stop stop = any_stop(dice, whole.progress());
      in_slices(dice, [&](Work& budget) { return history.seek(budget, stop); });
      Run stepped(problem);
      advance_to(stepped, stop);
      REQUIRE(snapshot(run) == snapshot(stepped));
    }
    in_slices(dice, [&](Work& budget) { return history.extend(budget); });
    REQUIRE(snapshot(run) == snapshot(whole));
  }
}

TEST_CASE("History thins its checkpoints to stay small, and still finds each update") {
  Dice dice(1);
  const Sample sample = make_sample(dice, {30'000, 2, 2, Values::reals, true});
  Problem problem(sample.data(), {.max_epochs = 40, .track_alphas = true});
  Run run(problem), stepped(problem);
  History history(run);
  Work budget = unlimited_work;
  history.extend(budget);
  CHECK(history.bytes() <= 8 << 20);
  for (const Count updates : {1, 54'321, 200'000}) {
    history.seek(budget, {.updates = updates});
    advance_to(stepped, {.updates = updates});
    CHECK(run.progress().updates == updates);
    CHECK(snapshot(run) == snapshot(stepped));
  }
}

}  // namespace
}  // namespace perceptron::testing
