#include "perceptron/remedy.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace perceptron {
namespace {

constexpr std::size_t most_columns_for_terms = 8;
constexpr std::size_t most_rows_for_kernel = 20'000;
constexpr std::size_t most_rows_to_try_widths = 2000;
constexpr int most_widths = 12;
constexpr Count updates_for_each_width = 3000;
// Below this the columns are so large that their squares overflow.
constexpr double least_gamma_for_terms = 1e-100;

// Rounds a positive number to one significant digit, halves up. Powers of ten are exact up to 1e22, so that
// far this gives the very double that a person would type.
double to_one_digit(double value) {
  if (!std::isnormal(value)) return value;
  double power = 1;
  if (value < 1) {
    while (value * power < 1) power *= 10;
    return std::round(value * power) / power;
  }
  while (value / power >= 10) power *= 10;
  return std::round(value / power) * power;
}

// The sample variance of a column's first rows, by Welford's method; 0 where there is none.
double variance_of(const Dataset& data, std::size_t column, std::size_t rows) {
  double mean = 0;
  double squares = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    const double value = data.row(row)[column];
    const double offset = value - mean;
    mean += offset / static_cast<double>(row + 1);
    squares += offset * (value - mean);
  }
  return rows < 2 || std::isnan(squares) ? 0 : squares / static_cast<double>(rows - 1);
}

std::vector<Term> joined(std::vector<Term> first, const std::vector<Term>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// Simplest first.
std::vector<Remedy> remedies_by_terms(int columns) {
  std::vector<Term> plain, products, squares;
  for (int column = 0; column < columns; ++column) {
    plain.push_back({column});
    squares.push_back({column, column});
    for (int other = column + 1; other < columns; ++other) products.push_back({column, other});
  }
  const auto adding = [&](const std::vector<Term>& added) {
    return Remedy{.kind = RemedyKind::terms, .features = joined(plain, added), .added = added};
  };
  if (columns == 1) return {adding(squares)};
  return {adding(products), adding(squares), adding(joined(products, squares))};
}

}  // namespace

double suitable_gamma(const Dataset& data, bool is_standardized) {
  double spread = 0;
  for (std::size_t column = 0; column < data.columns; ++column) {
    const std::size_t rows = std::min(data.x.size() / data.columns, most_rows_for_kernel);
    spread += is_standardized ? 1 : variance_of(data, column, rows);
  }
  return to_one_digit(2 / (spread > 0 ? spread : 1));
}

RemedySearch::RemedySearch(const Dataset& data, const Options& options)
    : data_(data),
      standardize_(options.standardize),
      kernel_{.type = KernelType::rbf, .gamma = suitable_gamma(data, options.standardize)} {
  if ((!options.bias || options.fixed_bias) && !options.kernel)
    changes_.push_back({{.seed = options.seed, .features = options.features, .units = options.units},
                        {.kind = RemedyKind::bias}});
  if (data.columns > most_columns_for_terms || kernel_.gamma < least_gamma_for_terms) return;
  for (const Remedy& remedy : remedies_by_terms(static_cast<int>(data.columns)))
    changes_.push_back({{.bias = options.bias, .features = remedy.features}, remedy});
}

// Each of the steps below returns false if the budget ran out first.
bool RemedySearch::advance(Work& budget) {
  while (stage_ != Stage::done) {
    if (stage_ == Stage::twins && !look_for_twins(budget)) return false;
    if (stage_ == Stage::changes && !try_next_change(budget)) return false;
    if (stage_ == Stage::width && !try_next_width(budget)) return false;
  }
  return true;
}

// An RBF kernel separates any rows that differ.
bool RemedySearch::look_for_twins(Work& budget) {
  if (!pose({.kernel = kernel_})) return true;
  if (!problem_->decide(budget)) return false;
  if (problem_->verdict().answer == Answer::not_separable)
    return finish({{.kind = RemedyKind::twins, .twins = problem_->verdict().witness_rows}});
  problem_.reset();
  stage_ = Stage::changes;
  return true;
}

bool RemedySearch::try_next_change(Work& budget) {
  if (changes_tried_ == changes_.size()) {
    stage_ = Stage::width;
    return true;
  }
  const Change& change = changes_[changes_tried_];
  if (!pose(change.options)) return true;
  if (!problem_->decide(budget)) return false;
  if (problem_->verdict().answer == Answer::separable) return finish({change.remedy});
  problem_.reset();
  ++changes_tried_;
  return true;
}

// Any width separates in the end, but points of two classes that lie close need a narrow one to get there.
bool RemedySearch::try_next_width(Work& budget) {
  if (data_.rows() > most_rows_for_kernel) return finish({});
  const Remedy remedy{.kind = RemedyKind::kernel, .kernel = kernel_};
  if (data_.rows() > most_rows_to_try_widths || widths_tried_ == most_widths) return finish({remedy});

  if (!pose({.max_updates = updates_for_each_width, .standardize = standardize_, .kernel = kernel_}))
    return true;
  if (!problem_->prepare(budget)) return false;
  if (!run_) run_ = std::make_unique<Run>(*problem_);
  if (run_->error()) return finish({.error = run_->error()});
  if (!run_->advance(budget)) return false;
  if (run_->progress().status == Status::converged) return finish({remedy});
  run_.reset();
  problem_.reset();
  ++widths_tried_;
  kernel_.gamma = to_one_digit(4 * kernel_.gamma);
  return true;
}

// Sets the problem unless one is under way. A faulty one ends the search, and gives false.
bool RemedySearch::pose(const Options& options) {
  if (!problem_) problem_ = std::make_unique<Problem>(data_, options);
  if (problem_->error()) finish({.error = problem_->error()});
  return stage_ != Stage::done;
}

bool RemedySearch::finish(Result<Remedy> result) {
  result_ = std::move(result);
  stage_ = Stage::done;
  run_.reset();
  problem_.reset();
  return true;
}

}  // namespace perceptron
