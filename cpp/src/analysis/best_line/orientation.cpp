#include "analysis/best_line/orientation.hpp"

#include <array>
#include <cstddef>

namespace perceptron {
namespace {

// The leading 26 bits, so that a product of two halves is exact. WebAssembly has no fused multiply-add.
double upper_half(double value) {
  const double spread = value * (0x1p27 + 1);
  return spread - (spread - value);
}

// A sum of up to six products with no rounding, kept as parts of rising size whose bits do not overlap.
class ExactSum {
 public:
  void add_product(double one, double other) {
    const double product = one * other;
    const double one_high = upper_half(one);
    const double other_high = upper_half(other);
    const double one_low = one - one_high;
    const double other_low = other - other_high;
    add(one_high * other_high - product + one_high * other_low + one_low * other_high + one_low * other_low);
    add(product);
  }

  int sign() const {
    if (count_ == 0) return 0;
    return parts_[count_ - 1] > 0 ? 1 : -1;
  }

 private:
  void add(double value) {
    if (value == 0) return;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count_; ++index) {
      const double sum = value + parts_[index];
      const double taken = sum - value;
      const double lost = (value - (sum - taken)) + (parts_[index] - taken);
      if (lost != 0) parts_[kept++] = lost;
      value = sum;
    }
    if (value != 0) parts_[kept++] = value;
    count_ = kept;
  }

  std::array<double, 12> parts_{};
  std::size_t count_ = 0;
};

}  // namespace

int orientation(const Point& pivot, const Point& from, const Point& to) {
  ExactSum area;
  const auto add_edge = [&](const Point& start, const Point& end) {
    area.add_product(start.x, end.y);
    area.add_product(-start.y, end.x);
  };
  add_edge(pivot, from);
  add_edge(from, to);
  add_edge(to, pivot);
  return area.sign();
}

}  // namespace perceptron
