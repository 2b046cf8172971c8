#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "memory.hpp"
#include "models/space.hpp"
#include "perceptron/work.hpp"

namespace perceptron {

// A learner's numbers. They are linear in the rows added, so a rule may sum or average states without knowing
// their layout.
using State = AlignedVector<double>;

// A model in training: it scores a row, and can have a row added to it.
class Learner {
 public:
  explicit Learner(const Space& space) : space_(space), scores_(space.outputs) {}
  Learner(const Learner&) = delete;
  Learner& operator=(const Learner&) = delete;
  virtual ~Learner() = default;

  State state;
  Work visit_cost = 1;
  Work update_cost = 1;
  // What an update costs on top when it has a cache to fill; and how much of that the loop has yet to charge.
  Work fill_cost = 0;
  Work uncharged_work = 0;

  // Scores a row and says whether it is a mistake.
  virtual Visit visit(std::size_t row) = 0;
  // target += amount·y·x; of three or more classes, added to the row's own and taken from its rivals.
  // `visit` must be the latest.
  virtual void add_to(State& target, const Visit& visit, double amount) = 0;

  // The weights and then the bias that a state stands for, class after class, in the loop's numbers.
  // Under a kernel there is a weight for each row.
  virtual std::vector<double> weights(std::span<const double> of) const = 0;

  // Each row's margin in a state, if it is at hand and no rounding could change its sign; else 0.
  virtual std::vector<double> sure_margins(std::span<const double> /*of*/) const {
    return std::vector<double>(space_.data.rows());
  }

 protected:
  // Judges a row by `score(output)`, whose rounding error is `noise(output)`.
  [[gnu::always_inline]] Visit judge(std::size_t row, const auto& score, const auto& noise) {
    if (space_.outputs == 1) return space_.judge(row, space_.data.sign(row), score(0), noise);
    for (std::size_t output = 0; output < space_.outputs; ++output) scores_[output] = score(output);
    const std::size_t own = space_.data.class_of(row);
    const Visit visit = space_.judge(row, own, scores_, noise);
    if (visit.mistake && space_.rivals != Rivals::highest) list_rivals(own, noise);
    return visit;
  }

  // Calls `add(output, amount)` for each score that an update changes.
  [[gnu::always_inline]] void share_out(const Visit& visit, double amount, const auto& add) const {
    if (space_.outputs == 1) return add(0, amount * space_.data.sign(visit.row));
    add(space_.data.class_of(visit.row), amount);
    if (space_.rivals == Rivals::highest) return add(visit.rival, -amount);
    for (const std::size_t rival : rivals_) add(rival, -amount);
  }

  const Space& space_;

 private:
  void list_rivals(std::size_t own, const auto& noise) {
    rivals_.clear();
    for (std::size_t other = 0; other < space_.outputs; ++other) {
      const bool is_spared =
          space_.rivals == Rivals::higher && space_.judge.beats(scores_, own, other, noise);
      if (other != own && !is_spared) rivals_.push_back(other);
    }
  }

  std::vector<double> scores_;
  std::vector<std::size_t> rivals_;  // of the latest mistake, where more than the highest are reduced
};

}  // namespace perceptron
