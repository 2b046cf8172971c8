#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron/run.hpp"
#include "perceptron/trained.hpp"

namespace perceptron {

class BestLine;

// A quick search is one short run, brief enough to follow a drag. A thorough one is never worse.
enum class Effort : std::uint8_t { quick, thorough };

// Looks for the model with the fewest errors. A thorough search is exact for two classes in one or two plain
// columns, up to 5,000 rows, unless the bias is fixed. Otherwise it makes pocket and averaged runs in random
// order.
//
// Of the options it reads only `bias`, `standardize`, `features` and `kernel`. The data must outlive it.
class BestSearch {
 public:
  BestSearch(const Dataset& data, const Options& options, Effort effort = Effort::thorough);
  BestSearch(const BestSearch&) = delete;
  BestSearch& operator=(const BestSearch&) = delete;
  ~BestSearch();

  // Resumable.
  bool advance(Work& budget);
  // Once advance() is done: the proven best line, or else the earliest run with the fewest errors.
  const Result<Trained>& result() const { return result_; }

 private:
  bool finish_run(Work& budget);

  Dataset data_;
  std::vector<Options> plan_;
  std::unique_ptr<BestLine> exact_;
  std::size_t runs_done_ = 0;
  std::unique_ptr<Problem> problem_;
  std::unique_ptr<Run> run_;
  Result<Trained> result_;
};

}  // namespace perceptron
