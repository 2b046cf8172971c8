#pragma once

#include <span>

#include "models/space.hpp"
#include "perceptron/model.hpp"
#include "perceptron/problem.hpp"

namespace perceptron {

// Turns Learner::weights(), `divisor` times over, back into the data's units.
Model read_model(const Problem& problem, const Space& space, std::span<const double> weights, double divisor);

}  // namespace perceptron
