#include "analysis/verdict/updated_qr.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "memory.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

constexpr std::size_t most_numbers = std::size_t{1} << 24;  // 128 MB

struct Rotation {
  double cosine;
  double sine;

  void operator()(double& a, double& b) const {
    const double first = a;
    const double second = b;
    a = cosine * first + sine * second;
    b = cosine * second - sine * first;
  }
};

}  // namespace

UpdatedQr::UpdatedQr(std::size_t height) : height_(height), residual_(height) { residual_.back() = 1; }

bool UpdatedQr::reserve() {
  const std::size_t needed = 2 * (size() + 1) * height_;
  return needed <= storage_.size() || (needed <= most_numbers && try_resize(storage_, needed));
}

void UpdatedQr::project_out(double* vector, double* coordinates) const {
  for (std::size_t index = 0; index < size(); ++index) {
    const double share = dot(q(index), vector, height_);
    add_scaled(vector, -share, q(index), height_);
    coordinates[index] += share;
  }
}

bool UpdatedQr::append(std::span<const double> column) {
  const std::size_t last = size();
  if (last == height_) return false;
  double* fresh = q(last);
  std::ranges::copy(column, fresh);
  std::fill_n(r(last), height_, 0);
  // Twice, because the first pass leaves rounding errors that lie in the span.
  project_out(fresh, r(last));
  project_out(fresh, r(last));
  const double length = std::sqrt(dot(fresh, fresh, height_));
  if (length < 1e-20) return false;
  for (std::size_t index = 0; index < height_; ++index) fresh[index] /= length;
  r(last)[last] = length;
  coordinates_.push_back(dot(fresh, residual_.data(), height_));
  add_scaled(residual_.data(), -coordinates_.back(), fresh, height_);
  project_out(residual_.data(), coordinates_.data());
  return true;
}

void UpdatedQr::remove(std::size_t index) {
  const std::size_t last = size() - 1;
  for (std::size_t column = index; column < last; ++column) std::copy_n(r(column + 1), column + 2, r(column));
  for (std::size_t row = index; row < last; ++row) {
    const double a = r(row)[row];
    const double b = r(row)[row + 1];
    const double length = std::sqrt(a * a + b * b);
    const Rotation rotate{a / length, b / length};
    for (std::size_t column = row; column < last; ++column) rotate(r(column)[row], r(column)[row + 1]);
    double* upper = q(row);
    double* lower = q(row + 1);
    for (std::size_t entry = 0; entry < height_; ++entry) rotate(upper[entry], lower[entry]);
    rotate(coordinates_[row], coordinates_[row + 1]);
  }
  add_scaled(residual_.data(), coordinates_.back(), q(last), height_);
  coordinates_.pop_back();
}

std::vector<double> UpdatedQr::back_substitute(std::vector<double> values) const {
  for (std::size_t index = size(); index-- > 0;) {
    values[index] /= r(index)[index];
    add_scaled(values.data(), -values[index], r(index), index);
  }
  return values;
}

std::vector<double> UpdatedQr::solve(std::span<const double> target) const {
  std::vector<double> values(size());
  for (std::size_t index = 0; index < size(); ++index) values[index] = dot(q(index), target.data(), height_);
  return back_substitute(std::move(values));
}

}  // namespace perceptron
