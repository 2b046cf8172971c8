#pragma once

#include <memory>
#include <vector>

#include "perceptron/dataset.hpp"
#include "perceptron/error.hpp"
#include "perceptron/options.hpp"
#include "perceptron/verdict.hpp"
#include "perceptron/work.hpp"

namespace perceptron {

class FixedBiasSeparability;
class Scout;
class Separability;
class SpaceBuilder;

// Checked data and options, and the verdict on them. Use nothing but error() while it reports one.
class Problem {
 public:
  Problem(const Dataset& data, Options options);
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  ~Problem();

  const Error& error() const { return error_; }
  // Units that were to be drawn have their weights here.
  const Options& options() const { return options_; }
  const Dataset& data() const { return data_; }
  // The data with a column for each term of `options().features`, or for each unit.
  const Dataset& features() const { return features_; }

  // Resumable: the passes over the rows that the first Run would otherwise make at once, as it is
  // constructed.
  bool prepare(Work& budget);
  // Resumable: settles whether a separator exists.
  bool decide(Work& budget);
  // Resumable: the same, and then the margin and the mistake bound.
  bool measure(Work& budget);
  // What those two have found so far.
  const Verdict& verdict() const;

 private:
  friend class BestFit;
  friend class Loop;
  friend class Run;
  friend class Scout;

  Error check();
  Error draw_hidden_layer();
  Error expand();
  // Once prepared: why a loop under these options could not start.
  Error training_error(const Options& options) const;
  Separability& separability();
  bool decide_with_fixed_bias(Work& budget);

  Dataset data_;
  Options options_;
  Dataset features_;
  std::vector<double> expanded_;
  double largest_ = 0;  // magnitude in the features
  Error error_;
  Verdict verdict_;
  std::unique_ptr<SpaceBuilder> space_builder_;
  std::unique_ptr<Separability> separability_;
  std::unique_ptr<FixedBiasSeparability> fixed_bias_;
  std::unique_ptr<Scout> scout_;
  Work left_for_scout_;
};

}  // namespace perceptron
