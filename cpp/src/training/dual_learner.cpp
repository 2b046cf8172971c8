#include "training/dual_learner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "numeric/decimals.hpp"
#include "numeric/kernel.hpp"
#include "numeric/simd.hpp"
#include "numeric/vectors.hpp"
#include "perceptron/run.hpp"
#include "training/visit_order.hpp"

namespace perceptron {
namespace {

constexpr std::size_t most_gram_entries = std::size_t{1} << 22;  // 32 MB

std::size_t gram_capacity(std::size_t rows) { return std::min(rows, most_gram_entries / rows) + 1; }

}  // namespace

bool DualLearner::can_replace_primal(const Space& space, const Options& options) {
  const auto rows = static_cast<double>(space.data.rows());
  const auto width = static_cast<double>(space.width());
  const bool is_quicker = space.outputs == 1 && width > 8 && rows < 8 * width && rows * rows * width < 8e6;
  const bool is_plain = options.rule == Rule::perceptron && options.has_zero_start();
  double updates = update_cap;
  if (options.max_epochs) updates = static_cast<double>(*options.max_epochs) * rows;
  if (options.max_updates) updates = static_cast<double>(*options.max_updates);
  updates += static_cast<double>(options.picks.size());
  // After t updates ‖w‖ ≤ step·R·√t. While both forms' sums are exact integers, they cannot differ.
  const double highest = std::max(space.largest_product * std::sqrt(updates), space.largest * updates);
  return is_quicker && is_plain && space.is_integer && space.step * highest < exact_limit;
}

double DualLearner::bytes_needed(const Space& space) {
  const std::size_t rows = space.data.rows();
  return static_cast<double>(gram_capacity(rows) + 2) * static_cast<double>(rows * sizeof(double));
}

DualLearner::DualLearner(const Space& space, const Kernel& kernel)
    : Learner(space),
      kernel_(kernel ? kernel : Kernel{.degree = 1}),
      signs_(space.data.rows()),
      capacity_(gram_capacity(space.data.rows())),
      gram_(make_buffer<double>(capacity_ * space.data.rows())),
      slots_(space.data.rows()) {
  const std::size_t rows = space.data.rows();
  state.resize(2 * space.outputs * rows);
  for (std::size_t row = 0; row < rows; ++row) signs_[row] = space.data.sign(row);
  visit_cost = static_cast<Work>(2 * space.outputs);
  update_cost = static_cast<Work>(rows) * static_cast<Work>(kernel ? space.width() + 8 : 1);
}

const double* DualLearner::gram_row(std::size_t row) {
  const Dataset& data = space_.data;
  if (slots_[row] != 0) return &gram_[static_cast<std::size_t>(slots_[row] - 1) * data.rows()];
  const std::span<double> values(&gram_[used_ * data.rows()], data.rows());
  if (used_ + 1 < capacity_) {
    slots_[row] = static_cast<int>(++used_);
  } else if (std::exchange(in_last_slot_, row) == row) {
    return values.data();
  }
  kernel_row(kernel_, space_.row_scale * space_.row_scale, {data.row(row), data.columns}, data.x, values);
  const double bias_share = power(space_.constant * space_.constant, kernel_.degree);
  for (double& value : values) value += bias_share;
  return values.data();
}

void DualLearner::add_row(std::span<double> target, std::size_t row, std::size_t output, double amount) {
  const std::size_t rows = space_.data.rows();
  double* alphas = &target[2 * output * rows];
  alphas[row] += amount;
  add_scaled(alphas + rows, amount, gram_row(row), rows);
}

std::size_t DualLearner::next_suspect(const int* order, std::size_t from, std::size_t end) const {
  if (space_.outputs > 1) return from;
  const double* scores = &state[space_.data.rows()];
  const double* signs = signs_.data();
  const double tie_width = space_.judge.tie_width;
  const auto suspects = [&](std::size_t at) {
    return (Doubles::load_unaligned(signs + at) * Doubles::load_unaligned(scores + at) <= tie_width).mask();
  };
  for (; order == nullptr && from + 8 <= end; from += 8) {
    const auto found =
        suspects(from) | suspects(from + 2) << 2 | suspects(from + 4) << 4 | suspects(from + 6) << 6;
    if (found != 0) return from + static_cast<std::size_t>(std::countr_zero(found));
  }
  for (; from < end; ++from) {
    const std::size_t row = row_at(order, from);
    if (signs[row] * scores[row] <= tie_width) break;
  }
  return from;
}

std::size_t DualLearner::count_mistakes(std::size_t from, std::size_t end) {
  std::size_t mistakes = 0;
  for (std::size_t row = from; row < end; ++row) mistakes += visit(row).mistake;
  return mistakes;
}

std::vector<double> DualLearner::weights(std::span<const double> of) const {
  const Dataset& data = space_.data;
  const std::size_t width = (kernel_ ? data.rows() : data.columns) + 1;
  std::vector<double> result(space_.outputs * width);
  for (std::size_t output = 0; output < space_.outputs; ++output) {
    double* w = &result[output * width];
    for (std::size_t row = 0; row < data.rows(); ++row) {
      const double alpha = of[2 * output * data.rows() + row];
      if (kernel_) {
        w[row] = alpha * space_.row_scale;
      } else {
        add_scaled(w, alpha, data.row(row), data.columns);
      }
      w[width - 1] += alpha * space_.constant;
    }
  }
  return result;
}

}  // namespace perceptron
