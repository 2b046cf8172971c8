#include "training/learner.hpp"

namespace perceptron {

Visit Learner::visit(std::size_t row) {
  if (space_.outputs == 1) return space_.judge(row, space_.data.sign(row), score(row, 0));
  for (std::size_t output = 0; output < space_.outputs; ++output) scores_[output] = score(row, output);
  return space_.judge(row, space_.data.class_of(row), scores_);
}

void Learner::add_to(std::span<double> target, const Visit& visit, double amount) {
  if (space_.outputs == 1) {
    add_row(target, visit.row, 0, amount * space_.data.sign(visit.row));
    return;
  }
  add_row(target, visit.row, space_.data.class_of(visit.row), amount);
  add_row(target, visit.row, visit.rival, -amount);
}

std::size_t Learner::count_mistakes(std::size_t enough) {
  const std::size_t rows = space_.data.rows();
  std::size_t mistakes = 0;
  for (std::size_t row = 0; mistakes < enough && (row = next_suspect(nullptr, row, rows)) < rows; ++row) {
    if (visit(row).mistake) ++mistakes;
  }
  return mistakes;
}

}  // namespace perceptron
