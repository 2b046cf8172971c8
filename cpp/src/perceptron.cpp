#include "perceptron/perceptron.hpp"

namespace perceptron {

Result<Trained> train(const Dataset& data, const Options& options) {
  Work budget = unlimited_work;
  if (!options.names_run()) {
    BestFit fit(data, options);
    fit.advance(budget);
    return fit.result();
  }
  Problem problem(data, options);
  Run run(problem);
  if (run.error()) return {.error = run.error()};
  run.advance(budget);
  return {result_of(run)};
}

Result<Verdict> separability(const Dataset& data, const Options& options) {
  Problem problem(data, options);
  if (problem.error()) return {.error = problem.error()};
  Work budget = unlimited_work;
  problem.measure(budget);
  return {problem.verdict()};
}

}  // namespace perceptron
