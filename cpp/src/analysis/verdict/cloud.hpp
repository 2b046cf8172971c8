#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "perceptron/dataset.hpp"

namespace perceptron {

// Names one point of a cloud.
struct Pick {
  std::size_t row = 0;
  std::size_t other = 0;  // differences: the negative row; kesler: the rival class

  bool operator==(const Pick&) const = default;
};

// What a pass over the cloud has found so far.
struct Survey {
  struct Lowest {
    double value = 1e300;
    Pick pick;
  };
  std::array<Lowest, 2> sides;  // along the direction: of the positive rows, of the negative
  bool is_clear = true;         // every point is ahead of the origin by more than rounding could account for
};

// A set of points made from the rows on demand and never stored. A separator exists exactly when the origin
// is outside the hull of the `signed_rows` or `kesler` cloud.
struct Cloud {
  enum class Kind : std::uint8_t {
    signed_rows,  // y·(x, constant)
    differences,  // a positive row less a negative one
    kesler,       // (x, constant) in the own class's block, and its negative in a rival's
  };

  Kind kind = Kind::signed_rows;
  Dataset data;
  double largest = 1;        // no entry is larger
  std::vector<int> members;  // the rows in play; empty for all
  int positive_class = 1;
  double constant = 0;
  std::vector<double> factor;  // a column reads as x·factor + offset
  std::vector<double> offset;

  std::size_t size() const { return members.empty() ? data.rows() : members.size(); }
  std::size_t width() const { return data.columns + 1; }
  std::size_t dimensions() const { return width() * (kind == Kind::kesler ? data.classes : 1); }

  void write(const Pick& pick, std::span<double> point) const;
  // Takes members `from` up to `end` into the survey.
  void survey(std::span<const double> direction, std::size_t from, std::size_t end, Survey& found) const;
  Survey::Lowest lowest(const Survey& found) const;

 private:
  void add_row(std::size_t row, double sign, double* target) const;
  bool is_beyond_rounding(std::span<const double> direction, const Pick& pick, double value) const;
};

}  // namespace perceptron
