#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "perceptron/perceptron.hpp"

namespace perceptron::testing {

// Seeded draws that are the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : seed_(seed) {}

  std::size_t below(std::size_t bound);
  int between(int lowest, int highest);
  double real();  // in [−1, 1)
  bool one_in(std::size_t count) { return below(count) == 0; }

  template <class Value>
  Value among(std::initializer_list<Value> values) {
    return values.begin()[below(values.size())];
  }

 private:
  std::uint64_t seed_;
  std::uint64_t drawn_ = 0;
};

// Rows that own their storage.
struct Sample {
  std::vector<double> x;
  std::size_t columns = 0;
  std::vector<int> y;
  std::size_t classes = 2;
  double scale = 1;  // of decimals: what makes them integers

  Dataset data() const { return {x, columns, y, classes}; }
};

enum class Values : std::uint8_t {
  reals,
  small_integers,  // ties abound
  tenths,          // ties that plain floating point would miss
  far_integers,    // scores far too small for a coarse scan to judge
};

struct Recipe {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t classes = 2;
  Values values = Values::reals;
  bool is_noisy = false;  // otherwise separable
};

// Labelled by a random linear model, with at least two classes present.
Sample make_sample(Dice& dice, const Recipe& recipe);
// Sizes that reach every learner.
Recipe any_recipe(Dice& dice);
// Any rule, order, tie, start and picks that have a meaning together, always with a limit.
Options any_options(Dice& dice, const Sample& sample);
// Those, and at times standardising, terms or a kernel.
Options any_options_in_any_space(Dice& dice, const Sample& sample);

// These fail the test on an error.
Trained must_train(const Dataset& data, const Options& options = {});
Verdict must_decide(const Dataset& data, const Options& options = {});

void advance_to(Run& run, const Stop& stop = {});
// The row of each update, found by stepping.
std::vector<std::size_t> rows_updated_on(const Dataset& data, const Options& options);
// All that can be read from a run, for comparing.
std::vector<double> snapshot(Run& run);

}  // namespace perceptron::testing
