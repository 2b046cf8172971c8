#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "perceptron/error.hpp"
#include "perceptron/rules.hpp"

namespace perceptron {

using Count = std::int64_t;

// What a score of exactly 0 is taken to be.
enum class Tie : std::uint8_t { mistake, positive, negative, correct };
enum class Order : std::uint8_t { cyclic, restart, shuffle, random };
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
  Tie tie = Tie::mistake;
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

  bool has_limit() const { return max_epochs || max_updates; }
  bool has_zero_start() const;
  // Whether an option says how the loop is to run: any but `bias`, `standardize`, `features` and `kernel`.
  bool names_run() const;
  // Those four alone.
  Options without_run() const;
};

// The first pair of options that has no meaning together, for so many classes.
Error find_conflict(const Options& options, std::size_t classes);

}  // namespace perceptron
