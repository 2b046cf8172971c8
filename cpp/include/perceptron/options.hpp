#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "perceptron/error.hpp"

namespace perceptron {

using Count = std::int64_t;

// What a score of exactly 0 is taken to be.
enum class Tie : std::uint8_t { mistake, positive, negative, correct };
enum class Order : std::uint8_t { cyclic, restart, shuffle, random };
enum class Rule : std::uint8_t { perceptron, pocket, averaged, batch, widrow_hoff };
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

struct Options {
  std::optional<double> rate{};  // 1, or a stable rate under Widrow-Hoff
  std::vector<double> start{};   // the weights, then the bias; class after class for three or more
  bool bias = true;
  Tie tie = Tie::mistake;
  Order order = Order::cyclic;
  std::vector<int> picks{};  // rows visited before `order` takes over
  std::uint64_t seed = 0;
  std::optional<Count> max_epochs{};
  std::optional<Count> max_updates{};
  bool standardize = false;
  Rule rule = Rule::perceptron;
  std::vector<Term> features{};  // empty: the columns themselves
  Kernel kernel{};
  bool track_alphas = false;  // keep each row's share of the updates, at a cost of memory in a History

  bool has_limit() const { return max_epochs || max_updates; }
  bool has_zero_start() const;
};

// The first pair of options that has no meaning together, for so many classes.
Error find_conflict(const Options& options, std::size_t classes);

}  // namespace perceptron
