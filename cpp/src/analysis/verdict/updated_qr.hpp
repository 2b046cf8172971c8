#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace perceptron {

// Least squares for A·u ≈ e, the last unit vector, while columns of A come and go.
// The residual is kept orthogonal to the columns to its own precision, however small it gets: that is what
// lets the verdict see a gap of 1e-12.
class UpdatedQr {
 public:
  explicit UpdatedQr(std::size_t height);

  std::size_t size() const { return coordinates_.size(); }
  std::span<const double> residual() const { return residual_; }

  // Makes room for one more column, unless that passes the memory allowed.
  bool reserve();
  // False, and nothing changes, if the column lies in the span of the others.
  bool append(std::span<const double> column);
  void remove(std::size_t index);

  std::vector<double> solve() const { return back_substitute(coordinates_); }
  // The least-squares solution for another right-hand side.
  std::vector<double> solve(std::span<const double> target) const;

 private:
  // Each column of Q is followed in storage by the same column of R.
  double* q(std::size_t index) { return &storage_[2 * index * height_]; }
  double* r(std::size_t index) { return q(index) + height_; }
  const double* q(std::size_t index) const { return &storage_[2 * index * height_]; }
  const double* r(std::size_t index) const { return q(index) + height_; }

  // Takes Q's span out of `vector`, adding what was taken to `coordinates`.
  void project_out(double* vector, double* coordinates) const;
  std::vector<double> back_substitute(std::vector<double> values) const;

  std::size_t height_;
  std::vector<double> storage_;
  std::vector<double> coordinates_;  // Qᵀe
  std::vector<double> residual_;
};

}  // namespace perceptron
