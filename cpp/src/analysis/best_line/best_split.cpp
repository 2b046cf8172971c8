#include "analysis/best_line/best_split.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "numeric/random.hpp"

namespace perceptron {
namespace {

// Angles further apart than this are in the order that they seem to be.
constexpr double angle_rounding = 0x1p-46;
// For each ray.
constexpr Work cost_of_bound = 20;
constexpr Work cost_of_sort = 300;

}  // namespace

BestSplit::BestSplit(std::vector<Site> sites, bool has_bias)
    : sites_(std::move(sites)), has_bias_(has_bias), is_positive_(sites_.size()) {
  for (const Site& site : sites_) all_ = {all_.gain + site.gain, all_.count + 1};
  if (!has_bias) {
    pivots_.emplace_back();
    return;
  }
  try_upright_lines();
  if (std::ranges::all_of(sites_, [&](const Site& site) { return site.at.y == sites_[0].at.y; })) return;
  // The first site that the line meets as it slides into the best side loses nothing, or it would be left
  // out. In a scattered order a good line comes early, and few pivots can then beat it.
  for (const Site& site : sites_) {
    if (site.gain < 0) continue;
    pivots_.push_back(site);
    std::swap(pivots_.back(), pivots_[draw_below(0, pivots_.size(), pivots_.size())]);
  }
}

bool BestSplit::advance(Work& budget) {
  for (; !pivots_.empty(); pivots_.pop_back()) {
    if (budget <= 0) return false;
    budget -= turn_about(pivots_.back(), has_bias_ ? 1 : 0);
  }
  return true;
}

bool BestSplit::improves(Side positive) {
  const int merit = 2 * positive.gain + (positive.count > 0 && positive.count < all_.count ? 1 : 0);
  if (merit <= best_merit_) return false;
  best_merit_ = merit;
  return true;
}

// These are all the lines there are for one column, and include the two that answer with one class.
void BestSplit::try_upright_lines() {
  Side before;
  std::size_t cut = 0;
  bool is_before_positive = false;
  for (std::size_t site = 0; site < sites_.size(); ++site) {
    for (const bool takes_before : {true, false}) {
      if (!improves(takes_before ? before : Side{all_.gain - before.gain, all_.count - before.count}))
        continue;
      cut = site;
      is_before_positive = takes_before;
    }
    before = {before.gain + sites_[site].gain, before.count + 1};
  }
  for (std::size_t site = 0; site < sites_.size(); ++site)
    is_positive_[site] = (site < cut) == is_before_positive;
}

// Returns the left side before the line has turned, which is all that is above the pivot.
BestSplit::Side BestSplit::cast_rays(const Point& pivot) {
  Side left;
  rays_.clear();
  for (std::size_t site = 0; site < sites_.size(); ++site) {
    const double across = sites_[site].at.x - pivot.x;
    const double up = sites_[site].at.y - pivot.y;
    const double distance = std::abs(across) + std::abs(up);
    if (distance == 0) continue;
    const int is_above = (up == 0 ? across : up) > 0 ? 1 : 0;
    const int crossing = 1 - 2 * is_above;
    rays_.push_back({1 + crossing * across / distance, site, crossing});
    left = {left.gain + is_above * sites_[site].gain, left.count + is_above};
  }
  return left;
}

// Bounds both sides' gains with no sorting. Rounding may put a ray in the next sector, so it takes two at
// once.
bool BestSplit::may_improve(Side left, Side own) {
  const auto sectors_per_unit = static_cast<double>(rays_.size()) / 2;
  sectors_.assign(rays_.size() + 2, {});
  for (const Ray& ray : rays_) {
    Sector& sector = sectors_[static_cast<std::size_t>(ray.angle * sectors_per_unit)];
    const int change = ray.crossing * sites_[ray.site].gain;
    sector.rise += std::max(change, 0);
    sector.fall += std::max(-change, 0);
  }
  int most = left.gain;
  int least = left.gain;
  for (std::size_t index = 0; index + 1 < sectors_.size(); ++index) {
    most = std::max(most, left.gain + sectors_[index].rise + sectors_[index + 1].rise);
    least = std::min(least, left.gain - sectors_[index].fall - sectors_[index + 1].fall);
    left.gain += sectors_[index].rise - sectors_[index].fall;
  }
  return 2 * std::max(most + own.gain, all_.gain - least) + 1 > best_merit_;
}

// Negative if the line meets `one` first, and 0 if it meets both at once.
int BestSplit::compare(const Point& pivot, const Ray& one, const Ray& other) const {
  if (std::abs(one.angle - other.angle) > angle_rounding) return one.angle < other.angle ? -1 : 1;
  return -one.crossing * other.crossing * orientation(pivot, sites_[one.site].at, sites_[other.site].at);
}

// The pivot, which is `count` sites, joins whichever side is positive. Returns the work done.
Work BestSplit::turn_about(const Site& pivot, int count) {
  Side left = cast_rays(pivot.at);
  const auto rays = static_cast<Work>(rays_.size());
  if (!may_improve(left, {pivot.gain, count})) return cost_of_bound * rays;
  std::ranges::sort(rays_,
                    [&](const Ray& one, const Ray& other) { return compare(pivot.at, one, other) < 0; });

  std::optional<std::size_t> best_turn;
  bool is_left_positive = false;
  for (std::size_t turn = 0; turn < rays_.size(); ++turn) {
    const Ray& ray = rays_[turn];
    // No line through the pivot passes between rays that coincide.
    if (turn == 0 || compare(pivot.at, rays_[turn - 1], ray) != 0) {
      for (const bool takes_left : {true, false}) {
        if (!improves(takes_left ? Side{left.gain + pivot.gain, left.count + count}
                                 : Side{all_.gain - left.gain, all_.count - left.count}))
          continue;
        best_turn = turn;
        is_left_positive = takes_left;
      }
    }
    left = {left.gain + ray.crossing * sites_[ray.site].gain, left.count + ray.crossing};
  }
  if (best_turn) {
    is_positive_.assign(sites_.size(), true);
    for (std::size_t turn = 0; turn < rays_.size(); ++turn) {
      const bool is_left = (turn < *best_turn) == (rays_[turn].crossing > 0);
      is_positive_[rays_[turn].site] = is_left == is_left_positive;
    }
  }
  return cost_of_sort * rays;
}

}  // namespace perceptron
