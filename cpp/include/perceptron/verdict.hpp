#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace perceptron {

enum class Answer : std::uint8_t {
  separable,
  not_separable,
  too_close,  // neither certificate holds in double precision
  too_large,  // the work or memory allowed for a verdict ran out
};

// Whether a separator exists in the space being trained in, with the proof.
struct Verdict {
  Answer answer = Answer::too_large;

  // Separable: a separator in the data's units, class after class; none under a kernel.
  // Once `margin` is known it is the widest one, and its `support_rows` score ±1.
  std::vector<double> weights;
  std::vector<double> bias;
  std::optional<double> margin;         // in the units trained in
  std::optional<double> mistake_bound;  // Novikoff's (R/γ)²
  std::vector<int> support_rows;

  // Not separable: rows that nothing separates even by themselves, and a point in both classes' hulls.
  std::vector<int> witness_rows;
  std::vector<double> witness_point;  // empty where no two hulls meet
};

}  // namespace perceptron
