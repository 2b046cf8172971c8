#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "perceptron/error.hpp"

namespace perceptron {

// A hidden layer of threshold units, which never learn. Each reads the columns as they are, and gives 1 where
// its score is above 0, else 0. Give either `weights` and `bias`, or `count`.
struct Units {
  std::vector<double> weights{};  // by column, unit after unit
  std::vector<double> bias{};     // one for each unit
  std::size_t count = 0;          // so many are drawn from the seed; in a model they have been, and it is 0

  std::size_t size() const { return count + bias.size(); }
  explicit operator bool() const { return size() > 0; }
};

// What units with weights give for rows of `columns` values, row after row.
Result<std::vector<double>> unit_outputs(const Units& units, std::span<const double> x, std::size_t columns);

}  // namespace perceptron
