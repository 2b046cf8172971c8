#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "perceptron/options.hpp"

namespace perceptron {

// How many values the learning unit weighs, where there is no kernel.
inline std::size_t count_inputs(std::size_t columns, std::span<const Term> terms, const Units& units) {
  if (units) return units.size();
  return terms.empty() ? columns : terms.size();
}

bool terms_fit(std::span<const Term> terms, std::size_t columns);

// Writes the value of each term for one row.
void expand_terms(std::span<const double> row, std::span<const Term> terms, double* target);

// Every term of degree 1 to `degree`, which is the polynomial kernel's space; none if there are over `most`.
std::vector<Term> all_terms(std::size_t columns, int degree, std::size_t most);

}  // namespace perceptron
