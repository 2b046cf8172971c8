#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "perceptron/best_search.hpp"

namespace perceptron {

// The best model at hand, for a fixed amount of work: the loop's if it converges, else a separator if the
// verdict finds one, else the best that a search meets. This is train() when no option names the run.
// Of the options it reads only `bias`, `standardize`, `features` and `kernel`. The data must outlive it.
class BestFit {
 public:
  BestFit(const Dataset& data, const Options& options);

  // Resumable: works until there is a result.
  bool advance(Work& budget);
  // Where the loop stands, or where it ended.
  const Progress& progress() const { return progress_; }
  // Once advance() is done.
  const Result<Trained>& result() const { return result_; }

 private:
  enum class Stage : std::uint8_t { prepare, opening, verdict, loop, count, widen, check, search, done };

  Stage work_on(Work& budget);
  Stage start_loop();
  bool run_loop(Work& budget, const Stop& stop);
  bool run_opening(Work& budget);
  Stage decide(Work& budget);
  Stage keep_loop();
  Stage check_separator(Work& budget);
  Stage start_search();
  Stage keep_best();
  void replace_model(Model model, std::size_t errors, Source source);
  Stage fail(const Error& error);

  Problem problem_;
  std::unique_ptr<Run> run_;
  std::unique_ptr<BestSearch> search_;
  Stage stage_ = Stage::prepare;
  Work left_for_loop_;
  Work left_for_verdict_;
  std::size_t rows_checked_ = 0;
  Progress progress_;
  Result<Trained> result_;
};

}  // namespace perceptron
