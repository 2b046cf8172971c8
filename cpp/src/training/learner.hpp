#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "perceptron/work.hpp"
#include "training/space.hpp"

namespace perceptron {

// The model as the training loop sees it: something that scores a row and can have a row added to it.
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

  // Scores a row and says whether it is a mistake.
  virtual Visit visit(std::size_t row);
  // state += amount·y·x; of three or more classes, added to the row's own and taken from its rival.
  virtual void update(const Visit& visit, double amount) { add_to(state, visit, amount); }
  // The same, on another vector laid out like `state`.
  void add_to(std::span<double> target, const Visit& visit, double amount);

  // The first position from `from` up to `end` whose row may be a mistake or a tie; `end` if there is none.
  // This is the only place for speed tricks: a false alarm costs time, and visit() has the last word.
  virtual std::size_t next_suspect(const int* order, std::size_t from, std::size_t end) = 0;
  // To be called after writing to `state` directly.
  virtual void state_replaced() {}

  // Stops counting at `enough`.
  std::size_t count_mistakes(std::size_t enough);

  // The weights and then the bias that a state stands for, class after class, in the loop's numbers.
  // Under a kernel there is a weight for each row.
  virtual std::vector<double> weights(std::span<const double> of) const = 0;

 protected:
  virtual double score(std::size_t row, std::size_t output) const = 0;
  virtual void add_row(std::span<double> target, std::size_t row, std::size_t output, double amount) = 0;

  const Space& space_;

 private:
  std::vector<double> scores_;
};

}  // namespace perceptron
