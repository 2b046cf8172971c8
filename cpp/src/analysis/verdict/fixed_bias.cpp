#include "analysis/verdict/fixed_bias.hpp"

#include <algorithm>

namespace perceptron {

FixedBiasSeparability::FixedBiasSeparability(const Dataset& rows, const Options& options,
                                             const Scaling& scaling, Verdict& verdict)
    : rows_(rows),
      options_(options),
      scaling_(scaling),
      verdict_(verdict),
      outputs_(scores_per_row(rows.classes)),
      conditions_per_row_(rows.classes - 1) {
  const std::size_t count = rows.rows() * conditions_per_row_ + 1;
  const std::size_t width = outputs_ * rows.columns + 1;
  points_ = try_table(count, width);
  is_done_ = !points_ || !try_resize(sides_, count);
  if (is_done_) return;
  std::ranges::fill(sides_, 1);
  conditions_ = {{points_.get(), count * width}, width, sides_};
  double* last = &points_[(count - 1) * width];
  std::fill_n(last, width - 1, 0);
  last[width - 1] = 1;
}

double FixedBiasSeparability::bias_of(std::size_t output) const {
  return options_.start.empty() ? 0 : options_.start[output * (rows_.columns + 1) + rows_.columns];
}

// One for each other class: the row's own score less that class's. Of two classes, y times the one score.
void FixedBiasSeparability::write_conditions(std::size_t row) {
  const std::size_t width = conditions_.columns;
  double* point = &points_[row * conditions_per_row_ * width];
  const auto add = [&](std::size_t output, double sign) {
    add_scaled(point + output * rows_.columns, sign, rows_.row(row), rows_.columns);
    point[width - 1] += sign * bias_of(output);
  };
  const std::size_t own = rows_.class_of(row);
  for (std::size_t other = 0; other < rows_.classes; ++other) {
    if (other == own) continue;
    std::fill_n(point, width, 0);
    if (outputs_ == 1) {
      add(0, rows_.sign(row));
    } else {
      add(own, 1);
      add(other, -1);
    }
    point += width;
  }
}

bool FixedBiasSeparability::decide(Work& budget) {
  if (is_done_) return true;
  if (!for_rows_.run(rows_, budget, [&](std::size_t row) { write_conditions(row); })) return false;
  if (!search_) search_ = std::make_unique<Separability>(conditions_, through_origin_, found_);
  is_done_ = search_->decide(budget);
  if (is_done_) read_verdict();
  return is_done_;
}

void FixedBiasSeparability::read_verdict() {
  verdict_.answer = found_.answer;
  for (const int condition : found_.witness_rows) {
    const int row = condition / static_cast<int>(conditions_per_row_);
    const bool is_new = verdict_.witness_rows.empty() || verdict_.witness_rows.back() != row;
    if (is_new && static_cast<std::size_t>(row) < rows_.rows()) verdict_.witness_rows.push_back(row);
  }
  if (found_.weights.empty()) return;
  for (std::size_t output = 0; output < outputs_; ++output) {
    double bias = bias_of(output);
    for (std::size_t column = 0; column < rows_.columns; ++column) {
      double weight = found_.weights[output * rows_.columns + column] / found_.weights.back();
      if (!scaling_.mean.empty()) {
        weight /= scaling_.deviation[column];
        bias -= weight * scaling_.mean[column];
      }
      verdict_.weights.push_back(weight);
    }
    verdict_.bias.push_back(bias);
  }
}

}  // namespace perceptron
