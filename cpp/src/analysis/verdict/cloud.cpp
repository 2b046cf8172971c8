#include "analysis/verdict/cloud.hpp"

#include <algorithm>
#include <cmath>

#include "mistakes.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {

void Cloud::add_row(std::size_t row, double sign, double* target) const {
  for (std::size_t column = 0; column < data.columns; ++column) {
    target[column] += sign * (data.row(row)[column] * factor[column] + offset[column]);
  }
  target[data.columns] += sign * constant;
}

void Cloud::write(const Pick& pick, std::span<double> point) const {
  std::ranges::fill(point, 0);
  if (kind == Kind::kesler) {
    add_row(pick.row, 1, &point[data.class_of(pick.row) * width()]);
    add_row(pick.row, -1, &point[pick.other * width()]);
    return;
  }
  add_row(pick.row, data.y[pick.row] == positive_class ? 1 : -1, point.data());
  if (kind == Kind::differences) add_row(pick.other, -1, point.data());
}

// Of Kesler's points this checks the closest rival's, against a bound that covers every class's block.
bool Cloud::is_beyond_rounding(std::span<const double> direction, const Pick& pick, double value) const {
  double size = 0;
  for (std::size_t start = 0; start < direction.size(); start += width()) {
    for (std::size_t column = 0; column < data.columns; ++column) {
      size += std::abs(direction[start + column] * data.row(pick.row)[column]);
    }
    size += std::abs(direction[start + data.columns] * constant);
  }
  return value > 4 * static_cast<double>(width()) * 0x1p-53 * size;
}

void Cloud::survey(std::span<const double> direction, std::size_t from, std::size_t end,
                   Survey& found) const {
  // The factors and offsets go into the direction once, instead of into every row.
  const std::size_t columns = data.columns;
  std::vector<double> folded(direction.begin(), direction.end());
  std::vector<double> scores(direction.size() / width());
  for (std::size_t start = 0; start < folded.size(); start += width()) {
    double* w = &folded[start];
    w[columns] = w[columns] * constant + dot(w, offset.data(), columns);
    for (std::size_t column = 0; column < columns; ++column) w[column] *= factor[column];
  }
  const double surely_clear = 4 * static_cast<double>(width()) * 0x1p-53 *
                              static_cast<double>(direction.size()) * largest_magnitude(direction) * largest;

  for (std::size_t index = from; index < end; ++index) {
    const std::size_t row = members.empty() ? index : static_cast<std::size_t>(members[index]);
    for (std::size_t block = 0; block < scores.size(); ++block) {
      const double* w = &folded[block * width()];
      scores[block] = dot(w, data.row(row), columns) + w[columns];
    }
    const bool is_negative = kind != Kind::kesler && data.y[row] != positive_class;
    Survey::Lowest point{scores[0] * (1 - 2 * static_cast<int>(is_negative)), {row}};
    if (kind == Kind::kesler) {
      point.pick.other = Judge{}.highest(scores, data.class_of(row));
      point.value = scores[data.class_of(row)] - scores[point.pick.other];
    }
    Survey::Lowest& side = found.sides[static_cast<std::size_t>(is_negative)];
    if (point.value < side.value) side = point;
    if (found.is_clear && point.value <= surely_clear) {
      found.is_clear = is_beyond_rounding(direction, point.pick, point.value);
    }
  }
}

Survey::Lowest Cloud::lowest(const Survey& found) const {
  const auto& [positive, negative] = found.sides;
  if (kind == Kind::differences)
    return {positive.value + negative.value, {positive.pick.row, negative.pick.row}};
  return negative.value < positive.value ? negative : positive;
}

}  // namespace perceptron
