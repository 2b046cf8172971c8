#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "perceptron/options.hpp"

namespace perceptron {

bool terms_fit(std::span<const Term> terms, std::size_t columns);

// Writes the value of each term for one row.
void expand_terms(std::span<const double> row, std::span<const Term> terms, double* target);

// Every term of degree 1 to `degree`, which is the polynomial kernel's space; none if there are over `most`.
std::vector<Term> all_terms(std::size_t columns, int degree, std::size_t most);

}  // namespace perceptron
