#include "analysis/verdict/wolfe.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

constexpr double witness_tolerance = 1e-14;
constexpr double tiny_weight = 1e-12;
constexpr double settled_gap = 1e-10;

}  // namespace

// With a 1 appended to each point, the nearest point of the corral's affine hull is a least-squares problem.
Wolfe::Wolfe(const Cloud& cloud, Goal goal)
    : cloud_(cloud), goal_(goal), qr_(cloud.dimensions() + 1), direction_(cloud.dimensions()) {}

bool Wolfe::advance(Work& budget) {
  const std::size_t dimensions = direction_.size();
  while (end_ == End::running) {
    if (budget <= 0) return false;
    const std::size_t size = cloud_.size();
    const std::size_t count = std::min({size - surveyed_, size - next_, 50'000 / dimensions + 4});
    cloud_.survey(direction_, next_, next_ + count, survey_);
    next_ = (next_ + count) % size;
    surveyed_ += count;
    budget -= static_cast<Work>(count * (dimensions + 12));
    if (surveyed_ < size && !has_seen_enough()) continue;
    conclude_survey();
    budget -= 8 * static_cast<Work>(dimensions) * static_cast<Work>(corral_.size()) + 500;
  }
  return true;
}

// Among very many points, one that is plainly on the wrong side is worth taking before all have been seen.
bool Wolfe::has_seen_enough() const {
  return surveyed_ > 50 * direction_.size() && distance_ > 1e-9 && lower() < 0;
}

void Wolfe::conclude_survey() {
  const bool is_close = distance_ < 100 * witness_tolerance;
  if (goal_ == Goal::any_separator ? survey_.is_clear : lower() >= distance_ * (1 - settled_gap)) {
    end_ = End::reached;
  } else if (goal_ == Goal::any_separator && is_close && holds_origin()) {
    end_ = End::holds_origin;
  } else if (surveyed_ == cloud_.size() && ++rounds_ > 100 * direction_.size() + 200) {
    end_ = End::stalled;
  } else {
    end_ = take_in(cloud_.lowest(survey_).pick);
  }
  if (end_ != End::running) return;
  take_direction();
  survey_ = {};
  surveyed_ = 0;
}

Wolfe::End Wolfe::take_in(const Pick& pick) {
  if (!qr_.reserve()) return End::too_large;
  std::vector<double> column(direction_.size() + 1);
  cloud_.write(pick, column);
  column.back() = 1;
  if (std::ranges::find(corral_, pick) != corral_.end() || !qr_.append(column)) return End::stalled;
  std::vector<double> target = qr_.solve();
  if (!(target.back() > 0)) {
    qr_.remove(corral_.size());
    return End::stalled;
  }
  corral_.push_back(pick);
  weights_.push_back(0);

  // Walk towards the affine minimum, dropping each point whose weight reaches 0 on the way.
  for (;; target = qr_.solve()) {
    double stride = 2;
    std::size_t leaving = 0;
    for (std::size_t index = 0; index < target.size(); ++index) {
      if (target[index] > 0) continue;
      const double reach = weights_[index] > 0 ? weights_[index] / (weights_[index] - target[index]) : 0;
      if (reach < stride) {
        stride = reach;
        leaving = index;
      }
    }
    if (stride > 1) break;
    for (std::size_t index = 0; index < target.size(); ++index) {
      weights_[index] += stride * (target[index] - weights_[index]);
    }
    qr_.remove(leaving);
    corral_.erase(corral_.begin() + static_cast<std::ptrdiff_t>(leaving));
    weights_.erase(weights_.begin() + static_cast<std::ptrdiff_t>(leaving));
  }
  weights_ = target;
  return End::running;
}

// From the residual and not from Σλz, which loses its digits as it shrinks.
void Wolfe::take_direction() {
  const double* residual = qr_.residual().data();
  const double length = std::sqrt(dot(residual, residual, direction_.size()));
  for (std::size_t index = 0; index < direction_.size(); ++index) {
    direction_[index] = length > 0 ? -residual[index] / length : 0;
  }
  distance_ = length / (1 - qr_.residual().back());
}

// Σ weight·(point, 1)
std::vector<double> Wolfe::combine(const std::vector<double>& weights) const {
  std::vector<double> sum(direction_.size() + 1);
  std::vector<double> point(sum.size());
  for (std::size_t index = 0; index < corral_.size(); ++index) {
    cloud_.write(corral_[index], point);
    point.back() = 1;
    add_scaled(sum.data(), weights[index], point.data(), sum.size());
  }
  return sum;
}

double Wolfe::upper() const {
  const std::vector<double> sum = combine(weights_);
  return std::sqrt(dot(sum.data(), sum.data(), direction_.size())) / sum.back();
}

// Each coordinate is held to the witness's own entries: by the whole cloud's, one far outlier would make all
// other rows count as one point.
bool Wolfe::cancels(const std::vector<double>& witness) const {
  const std::vector<double> sum = combine(witness);
  std::vector<double> point(direction_.size());
  std::vector<double> largest(point.size());
  for (std::size_t index = 0; index < corral_.size(); ++index) {
    if (witness[index] == 0) continue;
    cloud_.write(corral_[index], point);
    for (std::size_t at = 0; at < point.size(); ++at)
      largest[at] = std::max(largest[at], std::abs(point[at]));
  }
  for (std::size_t at = 0; at < point.size(); ++at) {
    if (!(std::abs(sum[at]) <= witness_tolerance * sum.back() * largest[at])) return false;
  }
  return sum.back() > 0;
}

// Checks the witness against the points themselves, after one step of refinement.
bool Wolfe::holds_origin() {
  std::vector<double> miss = combine(weights_);
  miss.back() -= 1;
  const std::vector<double> correction = qr_.solve(miss);
  for (const double least : {tiny_weight, 0.0}) {
    for (const double share : {1.0, 0.0}) {
      std::vector<double> witness = weights_;
      add_scaled(witness.data(), -share, correction.data(), witness.size());
      for (double& weight : witness) weight = weight > least ? weight : 0;
      if (cancels(witness)) {
        weights_ = witness;
        return true;
      }
    }
  }
  return false;
}

}  // namespace perceptron
