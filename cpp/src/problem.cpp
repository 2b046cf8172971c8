#include "perceptron/problem.hpp"

#include <cmath>
#include <utility>

#include "checks.hpp"
#include "features.hpp"
#include "numeric/vectors.hpp"
#include "verdict/separability.hpp"

namespace perceptron {

Problem::Problem(const Dataset& data, Options options)
    : data_(data), options_(std::move(options)), features_(data) {
  error_ = prepare();
}

Problem::~Problem() = default;

Error Problem::prepare() {
  if (const Error error = check_shape(data_)) return error;
  if (const Error error = check_options(options_, data_)) return error;
  largest_ = largest_magnitude(data_.x);
  if (!std::isfinite(largest_)) return find_not_finite(data_.x, data_.columns);
  if (!options_.features.empty()) {
    if (!expand_terms(data_.x, data_.columns, options_.features, expanded_)) return {Fault::out_of_memory};
    features_.x = expanded_;
    features_.columns = options_.features.size();
    largest_ = largest_magnitude(expanded_);
  }
  // Leaves room to add up a column.
  return largest_ < 1e295 ? Error{} : Error{Fault::overflow};
}

bool Problem::decide(Work& budget) {
  if (!separability_) separability_ = std::make_unique<Separability>(features_, options_, verdict_);
  return separability_->decide(budget);
}

bool Problem::measure(Work& budget) { return decide(budget) && separability_->measure(budget); }

}  // namespace perceptron
