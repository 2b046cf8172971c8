#include "numeric/kernel.hpp"

#include <cmath>
#include <cstdint>
#include <numbers>

#include "numeric/simd.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

// e^x for x ≤ 0. The C libraries' exp and xsimd's differ between targets in the last bit, so this one is
// spelled out: x = k·ln 2 + r, and a Taylor series in r.
Doubles exponential(Doubles x) {
  const auto underflows = x < -746.0;
  const Doubles clamped = xsimd::select(underflows, Doubles(0.0), x);
  const Doubles shifted = clamped * std::numbers::log2e + rounder;
  const Doubles k = shifted - rounder;
  // ln 2 in two parts, the first so short that its product with k is exact.
  const Doubles r = (clamped - k * 0x1.62e42feep-1) - k * 0x1.a39ef35793c76p-33;  // NOLINT(*-std-numbers)
  Doubles series(1.0);
  for (int term = 12; term > 0; --term) series = 1.0 + series * (r * (1.0 / term));
  // 2^k in two factors, since it may be too small for a double's exponent.
  const auto raised = (xsimd::bitwise_cast<std::uint64_t>(shifted) + (1023 + 64)) << 52;
  return xsimd::select(underflows, Doubles(0.0), series * xsimd::bitwise_cast<double>(raised) * 0x1p-64);
}

double squared_distance(std::span<const double> a, const double* b) {
  double sum = 0;
  for (std::size_t index = 0; index < a.size(); ++index) sum += (a[index] - b[index]) * (a[index] - b[index]);
  return sum;
}

}  // namespace

double power(double base, int exponent) {
  double result = base;
  for (; exponent > 1; --exponent) result *= base;
  return result;
}

void kernel_row(const Kernel& kernel, double one, std::span<const double> x, std::span<const double> rows,
                std::span<double> values) {
  const std::size_t count = values.size();
  const auto row = [&](std::size_t index) { return rows.data() + index * x.size(); };
  if (kernel.type == KernelType::rbf) {
    for (std::size_t index = 0; index < count; index += 2) {
      const std::size_t next = index + 1 < count ? index + 1 : index;
      const Doubles distances(squared_distance(x, row(index)), squared_distance(x, row(next)));
      const Doubles pair = exponential(distances * -kernel.gamma);
      values[index] = pair.get(0);
      values[next] = pair.get(1);
    }
    return;
  }
  const double offset = power(one, kernel.degree);
  for (std::size_t index = 0; index < count; ++index) {
    const double product = dot(x.data(), row(index), x.size());
    values[index] = kernel.degree == 1 ? product : power(product + one, kernel.degree) - offset;
  }
}

void kernel_sizes(const Kernel& kernel, bool is_standardized, std::span<const double> x,
                  std::span<const double> rows, const double* values, std::span<double> sizes) {
  // Adding the polynomial's 1, or taking away a mean, leaves an error however small the product is.
  const double least = kernel.degree > 1 || is_standardized ? 1.0 / 16 : 0;
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    if (kernel.type == KernelType::rbf) {
      // An error in the exponent grows with it, and the value's own exponent tells how large that is.
      int exponent = 0;
      std::frexp(values[index], &exponent);
      sizes[index] = values[index] * (1 + std::abs(exponent) / 16.0);
      continue;
    }
    const double* row = &rows[index * x.size()];
    sizes[index] = dot_of_magnitudes(x.data(), row, x.size()) + least;
    if (kernel.degree > 1)
      sizes[index] *= power(std::abs(dot(x.data(), row, x.size())) + 1, kernel.degree - 1);
  }
}

}  // namespace perceptron
