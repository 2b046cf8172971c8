#include "numeric/vectors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "numeric/simd.hpp"

namespace perceptron {
namespace {

[[gnu::always_inline]] inline double sum_products(const double* a, const double* b, std::size_t size) {
  double sum = 0;
  std::size_t index = 0;
  if (size >= 4) {
    const auto product = [&](std::size_t at) {
      return Doubles::load_unaligned(a + at) * Doubles::load_unaligned(b + at);
    };
    Doubles first(0.0), second(0.0), third(0.0), fourth(0.0);
    for (; index + 8 <= size; index += 8) {
      first += product(index);
      second += product(index + 2);
      third += product(index + 4);
      fourth += product(index + 6);
    }
    for (; index + 2 <= size; index += 2) first += product(index);
    const Doubles total = (first + second) + (third + fourth);
    sum = total.get(0) + total.get(1);
  }
  for (; index < size; ++index) sum += a[index] * b[index];
  return sum;
}

}  // namespace

[[gnu::noinline]] double dot(const double* a, const double* b, std::size_t size) {
  return sum_products(a, b, size);
}

[[gnu::noinline]] void dot_each(std::span<const double> shared, const double* rows,
                                std::span<double> products) {
  const auto multiply = [&](std::size_t size) __attribute__((always_inline)) {
    for (double& product : products) {
      product = sum_products(shared.data(), rows, size);
      rows += size;
    }
  };
  // Points in the plane are the common case, and with a known size no loop is left.
  if (shared.size() == 2) return multiply(2);
  multiply(shared.size());
}

[[gnu::noinline]] void fetch(std::span<const double> values) {
  const volatile double* line = values.data();
  for (const double* end = values.data() + values.size() / 32 * 32; line != end; line += 32)
    unrolled<4>([&](std::size_t index) { [[maybe_unused]] const double value = line[8 * index]; });
}

[[gnu::noinline]] double dot_of_magnitudes(const double* a, const double* b, std::size_t size) {
  double sum = 0;
  for (std::size_t index = 0; index < size; ++index) sum += std::abs(a[index] * b[index]);
  return sum;
}

[[gnu::noinline]] void add_scaled(double* target, double amount, const double* source, std::size_t size) {
  const auto add_pair = [&](std::size_t at) {
    (Doubles::load_unaligned(target + at) + amount * Doubles::load_unaligned(source + at))
        .store_unaligned(target + at);
  };
  std::size_t index = 0;
  for (; index + 8 <= size; index += 8) {
    add_pair(index);
    add_pair(index + 2);
    add_pair(index + 4);
    add_pair(index + 6);
  }
  for (; index + 2 <= size; index += 2) add_pair(index);
  if (index < size) target[index] += amount * source[index];
}

[[gnu::noinline]] double largest_magnitude(std::span<const double> values) {
  // A maximum may drop a NaN; a sum of products with 0 keeps it, and turns infinity into one.
  Doubles largest(0.0), poison(0.0);
  std::size_t index = 0;
  for (; index + 4 <= values.size(); index += 4) {
    const Doubles a = xsimd::abs(Doubles::load_unaligned(&values[index]));
    const Doubles b = xsimd::abs(Doubles::load_unaligned(&values[index + 2]));
    largest = xsimd::max(largest, xsimd::max(a, b));
    poison += a * 0.0 + b * 0.0;
  }
  double result = std::max(largest.get(0), largest.get(1));
  double rest = poison.get(0) + poison.get(1);
  for (; index < values.size(); ++index) {
    result = std::max(result, std::abs(values[index]));
    rest += values[index] * 0.0;
  }
  return std::isnan(rest) ? std::numeric_limits<double>::infinity() : result;
}

}  // namespace perceptron
