#pragma once

#include <cstdint>
#include <vector>

#include "analysis/verdict/cloud.hpp"
#include "analysis/verdict/updated_qr.hpp"
#include "perceptron/work.hpp"

namespace perceptron {

// Wolfe's method for the point of a cloud's hull that is nearest the origin. It keeps a few points, the
// corral, whose own hull's nearest point it knows; adds the point lowest in that direction; and drops
// those that no longer carry weight.
class Wolfe {
 public:
  enum class Goal : std::uint8_t { any_separator, nearest_point };
  enum class End : std::uint8_t { running, reached, holds_origin, stalled, too_large };

  // The cloud must outlive the solver.
  Wolfe(const Cloud& cloud, Goal goal);

  // Resumable.
  bool advance(Work& budget);

  End end() const { return end_; }
  // A unit vector towards the nearest point, and the last survey along it.
  const std::vector<double>& direction() const { return direction_; }
  const Survey& survey() const { return survey_; }
  // The distance from the origin to the hull lies between these.
  double lower() const { return cloud_.lowest(survey_).value; }
  double upper() const;

  const std::vector<Pick>& corral() const { return corral_; }
  // Of the corral's points. On End::holds_origin they are the witness, with 0 for a point not needed.
  const std::vector<double>& weights() const { return weights_; }

 private:
  bool has_seen_enough() const;
  void conclude_survey();
  End take_in(const Pick& pick);
  void take_direction();
  bool holds_origin();
  bool cancels(const std::vector<double>& witness) const;
  std::vector<double> combine(const std::vector<double>& weights) const;

  const Cloud& cloud_;
  Goal goal_;
  End end_ = End::running;
  UpdatedQr qr_;
  std::vector<Pick> corral_;
  std::vector<double> weights_;
  std::vector<double> direction_;
  double distance_ = 1;
  Survey survey_;
  std::size_t surveyed_ = 0;
  std::size_t next_ = 0;    // each survey goes on from where the last one stopped
  std::size_t rounds_ = 0;  // with a whole survey
};

}  // namespace perceptron
