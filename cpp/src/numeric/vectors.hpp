#pragma once

#include <cstddef>
#include <span>

namespace perceptron {

constexpr std::size_t round_up(std::size_t size, std::size_t multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

// Sums in one fixed order, so that every build gives the same bits.
double dot(const double* a, const double* b, std::size_t size);

// dot() of `shared` with each of some rows that lie one after another.
void dot_each(std::span<const double> shared, const double* rows, std::span<double> products);

// Reads one value in each cache line, so that all are on their way at once. WebAssembly has no prefetch.
void fetch(std::span<const double> values);

// Σ |a·b|, to which the rounding error of dot() is proportional.
double dot_of_magnitudes(const double* a, const double* b, std::size_t size);

// target += amount · source
void add_scaled(double* target, double amount, const double* source, std::size_t size);

// The largest magnitude, or infinity if any value is not finite.
double largest_magnitude(std::span<const double> values);

}  // namespace perceptron
