// The worked cases of tests/fixtures/cases.json and books.json.
#include <algorithm>
#include <string>

#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

struct Table {
  std::vector<double> x;
  std::size_t columns = 0;
  std::vector<std::string> labels, declared;
};

struct Case {
  std::string name;
  Table data, test;
  std::optional<std::string> positive;
  Options options;

  Status status = Status::running;
  Count updates = 0, epochs = 0;
  std::size_t errors = 0;
  std::vector<double> weights, bias;
  std::vector<std::size_t> rows;

  bool separable = false;
  std::optional<double> margin, mistake_bound;
  std::vector<int> witness_rows;
  std::vector<double> witness_point;

  Sample sample(const Table& table) const {
    std::vector<std::string> names = table.labels;
    names.insert(names.end(), table.declared.begin(), table.declared.end());
    Labels labels = index_labels(names, positive).value;
    labels.y.resize(table.labels.size());
    return {table.x, table.columns, labels.y, labels.classes.size()};
  }
};

#include "cases.inc"

const Case& run_named(const char* name) { return *std::ranges::find(runs, name, &Case::name); }

TEST_CASE("Each worked run comes out as on paper") {
  for (const Case& expected : runs) {
    DYNAMIC_SECTION(expected.name) {
      const Sample sample = expected.sample(expected.data);
      Options options = expected.options;
      if (!options.names_run()) options.rule = Rule::perceptron;
      const Trained trained = must_train(sample.data(), options);
      CHECK(trained.status == expected.status);
      CHECK(trained.updates == expected.updates);
      CHECK(trained.epochs == expected.epochs);
      CHECK(trained.errors == expected.errors);
      CHECK(trained.model.bias == expected.bias);
      // Only standardised data is not in short decimals, and so not exact.
      CHECK_THAT(trained.model.weights, near(expected.weights, expected.name == "iris-prml" ? 1e-14 : 0));
      CHECK(assess(trained.model, sample.x, sample.y).value.mistakes.size() == expected.errors);
      if (!expected.rows.empty()) CHECK(rows_updated_on(sample.data(), expected.options) == expected.rows);
    }
  }
}

TEST_CASE("Each book's example comes out as printed") {
  REQUIRE(books.size() == 12);
  for (const Case& expected : books) {
    DYNAMIC_SECTION(expected.name) {
      const Sample sample = expected.sample(expected.data);
      Dataset data = sample.data();
      data.declares_classes = !expected.data.declared.empty();
      Options options = expected.options;
      if (!options.names_run()) options.rule = Rule::perceptron;
      const Trained trained = must_train(data, options);
      CHECK(trained.updates == expected.updates);
      CHECK(trained.epochs == expected.epochs);
      CHECK(trained.model.weights == expected.weights);
      CHECK(trained.model.bias == expected.bias);
    }
  }
}

TEST_CASE("Each worked verdict comes out as on paper") {
  for (const Case& expected : verdicts) {
    DYNAMIC_SECTION(expected.name) {
      const Verdict verdict = must_decide(expected.sample(expected.data).data());
      CHECK(verdict.answer == (expected.separable ? Answer::separable : Answer::not_separable));
      CHECK_THAT(verdict.margin.value_or(0), near(expected.margin.value_or(0), 1e-9));
      CHECK_THAT(verdict.witness_point, near(expected.witness_point));
      if (expected.mistake_bound) CHECK(verdict.mistake_bound == expected.mistake_bound);
      if (!expected.witness_rows.empty()) CHECK(verdict.witness_rows == expected.witness_rows);
    }
  }
}

TEST_CASE("The published iris model makes five errors on its test rows") {
  const Case& iris = run_named("iris-prml");
  const Model model = must_train(iris.sample(iris.data).data(), iris.options).model;
  const Sample test = iris.sample(iris.test);
  CHECK(assess(model, test.x, test.y).value.mistakes.size() == 5);
}

TEST_CASE("Li Hang's points have his dual solution, and x1 + x2 = 4 as their widest line") {
  const Case& book = run_named("li-hang");
  const Sample sample = book.sample(book.data);
  Problem problem(sample.data(), {.order = Order::restart, .track_alphas = true});
  Run run(problem);
  advance_to(run);
  CHECK(run.step().alphas == std::vector<double>{2, 0, 5});

  const Verdict verdict = must_decide(sample.data());
  CHECK_THAT(verdict.weights, near({0.5, 0.5}));
  CHECK_THAT(verdict.bias.at(0), near(-2));
  CHECK(verdict.support_rows == std::vector{0, 2});
}

}  // namespace
}  // namespace perceptron::testing
