#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "perceptron/model.hpp"
#include "perceptron/progress.hpp"

namespace perceptron {

class Run;

// Where a model came from: the training loop, the verdict's separator, or the search for the fewest errors.
enum class Source : std::uint8_t { loop, separator, best };

struct LastWeights {
  Model model{};
  std::size_t errors = 0;
};

// `status`, `updates` and `epochs` are the loop's; `errors` are those of `model`.
struct Trained {
  Status status = Status::running;
  Count updates = 0;
  Count epochs = 0;
  std::size_t errors = 0;
  Model model{};
  Source source = Source::loop;
  std::optional<LastWeights> last{};  // the loop's own, when `model` is another
  bool proven = false;                // of Source::best: no line makes fewer errors
};

// What the run would return if it ended now.
Trained result_of(Run& run);

}  // namespace perceptron
