#pragma once

#include <cstddef>
#include <limits>

#include "models/learner.hpp"
#include "visit_order.hpp"

namespace perceptron {

// A count of the errors among the first so many rows.
struct Tally {
  std::size_t rows = 0;
  std::size_t mistakes = 0;
};

// A scan finds the next suspect: a row that may be a mistake or a tie. This is the only place for speed
// tricks, since a false alarm costs time and the learner has the last word.
//
// For the loop, each scan also has `over(stretch)`, which gives an object with two functions:
//   next(from, last)  the first position from `from` on that holds a suspect, or `last` if that comes first
//   follow(visit)     takes note of an update on the latest suspect
// They are not virtual, since a call would cost as much as a visit in the plane.
class Scan {
 public:
  Scan(const Space& space, Work cost) : row_cost(cost), space_(space) {}
  Scan(const Scan&) = delete;
  Scan& operator=(const Scan&) = delete;
  virtual ~Scan() = default;

  const Work row_cost;
  int most_updates = std::numeric_limits<int>::max();  // that it can follow in one stretch

  // Resumable: whatever has to be done before the first stretch.
  virtual bool prepare(Work& /*budget*/) { return true; }
  // To be called after writing to the learner's state outside the loop.
  virtual void catch_up() {}

  // Resumable: counts the learner's mistakes on to the last row, or until there are `enough`.
  bool count_on(Tally& tally, std::size_t enough, Work& budget);

 protected:
  virtual std::size_t count_mistakes(std::size_t from, std::size_t end) = 0;

  const Space& space_;
};

// A scan for one kind of learner.
template <class Kind>
class ScanOf : public Scan {
 public:
  ScanOf(const Space& space, Kind& scanned, Work cost) : Scan(space, cost), learner(scanned) {}

  Kind& learner;

 protected:
  std::size_t count_mistakes(std::size_t from, std::size_t end) override {
    std::size_t mistakes = 0;
    for (std::size_t row = from; row < end; ++row) mistakes += space_.is_error(learner.visit(row));
    return mistakes;
  }
};

// What `over` gives for a scan that keeps all its state itself.
template <class Owner>
struct SuspectsOf {
  Owner& scan;
  const int* order;

  std::size_t next(std::size_t from, std::size_t last) const { return scan.next_suspect(order, from, last); }
  void follow(const Visit& visit) const { scan.follow(visit); }
};

// The books' scan, which skips nothing. It suits every rule and learner.
class EveryRow final : public ScanOf<Learner> {
 public:
  EveryRow(const Space& space, Learner& scanned) : ScanOf(space, scanned, scanned.visit_cost) {}

  struct Suspects {
    std::size_t next(std::size_t from, std::size_t /*last*/) const { return from; }
    void follow(const Visit& /*visit*/) const {}
  };
  Suspects over(const Stretch& /*stretch*/) const { return {}; }
};

}  // namespace perceptron
