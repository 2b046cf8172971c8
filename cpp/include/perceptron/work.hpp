#pragma once

#include <cstdint>
#include <limits>

namespace perceptron {

// Roughly, multiply-adds. A long job takes a budget, subtracts what it spends, and returns false once the
// budget is gone; call it again to go on. How the work is sliced never changes the result.
using Work = std::int64_t;

inline constexpr Work unlimited_work = std::numeric_limits<Work>::max();

}  // namespace perceptron
