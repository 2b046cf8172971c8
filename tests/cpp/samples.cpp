#include "samples.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "numeric/random.hpp"

namespace perceptron::testing {
namespace {

constexpr double far_offset = 40'000;

double any_value(Dice& dice, Values values) {
  if (values == Values::reals) return dice.real();
  return values == Values::tenths ? dice.between(-7, 7) / 10.0 : dice.between(-3, 3);
}

int highest_class(std::span<const double> model, std::span<const double> row) {
  std::vector<double> scores;
  for (std::size_t start = 0; start < model.size(); start += row.size() + 1) {
    scores.push_back(0.2 * model[start + row.size()]);
    for (std::size_t column = 0; column < row.size(); ++column) {
      scores.back() += model[start + column] * row[column];
    }
  }
  return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

std::vector<double> any_start(Dice& dice, const Sample& sample, bool has_bias) {
  std::vector<double> start;
  for (std::size_t output = 0; output < scores_per_row(sample.classes); ++output) {
    for (std::size_t column = 0; column < sample.columns; ++column) start.push_back(dice.between(-2, 2));
    start.push_back(has_bias ? dice.between(-2, 2) : 0);
  }
  return start;
}

}  // namespace

std::size_t Dice::below(std::size_t bound) { return draw_below(seed_, drawn_++, bound); }

int Dice::between(int lowest, int highest) {
  const int count = highest - lowest + 1;
  return lowest + static_cast<int>(below(static_cast<std::size_t>(count)));
}

double Dice::real() { return static_cast<double>(draw(seed_, drawn_++) >> 11) * 0x1p-52 - 1; }

Sample make_sample(Dice& dice, const Recipe& recipe) {
  Sample sample{std::vector<double>(recipe.rows * recipe.columns), recipe.columns,
                std::vector<int>(recipe.rows), recipe.classes, recipe.values == Values::tenths ? 10.0 : 1.0};
  std::vector<double> model(recipe.classes * (recipe.columns + 1));
  while (std::ranges::min(sample.y) == std::ranges::max(sample.y)) {
    for (double& weight : model) weight = dice.real();
    for (double& value : sample.x) value = any_value(dice, recipe.values);
    for (std::size_t row = 0; row < recipe.rows; ++row) {
      const bool is_flipped = recipe.is_noisy && dice.one_in(5);
      sample.y[row] = is_flipped ? static_cast<int>(dice.below(recipe.classes))
                                 : highest_class(model, {sample.data().row(row), recipe.columns});
    }
  }
  if (recipe.values == Values::far_integers) {
    for (double& value : sample.x) value += far_offset;
  }
  return sample;
}

Recipe any_recipe(Dice& dice) {
  return {dice.among<std::size_t>({3, 12, 12, 40, 70, 150}) + dice.below(8),
          dice.among<std::size_t>({1, 2, 2, 2, 3, 7, 8, 13, 21}), dice.among<std::size_t>({2, 2, 2, 3, 6}),
          dice.among({Values::reals, Values::small_integers, Values::tenths, Values::far_integers}),
          dice.one_in(2)};
}

namespace {

void add_any_conventions(Dice& dice, Options& options) {
  if (dice.one_in(3)) options.margin = dice.among({0.2, 1.0, 5.0, 40.0});
  if (dice.one_in(5)) options.fixed_bias = true;
  if (dice.one_in(5)) options.update_by = UpdateBy::error;
  if (dice.one_in(6)) options.targets = Targets::bits;
  if (dice.one_in(4)) options.tie = {};
  if (dice.one_in(2)) options.rivals = dice.among({Rivals::higher, Rivals::all});
  if (dice.one_in(6)) options.order = Order::shuffle_once;
  if (dice.one_in(5)) options.epochs.swap(options.max_epochs);
}

}  // namespace

Options any_options(Dice& dice, const Sample& sample) {
  for (;;) {
    Options options{.rate = dice.among({1.0, 0.5, 2.0}), .bias = !dice.one_in(5), .seed = dice.below(1000)};
    options.tie = dice.among({Tie::mistake, Tie::mistake, Tie::positive, Tie::negative, Tie::correct});
    options.order = dice.among({Order::cyclic, Order::cyclic, Order::restart, Order::shuffle, Order::random});
    options.rule = dice.among(
        {Rule::perceptron, Rule::perceptron, Rule::pocket, Rule::averaged, Rule::batch, Rule::widrow_hoff});
    if (options.rule == Rule::widrow_hoff) options.rate.reset();
    if (dice.one_in(3)) options.start = any_start(dice, sample, options.bias);
    if (dice.one_in(5)) options.picks = {0, static_cast<int>(dice.below(sample.y.size())), 1};
    options.max_epochs = dice.between(1, 30);
    if (dice.one_in(4)) options.max_updates = dice.between(1, 100);
    options.track_alphas = dice.one_in(4);
    add_any_conventions(dice, options);
    if (!find_conflict(options, sample.classes)) return options;
  }
}

Options any_options_in_any_space(Dice& dice, const Sample& sample) {
  for (;;) {
    Options options = any_options(dice, sample);
    options.standardize = dice.one_in(3);
    if (options.start.empty() && dice.one_in(5)) {
      options.features = {{0}, {0, 0}, {0, static_cast<int>(sample.columns) - 1}};
    }
    if (dice.one_in(3)) options.kernel = {dice.among({KernelType::polynomial, KernelType::rbf}), 2, 0.5};
    if (!find_conflict(options, sample.classes)) return options;
  }
}

Trained must_train(const Dataset& data, const Options& options) {
  const Result<Trained> result = train(data, options);
  REQUIRE(describe(result.error) == describe({}));
  return result.value;
}

Verdict must_decide(const Dataset& data, const Options& options) {
  const Result<Verdict> result = separability(data, options);
  REQUIRE(describe(result.error) == describe({}));
  return result.value;
}

void advance_to(Run& run, const Stop& stop) {
  Work budget = unlimited_work;
  run.advance(budget, stop);
}

std::vector<std::size_t> rows_updated_on(const Dataset& data, const Options& options) {
  Problem problem(data, options);
  Run run(problem);
  std::vector<std::size_t> rows;
  for (Count updates = 1;; ++updates) {
    advance_to(run, {.updates = updates});
    if (run.progress().updates < updates) return rows;
    rows.push_back(run.step().last.row);
  }
}

std::vector<double> snapshot(Run& run) {
  const Progress& progress = run.progress();
  const Step step = run.step();
  std::vector<double> values{static_cast<double>(progress.status), static_cast<double>(step.last.row),
                             static_cast<double>(step.last.mistake), step.last.score,
                             static_cast<double>(run.errors())};
  for (const Count count :
       {progress.updates, progress.epochs, progress.epochs_ended, progress.visits, progress.mistakes}) {
    values.push_back(static_cast<double>(count));
  }
  for (const auto& part : {step.weights, step.alphas, run.model().weights, run.model().bias}) {
    values.insert(values.end(), part.begin(), part.end());
  }
  return values;
}

}  // namespace perceptron::testing
