#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron/run.hpp"
#include "perceptron/trained.hpp"

namespace perceptron {

// A quick search is one short run, brief enough to follow a drag. A thorough one begins with the same run.
enum class Effort : std::uint8_t { quick, thorough };

// Looks for the model with the fewest errors, by pocket and averaged runs in random order.
// Of the options it reads only `bias`, `standardize`, `features` and `kernel`. The data must outlive it.
class BestSearch {
 public:
  BestSearch(const Dataset& data, const Options& options, Effort effort = Effort::thorough);

  // Resumable: makes the runs, one after another.
  bool advance(Work& budget);
  // Once advance() is done: the earliest run with the fewest errors.
  const Result<Trained>& result() const { return result_; }

 private:
  bool finish_run(Work& budget);

  Dataset data_;
  std::vector<Options> plan_;
  std::size_t runs_done_ = 0;
  std::unique_ptr<Problem> problem_;
  std::unique_ptr<Run> run_;
  Result<Trained> result_;
};

}  // namespace perceptron
