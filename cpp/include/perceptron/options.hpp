#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "perceptron/error.hpp"
#include "perceptron/rules.hpp"
#include "perceptron/units.hpp"

namespace perceptron {

using Count = std::int64_t;

// What a score of exactly 0 is taken to be.
enum class Tie : std::uint8_t { mistake, positive, negative, correct };
enum class Order : std::uint8_t { cyclic, restart, shuffle, random, shuffle_once };
// w += rate·y·x, or w += rate·(t − o)·x for a target t and an output o.
enum class UpdateBy : std::uint8_t { label, error };
// What t and o are: −1 and +1, so that t − o is ±2; or 0 and 1, which implies UpdateBy::error.
enum class Targets : std::uint8_t { signs, bits };
// Of three or more classes, those reduced on a mistake. `higher` is each that scores at least as high as the
// row's own.
enum class Rivals : std::uint8_t { highest, higher, all };
enum class KernelType : std::uint8_t { none, polynomial, rbf };

struct Kernel {
  KernelType type = KernelType::none;
  int degree = 2;    // (x·z + 1)^degree − 1
  double gamma = 1;  // exp(−gamma·‖x − z‖²)

  explicit operator bool() const { return type != KernelType::none; }
};

// A product of columns: {0, 1} is x₁x₂ and {0, 0} is x₁².
using Term = std::vector<int>;

// The highest degree of a term or of a polynomial kernel.
inline constexpr int max_degree = 10;

// An option that reads as its default until it is given a value, and knows whether it was.
template <class Value, Value fallback>
class Defaulted {
 public:
  Defaulted() = default;
  Defaulted(Value value) : named_(value) {}

  operator Value() const { return named_.value_or(fallback); }
  bool is_named() const { return named_.has_value(); }

 private:
  std::optional<Value> named_;
};

struct Options {
  std::optional<double> rate{};  // 1, or a stable rate under Widrow-Hoff
  std::vector<double> start{};   // the weights, then the bias; class after class for three or more
  bool bias = true;
  Defaulted<Tie, Tie::mistake> tie{};  // Tie::positive under UpdateBy::error
  Defaulted<Order, Order::cyclic> order{};
  std::vector<int> picks{};  // rows visited before `order` takes over
  Defaulted<std::uint64_t, 0> seed{};
  std::optional<Count> max_epochs{};
  std::optional<Count> max_updates{};
  bool standardize = false;
  Defaulted<Rule, Rule::perceptron> rule{};
  std::vector<Term> features{};  // empty: the columns themselves
  Kernel kernel{};
  bool track_alphas = false;  // keep each row's share of the updates, at a cost of memory in a History
  double margin = 0;          // a row is a mistake while y·score ≤ margin; errors are counted without it
  bool fixed_bias = false;    // the start's bias is never updated
  Defaulted<UpdateBy, UpdateBy::label> update_by{};
  Defaulted<Targets, Targets::signs> targets{};
  Defaulted<Rivals, Rivals::highest> rivals{};
  std::optional<Count> epochs{};  // exactly so many passes, also after convergence
  Units units{};                  // a hidden layer, whose outputs take the place of the columns

  bool has_limit() const { return max_epochs || max_updates || epochs; }
  bool updates_by_error() const { return update_by == UpdateBy::error || targets == Targets::bits; }
  // What a score of 0 is in this run, where `tie` may have been left to the other options.
  Tie tie_in_force() const { return !tie.is_named() && updates_by_error() ? Tie::positive : Tie{tie}; }
  // An update adds y·x this many times the rate: twice where t − o is ±2.
  double rates_per_update() const { return updates_by_error() && targets == Targets::signs ? 2 : 1; }
  // Whether the convergence theorem fails, so that the run may go round for ever though a separator exists.
  bool may_miss_separator() const { return fixed_bias || rivals == Rivals::all; }
  bool has_zero_start() const;
  // Whether an option says how the loop is to run: any but `bias`, `fixed_bias`, `standardize`, `features`,
  // `kernel`, `units` and a `seed` that draws units.
  bool names_run() const;
  // Those alone, and the start if it gives a fixed bias.
  Options without_run() const;
};

// The first option whose value is out of range, whatever the data.
Error find_out_of_range(const Options& options);

// The first pair of options that has no meaning together, for so many classes.
Error find_conflict(const Options& options, std::size_t classes);

}  // namespace perceptron
