#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "analysis/best_line/orientation.hpp"
#include "perceptron/work.hpp"

namespace perceptron {

// All the rows at one place. Calling it positive saves `gain` errors: its positive rows less its negative.
struct Site {
  Point at;
  int gain = 0;
};

// Finds the side of a line whose sites gain the most, and among equals one with sites on both sides.
// Any line can be slid until it meets one site, so it is enough to turn a line about each.
class BestSplit {
 public:
  // The sites are distinct and sorted. Without a bias the line goes through the origin, which is no site.
  BestSplit(std::vector<Site> sites, bool has_bias);

  // Resumable.
  bool advance(Work& budget);
  const std::vector<Site>& sites() const { return sites_; }
  // Once advance() is done.
  bool is_positive(std::size_t site) const { return is_positive_[site]; }

 private:
  // Some sites, added up.
  struct Side {
    int gain = 0;
    int count = 0;
  };
  // From the pivot to a site, or straight away from it if that is below the pivot.
  struct Ray {
    double angle;  // rises with the true one from 0 to 2, give or take a few roundings
    std::size_t site;
    int crossing;  // as the line turns past it: 1 if the site joins the left side, −1 if it leaves
  };
  // How the left side's gain can change while the line turns through a range of angles.
  struct Sector {
    int rise = 0;
    int fall = 0;
  };

  bool improves(Side positive);
  void try_upright_lines();
  Side cast_rays(const Point& pivot);
  bool may_improve(Side left, Side own);
  int compare(const Point& pivot, const Ray& one, const Ray& other) const;
  Work turn_about(const Site& pivot, int count);

  std::vector<Site> sites_;
  Side all_;
  std::vector<Site> pivots_;
  bool has_bias_;
  std::vector<Ray> rays_;
  std::vector<Sector> sectors_;
  int best_merit_ = std::numeric_limits<int>::min();  // twice the gain, and 1 for a true split
  std::vector<bool> is_positive_;
};

}  // namespace perceptron
