#include "scan/shortlist.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/short_dots.hpp"

namespace perceptron {
namespace {

// Making a list costs about two scans.
constexpr Count scans_between_lists = 10;
// Margins shrink with the root of the width; this reach typically lists a sixth of the rows.
constexpr double reach_in_one_column = 0.15;

}  // namespace

Shortlist::Shortlist(const CoarseCopy& copy, const Space& space)
    : copy_(copy),
      count_(space.data.rows()),
      rows_(make_buffer<int>(count_)),
      listed_before_(make_buffer<int>(count_ + 1)),
      weights_then_(make_buffer<std::int16_t>(copy.stride)),
      reach_(reach_in_one_column / std::sqrt(static_cast<double>(space.width()))),
      reads_between_lists_(scans_between_lists * static_cast<Count>(count_)) {}

void Shortlist::make(const std::int16_t* coarse_rows) {
  const std::size_t stride = copy_.stride;
  const std::int16_t* weights = copy_.weights();
  if (is_short_) reach_ *= 3 * read_in_full_ > read_on_list_ ? 1.25 : 0.85;
  read_in_full_ = read_on_list_ = 0;
  std::copy_n(weights, stride, weights_then_.get());
  squared_length_then_ = one_dot(weights, weights, stride);
  bar_ = copy_.doubt() + static_cast<int>(reach_ * std::sqrt(squared_length_then_) * CoarseCopy::length);

  int listed = 0;
  for (std::size_t row = 0; row < count_; ++row) {
    listed_before_[row] = listed;
    rows_[static_cast<std::size_t>(listed)] = static_cast<int>(row);
    listed += one_dot(weights, coarse_rows + row * stride, stride) < bar_;
  }
  listed_before_[count_] = listed;

  is_in_force_ = is_short_ = static_cast<std::size_t>(listed) < count_ / 2 && squared_length_then_ > 0;
  // Lists are of no use while the weights still jump about, which on noisy rows they always do.
  reads_between_lists_ =
      is_short_ ? scans_between_lists * static_cast<Count>(count_) : 2 * reads_between_lists_;
  if (!is_short_) reach_ *= 0.9;
}

// The weights are those of then, times `growth`, plus a rest at right angles to them. By Cauchy–Schwarz, the
// rest takes no more from a margin than its length times the row's.
bool Shortlist::holds() const {
  const std::int16_t* now = copy_.weights();
  const double overlap = one_dot(now, weights_then_.get(), copy_.stride);
  const double growth = overlap / squared_length_then_;
  const double squared_rest = one_dot(now, now, copy_.stride) - growth * overlap + 1;
  const double room =
      (growth * bar_ - copy_.doubt()) / (CoarseCopy::length + static_cast<double>(copy_.stride));
  return room > 0 && squared_rest <= room * room;
}

}  // namespace perceptron
