#include "perceptron/trained.hpp"

#include "perceptron/run.hpp"

namespace perceptron {

Trained result_of(Run& run) {
  const Progress& progress = run.progress();
  return {progress.status, progress.updates, progress.epochs, run.errors(), run.model()};
}

}  // namespace perceptron
