#pragma once

#include <cstdint>
#include <memory>

#include "training/learner.hpp"

namespace perceptron {

// A wide learner is a primal one with a CoarseScan. Without a kernel all four give the same run, and differ
// only in speed.
enum class LearnerKind : std::uint8_t { primal, plane, wide, dual };

LearnerKind choose_learner(const Space& space, const Options& options);
std::unique_ptr<Learner> make_learner(LearnerKind kind, const Space& space, const Kernel& kernel);

// Enough for the learner, the rule's memory and the copies made while reading a model.
double bytes_to_train(const Space& space, const Options& options);

}  // namespace perceptron
