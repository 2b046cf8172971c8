#include "models/dual_learner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/decimals.hpp"
#include "numeric/kernel.hpp"
#include "numeric/vectors.hpp"
#include "perceptron/run.hpp"

namespace perceptron {
namespace {

constexpr std::size_t most_gram_entries = std::size_t{1} << 22;  // 32 MB

std::size_t gram_capacity(std::size_t rows) { return std::min(rows, most_gram_entries / rows) + 1; }

}  // namespace

bool DualLearner::can_replace_linear(const Space& space, const Options& options) {
  const auto rows = static_cast<double>(space.data.rows());
  const auto width = static_cast<double>(space.width());
  const bool is_quicker = space.outputs == 1 && width > 8 && rows < 8 * width && rows * rows * width < 8e6;
  double updates = update_cap;
  if (options.max_epochs) updates = static_cast<double>(*options.max_epochs) * rows;
  if (options.epochs) updates = static_cast<double>(*options.epochs) * rows;
  if (options.max_updates) updates = static_cast<double>(*options.max_updates);
  updates += static_cast<double>(options.picks.size());
  // After t updates ‖w‖ ≤ step·R·√t. While both forms' sums are exact integers, they cannot differ.
  const double highest = std::max(space.largest_product * std::sqrt(updates), space.largest * updates);
  const bool is_plain = options.has_zero_start() && !options.fixed_bias && options.margin == 0;
  return is_quicker && is_plain && space.is_integer && space.step * highest < exact_limit;
}

double DualLearner::bytes_needed(const Space& space) {
  const std::size_t rows = space.data.rows();
  return static_cast<double>(gram_capacity(rows) + 3) * static_cast<double>((rows + 1) * sizeof(double));
}

DualLearner::DualLearner(const Space& space, const Kernel& kernel)
    : Learner(space),
      kernel_(kernel ? kernel : Kernel{.degree = 1}),
      signs_(space.data.rows()),
      rows_(space.data.rows()),
      padded_rows_(round_up(rows_, 2)),
      is_exact_(space.is_integer),
      stride_((is_exact_ ? 2 : 3) * padded_rows_ + 2),
      bias_step_(space.step * space.constant),
      sizes_(is_exact_ ? 0 : rows_),
      capacity_(gram_capacity(space.data.rows())),
      slots_(space.data.rows()) {
  gram_.reserve(capacity_ * padded_rows_);
  state.resize(space.outputs * stride_);
  for (std::size_t row = 0; row < rows_; ++row) signs_[row] = space.data.sign(row);
  visit_cost = static_cast<Work>(2 * space.outputs);
  update_cost = static_cast<Work>(rows_);
  // Without a kernel this form is chosen only where the whole Gram matrix costs little.
  if (!kernel) return;
  update_cost = (space.outputs == 1 ? 1 : 2) * update_cost + 20;
  fill_cost = static_cast<Work>(rows_) * static_cast<Work>(space.width() + 8);
}

[[gnu::noinline]] const double* DualLearner::fill_gram_row(std::size_t row) {
  const Dataset& data = space_.data;
  gram_.resize((used_ + 1) * padded_rows_);
  const std::span<double> values(&gram_[used_ * padded_rows_], rows_);
  if (used_ + 1 < capacity_) {
    slots_[row] = static_cast<int>(++used_);
  } else if (std::exchange(in_last_slot_, row) == row) {
    return values.data();
  }
  uncharged_work += fill_cost;
  kernel_row(kernel_, space_.row_scale * space_.row_scale, {data.row(row), data.columns}, data.x, values);
  if (is_exact_) {
    const double bias_share = power(space_.constant * space_.constant, kernel_.degree);
    for (double& value : values) value += bias_share;
  }
  return values.data();
}

// For a row that joins the support.
[[gnu::noinline]] void DualLearner::add_sizes(State& target, std::size_t row, std::size_t output) {
  uncharged_work += fill_cost;
  const Dataset& data = space_.data;
  kernel_sizes(kernel_, !space_.scaling.mean.empty(), {data.row(row), data.columns}, data.x, gram_row(row),
               sizes_);
  add_scaled(&target[sizes_at(output)], space_.step, sizes_.data(), rows_);
}

std::vector<double> DualLearner::weights(std::span<const double> of) const {
  const Dataset& data = space_.data;
  const std::size_t width = (kernel_ ? data.rows() : data.columns) + 1;
  std::vector<double> result(space_.outputs * width);
  for (std::size_t output = 0; output < space_.outputs; ++output) {
    double* w = &result[output * width];
    for (std::size_t row = 0; row < data.rows(); ++row) {
      const double alpha = of[alphas_at(output) + row];
      if (kernel_) {
        w[row] = alpha * space_.row_scale;
      } else {
        add_scaled(w, alpha, data.row(row), data.columns);
      }
      w[width - 1] += alpha * space_.constant;
    }
    if (!is_exact_) w[width - 1] = of[bias_at(output)] * bias_step_;
  }
  return result;
}

std::vector<double> DualLearner::sure_margins(std::span<const double> of) const {
  const Dataset& data = space_.data;
  // Far more than the sums can drift in the longest run.
  double doubt = 0;
  for (std::size_t output = 0; output < space_.outputs; ++output) {
    for (const double alpha : of.subspan(alphas_at(output), data.rows()))
      doubt += 0x1p-24 * space_.largest_product * std::abs(alpha);
  }
  std::vector<double> margins(data.rows());
  std::vector<double> scores(space_.outputs);
  for (std::size_t row = 0; row < data.rows(); ++row) {
    for (std::size_t output = 0; output < space_.outputs; ++output) scores[output] = score(of, output, row);
    const std::size_t own = data.class_of(row);
    const double margin =
        space_.outputs == 1 ? signs_[row] * scores[0] : scores[own] - scores[Judge{}.highest(scores, own)];
    if (std::abs(margin) > doubt) margins[row] = margin;
  }
  return margins;
}

}  // namespace perceptron
