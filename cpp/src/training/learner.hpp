#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

#include "perceptron/work.hpp"
#include "training/space.hpp"

namespace perceptron {

// A model as the training loop sees it: something that scores a row and can have a row added to it.
template <class Model>
concept Trainable = requires(Model model, std::size_t index, const int* order, Visit visit, double amount,
                             std::span<double> target) {
  // The first position from one index up to another whose row may be a mistake or a tie; else the latter.
  // This is the only place for speed tricks: a false alarm costs time, and visit() has the last word.
  { model.next_suspect(order, index, index) } -> std::same_as<std::size_t>;
  // Scores a row and says whether it is a mistake.
  { model.visit(index) } -> std::same_as<Visit>;
  // state += amount·y·x; of three or more classes, added to the row's own and taken from its rival.
  model.update(visit, amount);
  // The same, on another vector laid out like the state.
  model.add_to(target, visit, amount);
};

// A count of the mistakes among the first so many rows.
struct Tally {
  std::size_t rows = 0;
  std::size_t mistakes = 0;
};

// What is asked of a model outside the loop.
// `state` is linear in the rows added, so a rule may sum or average states without knowing their layout.
class Learner {
 public:
  explicit Learner(const Space& space) : space_(space), scores_(space.outputs) {}
  Learner(const Learner&) = delete;
  Learner& operator=(const Learner&) = delete;
  virtual ~Learner() = default;

  std::vector<double> state;
  Work visit_cost = 1;
  Work update_cost = 1;

  // Resumable: whatever has to be done before the first scan.
  virtual bool prepare(Work& /*budget*/) { return true; }
  // To be called after writing to `state` directly.
  virtual void state_replaced() {}

  // Resumable: counts on to the last row, or until there are `enough` mistakes.
  bool count_on(Tally& tally, std::size_t enough, Work& budget);

  // The weights and then the bias that a state stands for, class after class, in the loop's numbers.
  // Under a kernel there is a weight for each row.
  virtual std::vector<double> weights(std::span<const double> of) const = 0;

  // Each row's margin in a state, if it is at hand and no rounding could change its sign; else 0.
  virtual std::vector<double> sure_margins(std::span<const double> /*of*/) const {
    return std::vector<double>(space_.data.rows());
  }

 protected:
  virtual std::size_t count_mistakes(std::size_t from, std::size_t end) = 0;

  // Judges a row by `score(output)`, whose rounding error is `noise(output)`.
  [[gnu::always_inline]] Visit judge(std::size_t row, const auto& score, const auto& noise) {
    if (space_.outputs == 1) return space_.judge(row, space_.data.sign(row), score(0), noise);
    for (std::size_t output = 0; output < space_.outputs; ++output) scores_[output] = score(output);
    return space_.judge(row, space_.data.class_of(row), scores_, noise);
  }

  // Calls `add(output, amount)` for each score that an update changes.
  [[gnu::always_inline]] void share_out(const Visit& visit, double amount, const auto& add) const {
    if (space_.outputs == 1) return add(0, amount * space_.data.sign(visit.row));
    add(space_.data.class_of(visit.row), amount);
    add(visit.rival, -amount);
  }

  const Space& space_;

 private:
  std::vector<double> scores_;
};

}  // namespace perceptron
