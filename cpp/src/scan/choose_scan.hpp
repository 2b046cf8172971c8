#pragma once

#include <cstdint>
#include <memory>

#include "rules/rule.hpp"
#include "scan/scan.hpp"

namespace perceptron {

// All give the same run, and differ only in speed.
enum class ScanKind : std::uint8_t { every_row, plane, narrow, coarse, classes, dual };

// The quickest that the rule's traits allow.
ScanKind choose_scan(const Space& space, const Options& options, const RuleDefinition& rule);

struct ScannedLearner {
  ScanKind kind;
  std::unique_ptr<Learner> learner;
  std::unique_ptr<Scan> scan;
};

ScannedLearner make_scanned_learner(const Space& space, const Options& options, const RuleDefinition& rule);

// Enough for the learner, its scan, the rule's state and the copies made while reading a model.
double bytes_to_train(const Space& space, const Options& options, const RuleDefinition& rule);

}  // namespace perceptron
