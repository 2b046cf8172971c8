#include "models/features.hpp"

#include <algorithm>

#include "numeric/decimals.hpp"

namespace perceptron {

bool terms_fit(std::span<const Term> terms, std::size_t columns) {
  const auto is_column = [&](int column) { return static_cast<std::size_t>(column) < columns; };
  return std::ranges::all_of(terms, [&](const Term& term) {
    return !term.empty() && term.size() <= max_degree && std::ranges::all_of(term, is_column);
  });
}

void expand_terms(std::span<const double> row, std::span<const Term> terms, double* target) {
  // Multiplied as integers, 0.1 squared is the double nearest 0.01 and so still a short decimal.
  const double scale = decimal_scale(row);
  for (const Term& term : terms) {
    double product = 1;
    double divisor = 1;
    for (const int column : term) {
      const double value = row[static_cast<std::size_t>(column)];
      product *= scale > 0 ? to_integer(value, scale) : value;
      divisor *= scale > 0 ? scale : 1;
    }
    *target++ = product / divisor;
  }
}

std::vector<Term> all_terms(std::size_t columns, int degree, std::size_t most) {
  std::vector<Term> terms;
  Term term{0};
  // Counts through the non-decreasing lists of columns, depth first.
  while (!term.empty()) {
    if (terms.size() == most) return {};
    terms.push_back(term);
    if (static_cast<int>(term.size()) < degree) {
      term.push_back(term.back());
      continue;
    }
    while (!term.empty() && static_cast<std::size_t>(++term.back()) == columns) term.pop_back();
  }
  return terms;
}

}  // namespace perceptron
