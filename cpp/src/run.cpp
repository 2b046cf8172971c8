#include "perceptron/run.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "memory.hpp"
#include "training/choose_learner.hpp"
#include "training/read_model.hpp"
#include "training/space_builder.hpp"
#include "training/trainer.hpp"

namespace perceptron {
namespace {

constexpr std::size_t place_size = (sizeof(Trainer::Place) + sizeof(double) - 1) / sizeof(double);

std::array<std::vector<double>*, 3> saved_vectors(Trainer& trainer) {
  return {&trainer.learner->state, &trainer.rules.memory, &trainer.rules.alphas};
}

Trainer::Place place_at(std::span<const double> checkpoint) {
  Trainer::Place place;
  std::memcpy(static_cast<void*>(&place), checkpoint.data(), sizeof place);
  return place;
}

// Whether the loop's scores are the returned model's to the bit, so that its quicker count will do.
bool scores_as_its_model(const Trainer& trainer) {
  const Options& options = trainer.problem.options();
  return !options.kernel && !options.standardize && options.rule != Rule::averaged &&
         trainer.space.score_scale == 1;
}

// Resumable: counts a model's mistakes. A row with a sure margin need not be scored again.
bool assess_on(const Model& model, const Dataset& data, std::span<const double> sure_margins, Tally& tally,
               Work& budget) {
  const std::size_t row_cost = model.weights.size() + model.support.size() + data.columns + 8;
  const std::size_t rows_at_once = (1 << 16) / row_cost + 1;
  while (tally.rows < data.rows()) {
    if (budget <= 0) return false;
    const std::size_t from = tally.rows++;
    if (sure_margins[from] != 0) {
      tally.mistakes += sure_margins[from] < 0;
      continue;
    }
    const std::size_t end = std::min(from + rows_at_once, data.rows());
    while (tally.rows < end && sure_margins[tally.rows] == 0) ++tally.rows;
    const std::size_t count = tally.rows - from;
    tally.mistakes += assess(model, {data.row(from), count * data.columns}, data.y.subspan(from, count))
                          .value.mistakes.size();
    budget -= static_cast<Work>(count * row_cost);
  }
  return true;
}

}  // namespace

Run::Run(Problem& problem) : error_(problem.error()) {
  if (error_) return;
  Work budget = unlimited_work;
  problem.prepare(budget);
  const Space& space = problem.space_builder_->space;
  error_ = problem.space_builder_->error;
  if (!error_ && !has_room_for(bytes_to_train(space, problem.options()))) error_ = {Fault::out_of_memory};
  if (!error_) trainer_ = std::make_unique<Trainer>(problem, space);
}

Run::~Run() = default;

const Progress& Run::progress() const { return trainer_->place.progress; }

bool Run::advance(Work& budget, const Stop& stop) {
  // A run that has ended keeps its count, so that a caller may advance and count in turn.
  if (progress().status == Status::running || trainer_->place.awaits_tally) trainer_->errors = {};
  return trainer_->advance(budget, stop);
}

Step Run::step() const {
  const Space& space = trainer_->space;
  const Learner& learner = *trainer_->learner;
  Step step{trainer_->place.last, space.rate, {}, trainer_->rules.alphas};
  step.last.score /= space.score_scale;
  step.last.rival_score /= space.score_scale;
  const std::vector<double> weights = learner.weights(learner.state);
  const std::size_t stride = trainer_->problem.options().kernel ? space.data.rows() + 1 : 1;
  for (std::size_t index = stride - 1; index < weights.size(); index += stride) {
    step.weights.push_back(weights[index] / space.weight_scale + 0.0);
  }
  for (double& alpha : step.alphas) alpha /= space.weight_scale / space.row_scale;
  return step;
}

std::vector<double> Run::trained_rows(std::size_t from, std::size_t count) const {
  const Space& space = trainer_->space;
  std::vector<double> values(space.data.row(from), space.data.row(from + count));
  for (double& value : values) value /= space.row_scale;
  return values;
}

Model Run::current() const {
  const Learner& learner = *trainer_->learner;
  return read_model(trainer_->problem, trainer_->space, learner.weights(learner.state), 1);
}

Model Run::model() const {
  double divisor = 1;
  const std::vector<double> weights = trainer_->learner->weights(trainer_->rules.answer(progress(), divisor));
  return read_model(trainer_->problem, trainer_->space, weights, divisor);
}

bool Run::count_errors(Work& budget) {
  Tally& tally = trainer_->errors;
  if (tally.rows == trainer_->space.data.rows()) return true;
  Learner& learner = *trainer_->learner;
  double divisor = 1;
  std::vector<double> answer = trainer_->rules.answer(progress(), divisor);
  if (!scores_as_its_model(*trainer_))
    return assess_on(model(), trainer_->problem.data(), learner.sure_margins(answer), tally, budget);

  if (progress().status == Status::converged) return true;
  if (!learner.prepare(budget)) return false;
  const auto swap_states = [&] {
    learner.state.swap(answer);
    learner.state_replaced();
  };
  swap_states();
  const bool is_done = learner.count_on(tally, SIZE_MAX, budget);
  swap_states();
  return is_done;
}

std::size_t Run::errors() {
  Work budget = unlimited_work;
  count_errors(budget);
  return trainer_->errors.mistakes;
}

std::size_t Run::checkpoint_size() const {
  std::size_t size = place_size;
  for (const std::vector<double>* values : saved_vectors(*trainer_)) size += values->size();
  return size;
}

void Run::save(std::span<double> checkpoint) const {
  std::memcpy(checkpoint.data(), &trainer_->place, sizeof trainer_->place);
  double* target = checkpoint.data() + place_size;
  for (const std::vector<double>* values : saved_vectors(*trainer_))
    target = std::ranges::copy(*values, target).out;
}

void Run::restore(std::span<const double> checkpoint) {
  trainer_->place = place_at(checkpoint);
  trainer_->errors = {};
  const double* source = checkpoint.data() + place_size;
  for (std::vector<double>* values : saved_vectors(*trainer_)) {
    std::copy_n(source, values->size(), values->begin());
    source += values->size();
  }
  trainer_->learner->state_replaced();
}

Progress Run::progress_at(std::span<const double> checkpoint) { return place_at(checkpoint).progress; }

}  // namespace perceptron
