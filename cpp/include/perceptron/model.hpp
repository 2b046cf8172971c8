#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "perceptron/dataset.hpp"
#include "perceptron/error.hpp"
#include "perceptron/options.hpp"

namespace perceptron {

// All that prediction needs, in the data's own units.
struct Model {
  std::size_t columns = 0;
  std::size_t classes = 2;
  std::vector<double> weights{};  // by column, term or unit; with a kernel, αy by support row. By class.
  std::vector<double> bias{};     // one, or one for each of three or more classes
  Tie tie = Tie::mistake;
  double tie_width = 0;  // a score is 0 if it is within both this and its own rounding error
  std::vector<Term> features{};
  Kernel kernel{};
  std::vector<int> support_rows{};
  std::vector<double> support{};  // those rows, standardised if `mean` and `deviation` are there
  std::vector<double> mean{};
  std::vector<double> deviation{};
  Units units{};
};

struct Assessment {
  std::vector<double> scores;  // scores_per_row() for each row
  std::vector<int> predicted;
  // The rest needs labels.
  std::vector<double> margins;  // y·score, or the own class's score less the highest other
  std::vector<int> mistakes;    // rows, under the model's tie rule
  double criterion = 0;         // −Σ margin over the mistakes
  double squared_error = 0;     // Σ (1 − margin)²
};

// Scores rows of `model.columns` values. `y` may be empty.
Result<Assessment> assess(const Model& model, std::span<const double> x, std::span<const int> y = {});

// Writes each row's class and nothing else, in memory that does not grow with the rows.
Error predict(const Model& model, std::span<const double> x, std::span<int> predicted);

}  // namespace perceptron
