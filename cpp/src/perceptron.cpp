#include "perceptron/perceptron.hpp"

namespace perceptron {

Result<Trained> train(const Dataset& data, const Options& options) {
  Problem problem(data, options);
  Run run(problem);
  if (run.error()) return {.error = run.error()};
  Work budget = unlimited_work;
  run.advance(budget);
  const Progress& progress = run.progress();
  return {{progress.status, progress.updates, progress.epochs, run.errors(), run.model()}};
}

Result<Verdict> separability(const Dataset& data, const Options& options) {
  Problem problem(data, options);
  if (problem.error()) return {.error = problem.error()};
  Work budget = unlimited_work;
  problem.measure(budget);
  return {problem.verdict()};
}

}  // namespace perceptron
