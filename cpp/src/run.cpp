#include "perceptron/run.hpp"

#include <algorithm>
#include <cstdint>

#include "loop.hpp"
#include "memory.hpp"
#include "models/read_model.hpp"
#include "models/space_builder.hpp"

namespace perceptron {
namespace {

// Whether the loop's scores are the returned model's to the bit, so that the scan's quicker count will do.
bool scores_as_its_model(const Loop& loop, const RuleAnswer& answer) {
  const Options& options = loop.problem().options();
  return !options.kernel && !options.standardize && answer.divisor == 1 && loop.space().score_scale == 1;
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

Run::Run(Problem& problem) : error_(problem.error()), errors_(std::make_unique<Tally>()) {
  if (error_) return;
  Work budget = unlimited_work;
  problem.prepare(budget);
  const Options& options = problem.options();
  error_ = problem.training_error(options);
  if (error_) return;
  loop_ =
      std::make_unique<Loop>(problem, options, problem.space_builder_->space, definition_of(options.rule));
}

Run::~Run() = default;

const Progress& Run::progress() const { return loop_->place().progress; }

bool Run::advance(Work& budget, const Stop& stop) {
  // A run that has ended keeps its count, so that a caller may advance and count in turn.
  if (progress().status == Status::running || loop_->place().awaits_review) *errors_ = {};
  return loop_->advance(budget, stop);
}

Step Run::step() const {
  const Space& space = loop_->space();
  const Learner& learner = loop_->learner();
  Step step{loop_->place().last, space.rate,         {},
            loop_->alphas(),     space.scaling.mean, space.scaling.deviation};
  step.last.score /= space.score_scale;
  step.last.rival_score /= space.score_scale;
  const std::vector<double> weights = learner.weights(learner.state);
  const std::size_t stride = loop_->problem().options().kernel ? space.data.rows() + 1 : 1;
  for (std::size_t index = stride - 1; index < weights.size(); index += stride) {
    step.weights.push_back(weights[index] / space.weight_scale + 0.0);
  }
  for (double& alpha : step.alphas) alpha /= space.weight_scale / space.row_scale;
  return step;
}

std::vector<double> Run::trained_rows(std::size_t from, std::size_t count) const {
  const Space& space = loop_->space();
  std::vector<double> values(space.data.row(from), space.data.row(from + count));
  for (double& value : values) value /= space.row_scale;
  return values;
}

Model Run::current() const {
  const Learner& learner = loop_->learner();
  return read_model(loop_->problem(), loop_->space(), learner.weights(learner.state), 1);
}

Model Run::model() const {
  const auto [state, divisor] = loop_->rule().answer(progress());
  return read_model(loop_->problem(), loop_->space(), loop_->learner().weights(state), divisor);
}

bool Run::count_errors(Work& budget) {
  if (errors_->rows == loop_->space().data.rows()) return true;
  Learner& learner = loop_->learner();
  Scan& scan = loop_->scan();
  RuleAnswer answer = loop_->rule().answer(progress());
  if (!scores_as_its_model(*loop_, answer))
    return assess_on(model(), loop_->problem().data(), learner.sure_margins(answer.state), *errors_, budget);

  if (progress().status == Status::converged && traits_of(loop_->problem().options().rule).seeks_separator)
    return true;
  if (!scan.prepare(budget)) return false;
  const auto swap_states = [&] {
    learner.state.swap(answer.state);
    scan.catch_up();
  };
  swap_states();
  const bool is_done = scan.count_on(*errors_, SIZE_MAX, budget);
  swap_states();
  return is_done;
}

std::size_t Run::errors() {
  Work budget = unlimited_work;
  count_errors(budget);
  return errors_->mistakes;
}

std::size_t Run::checkpoint_size() const {
  std::size_t bytes = 0;
  for (const std::span<std::byte> part : loop_->saved()) bytes += part.size();
  return round_up(bytes, sizeof(double)) / sizeof(double);
}

void Run::save(std::span<double> checkpoint) const {
  std::byte* target = std::as_writable_bytes(checkpoint).data();
  for (const std::span<std::byte> part : loop_->saved()) target = std::ranges::copy(part, target).out;
}

void Run::restore(std::span<const double> checkpoint) {
  const std::byte* source = std::as_bytes(checkpoint).data();
  for (const std::span<std::byte> part : loop_->saved()) {
    std::copy_n(source, part.size(), part.begin());
    source += part.size();
  }
  loop_->scan().catch_up();
  *errors_ = {};
}

Progress Run::progress_at(std::span<const double> checkpoint) {
  Loop::Place place;
  std::copy_n(std::as_bytes(checkpoint).begin(), sizeof place, bytes_of(place).begin());
  return place.progress;
}

}  // namespace perceptron
