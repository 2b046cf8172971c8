#include "perceptron/problem.hpp"

#include <cmath>
#include <utility>

#include "analysis/verdict/fixed_bias.hpp"
#include "analysis/verdict/scout.hpp"
#include "analysis/verdict/separability.hpp"
#include "checks.hpp"
#include "memory.hpp"
#include "models/features.hpp"
#include "models/hidden_layer.hpp"
#include "models/space_builder.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {

Problem::Problem(const Dataset& data, Options options)
    : data_(data),
      options_(std::move(options)),
      features_(data),
      left_for_scout_(Separability::work_allowed) {
  error_ = check();
}

Problem::~Problem() = default;

Error Problem::check() {
  if (const Error error = check_shape(data_)) return error;
  if (const Error error = check_options(options_, data_)) return error;
  largest_ = largest_magnitude(data_.x);
  if (!std::isfinite(largest_)) return find_not_finite(data_.x, data_.columns);
  if (!options_.features.empty() || options_.units) {
    if (const Error error = draw_hidden_layer()) return error;
    if (const Error error = expand()) return error;
    largest_ = largest_magnitude(features_.x);
  }
  if (!(largest_ < largest_allowed)) return {Fault::overflow};
  space_builder_ = std::make_unique<SpaceBuilder>(features_, largest_, options_);
  return {};
}

Error Problem::draw_hidden_layer() {
  const std::size_t count = options_.units.count;
  if (count == 0) return {};
  if (!has_room_for(static_cast<double>(count) * static_cast<double>(data_.columns + 1) * sizeof(double)))
    return {Fault::out_of_memory};
  options_.units = draw_units(data_, count, options_.seed);
  return {};
}

// Puts the terms, or the units' outputs, in place of the columns.
Error Problem::expand() {
  const std::size_t inputs = features_.columns =
      count_inputs(data_.columns, options_.features, options_.units);
  if (!has_room_for(static_cast<double>(data_.rows()) * static_cast<double>(inputs) * sizeof(double)))
    return {Fault::out_of_memory};
  expanded_.resize(data_.rows() * inputs);
  for (std::size_t row = 0; row < data_.rows(); ++row) {
    const std::span values(data_.row(row), data_.columns);
    if (options_.units)
      fire_units(values, options_.units, &expanded_[row * inputs]);
    else
      expand_terms(values, options_.features, &expanded_[row * inputs]);
  }
  features_.x = expanded_;
  return {};
}

bool Problem::prepare(Work& budget) { return space_builder_->advance(budget); }

Error Problem::training_error(const Options& options) const {
  if (space_builder_->error) return space_builder_->error;
  const double bytes = bytes_to_train(space_builder_->space, options, definition_of(options.rule));
  return has_room_for(bytes) ? Error{} : Error{Fault::out_of_memory};
}

Separability& Problem::separability() {
  if (!separability_) separability_ = std::make_unique<Separability>(features_, options_, verdict_);
  return *separability_;
}

bool Problem::decide(Work& budget) {
  if (options_.fixed_bias) return decide_with_fixed_bias(budget);
  if (!Scout::suits(*this)) return separability().decide(budget);
  if (!scout_) scout_ = std::make_unique<Scout>(*this, space_builder_->space, left_for_scout_);
  return scout_->race(separability(), budget);
}

bool Problem::decide_with_fixed_bias(Work& budget) {
  if (!prepare(budget)) return false;
  if (space_builder_->error) return true;
  const Space& space = space_builder_->space;
  const Dataset& rows = options_.standardize ? space.data : features_;
  if (!fixed_bias_)
    fixed_bias_ = std::make_unique<FixedBiasSeparability>(rows, options_, space.scaling, verdict_);
  return fixed_bias_->decide(budget);
}

// Neither measure has a meaning for a fixed bias or for many classes.
bool Problem::measure(Work& budget) {
  if (options_.fixed_bias || data_.classes > 2) return decide(budget);
  return separability().measure(budget);
}

const Verdict& Problem::verdict() const {
  const bool has_scouted = scout_ && scout_->verdict().answer == Answer::separable;
  return has_scouted && verdict_.answer != Answer::separable ? scout_->verdict() : verdict_;
}

}  // namespace perceptron
