#pragma once

#include <cstddef>
#include <cstdint>

#include "perceptron/dataset.hpp"
#include "perceptron/work.hpp"

namespace perceptron {

// One resumable pass over the rows. Passes chain with &&, since a finished one only returns true.
class Sweep {
 public:
  // Calls `on_row` with each row's index, and `at_end` once after the last.
  bool run(const Dataset& data, Work& budget, const auto& on_row, const auto& at_end) {
    while (done_ < data.rows()) {
      if (budget <= 0) return false;
      budget -= 8 * static_cast<Work>(data.columns + 1);
      on_row(done_++);
      if (done_ == data.rows()) at_end();
    }
    return true;
  }

  bool run(const Dataset& data, Work& budget, const auto& on_row) {
    return run(data, budget, on_row, [] {});
  }

  void skip_the_rest() { done_ = SIZE_MAX; }

 private:
  std::size_t done_ = 0;
};

}  // namespace perceptron
