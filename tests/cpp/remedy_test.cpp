// The search for a change that separates the rows, and the Gram matrix.
#include <cmath>

#include "near.hpp"
#include "samples.hpp"

namespace perceptron::testing {
namespace {

const Sample exclusive_or{{0, 0, 0, 1, 1, 0, 1, 1}, 2, {0, 1, 1, 0}};

Result<Remedy> search(const Sample& sample, const Options& options = {}, Work slice = unlimited_work) {
  RemedySearch remedy(sample.data(), options);
  for (Work budget = slice; !remedy.advance(budget);) budget = slice;
  return remedy.result();
}

TEST_CASE("The remedy is the simplest change that separates the rows") {
  const Remedy product = search(exclusive_or).value;
  CHECK(product.kind == RemedyKind::terms);
  CHECK(product.added == std::vector<Term>{{0, 1}});
  CHECK(product.features == std::vector<Term>{{0}, {1}, {0, 1}});

  const Sample ring{{0, 0, 1, 0, -1, 0, 0, 1, 0, -1}, 2, {1, 0, 0, 0, 0}};
  CHECK(search(ring).value.added == std::vector<Term>{{0, 0}, {1, 1}});
  CHECK(search({{-1, 0, 1}, 1, {0, 1, 0}}).value.added == std::vector<Term>{{0, 0}});
  CHECK(search({{1, 2}, 1, {0, 1}}, {.bias = false}).value.kind == RemedyKind::bias);
}

TEST_CASE("Rows that coincide have no remedy, and bad data gives its error") {
  const Remedy remedy = search({{1, 2, 1}, 1, {0, 0, 1}}).value;
  CHECK(remedy.kind == RemedyKind::twins);
  CHECK(remedy.twins == std::vector{0, 2});
  CHECK(search({{1, 2}, 1, {0, 0}}).error.fault == Fault::one_class);
  CHECK(search({}).error.fault == Fault::no_rows);
}

TEST_CASE("Where no terms help, the kernel is narrowed until a run converges, however the work is sliced") {
  const Sample close{{0, 1, 1.01, 1.02, 2, 3}, 1, {0, 1, 0, 1, 0, 1}};
  const Remedy remedy = search(close).value;
  REQUIRE(remedy.kind == RemedyKind::kernel);
  CHECK(remedy.kernel.gamma > suitable_gamma(close.data()));
  CHECK(must_train(close.data(), {.max_updates = 3000, .kernel = remedy.kernel}).status == Status::converged);
  CHECK(search(close, {}, 1).value.kernel.gamma == remedy.kernel.gamma);
}

TEST_CASE("Too many rows for a kernel leave no remedy") {
  Sample stripes{.x = {}, .columns = 1, .y = {}};
  for (int row = 0; row <= 20'000; ++row) {
    stripes.x.push_back(row);
    stripes.y.push_back(row / 4000 % 2);
  }
  const auto [remedy, error] = search(stripes);
  CHECK_FALSE(error);
  CHECK(remedy.kind == RemedyKind::none);
}

TEST_CASE("A suitable gamma is 2 over the spread, to one digit with halves going up") {
  const auto gamma_of = [](const Sample& sample, bool is_standardized = false) {
    return suitable_gamma(sample.data(), is_standardized);
  };
  CHECK(gamma_of(exclusive_or) == 3);
  CHECK(gamma_of(exclusive_or, true) == 1);
  CHECK(gamma_of({{0, 4}, 1, {0, 1}}) == 0.3);
  CHECK(gamma_of({{0, 2.03}, 1, {0, 1}}) == 1);
  CHECK(gamma_of({{0, 1e10}, 1, {0, 1}}) == 4e-20);
  // Past the exact powers of ten, the last bits may differ.
  CHECK_THAT(gamma_of({{0, 1e30}, 1, {0, 1}}), near(4e-60));
  CHECK(gamma_of({{5, 5}, 1, {0, 1}}) == 2);
}

TEST_CASE("The Gram matrix is of the rows that the loop reads") {
  const Sample li_hang{{3, 3, 4, 3, 1, 1}, 2, {1, 1, 0}};
  CHECK(gram_matrix(li_hang.data()).value == std::vector<double>{18, 21, 6, 21, 25, 7, 6, 7, 2});

  const Sample pair{{1, 3}, 1, {0, 1}};
  const auto matrix_under = [&](const Options& options) { return gram_matrix(pair.data(), options).value; };
  CHECK(matrix_under({.features = {{0, 0}}}) == std::vector<double>{1, 9, 9, 81});
  CHECK(matrix_under({.standardize = true}) == std::vector<double>{1, -1, -1, 1});
  CHECK(matrix_under({.kernel = {KernelType::polynomial}}) == std::vector<double>{3, 15, 15, 99});
  CHECK_THAT(matrix_under({.kernel = {KernelType::rbf}}), near({1, std::exp(-4.0), std::exp(-4.0), 1}));
  CHECK(gram_matrix(pair.data(), {.rate = -1}).error.fault == Fault::bad_option);
}

}  // namespace
}  // namespace perceptron::testing
