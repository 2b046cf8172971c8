#include "job.hpp"

#include <utility>

#include "perceptron/gram.hpp"

namespace perceptron::wasm {
namespace {

Refusal drop_if_faulty(auto& part) {
  const Error error = part->error();
  if (error) part.reset();
  return refusal_of(error);
}

double bytes_of(const Model& model) {
  return static_cast<double>(model.weights.size() + model.support.size() + model.support_rows.size() +
                             model.units.weights.size()) *
         sizeof(double);
}

// On its way out a model is copied up to three times.
bool has_room_to_return(const Trained& trained) {
  return has_room_for(3 * (bytes_of(trained.model) + (trained.last ? bytes_of(trained.last->model) : 0)));
}

}  // namespace

Job::Job(std::size_t rows, std::size_t columns, std::size_t classes, bool declares_classes) {
  if (!has_room_for(static_cast<double>(rows) * (static_cast<double>(columns) + 1) * sizeof(double))) return;
  x_ = make_buffer<double>(rows * columns);
  y_ = make_buffer<int>(rows);
  data_ = {{x_.get(), rows * columns}, columns, {y_.get(), rows}, classes, declares_classes};
}

void Job::clear() {
  history_.reset();
  run_.reset();
  problem_.reset();
  fit_.reset();
  search_.reset();
  remedy_.reset();
}

bool Job::has_rows(std::size_t from, std::size_t count) const {
  return from <= data_.rows() && count <= data_.rows() - from;
}

Refusal Job::set_problem(const Options& options) {
  clear();
  problem_ = std::make_unique<Problem>(data_, options);
  return drop_if_faulty(problem_);
}

bool Job::prepare(Work work) { return !problem_ || problem_->prepare(work); }

bool Job::decide(Work work, bool measures) {
  return !problem_ || (measures ? problem_->measure(work) : problem_->decide(work));
}

Verdict Job::verdict() const { return problem_ ? problem_->verdict() : Verdict{}; }

Outcome<Table> Job::gram() const {
  if (!problem_) return {{}, Error{Fault::no_rows}};
  auto [values, error] = gram_matrix(data_, problem_->options());
  return {{std::move(values)}, refusal_of(error)};
}

double Job::suitable_gamma(bool is_standardized) const {
  return has_room() ? perceptron::suitable_gamma(data_, is_standardized) : Kernel{}.gamma;
}

Refusal Job::start(bool keeps_history) {
  if (!problem_) return Error{Fault::no_rows};
  history_.reset();
  run_ = std::make_unique<Run>(*problem_);
  const Refusal refusal = drop_if_faulty(run_);
  if (refusal || !keeps_history) return refusal;
  history_ = std::make_unique<History>(*run_);
  return drop_if_faulty(history_);
}

bool Job::extend(Work work) {
  if (!run_) return true;
  const bool has_ended = history_ ? history_->extend(work) : run_->advance(work);
  return has_ended && run_->count_errors(work);
}

bool Job::seek(Work work, const Stop& stop) { return !history_ || history_->seek(work, stop); }

Progress Job::progress() const {
  if (fit_) return fit_->progress();
  return run_ ? run_->progress() : Progress{};
}

Step Job::step() const { return run_ ? run_->step() : Step{}; }

Model Job::model(bool is_current) const {
  if (!run_) return {};
  return is_current ? run_->current() : run_->model();
}

std::size_t Job::errors() { return run_ ? run_->errors() : 0; }

std::size_t Job::history_bytes() const { return history_ ? history_->bytes() : 0; }

std::vector<double> Job::trained_rows(std::size_t from, std::size_t count) const {
  return run_ && has_rows(from, count) ? run_->trained_rows(from, count) : std::vector<double>{};
}

void Job::begin_fit(const Options& options) {
  clear();
  fit_ = std::make_unique<BestFit>(data_, options);
}

void Job::begin_search(const Options& options, Effort effort) {
  clear();
  search_ = std::make_unique<BestSearch>(data_, options, effort);
}

void Job::begin_remedy(const Options& options) {
  clear();
  remedy_ = std::make_unique<RemedySearch>(data_, options);
}

bool Job::find(Work work) {
  if (remedy_) return remedy_->advance(work);
  if (fit_) return fit_->advance(work);
  return !search_ || search_->advance(work);
}

Outcome<Trained> Job::found() const {
  if (!fit_ && !search_) return {{}, Error{Fault::no_rows}};
  const auto& [trained, error] = fit_ ? fit_->result() : search_->result();
  if (!has_room_to_return(trained)) return {{}, Error{Fault::out_of_memory}};
  return {trained, refusal_of(error)};
}

Outcome<Remedy> Job::remedy() const {
  if (!remedy_) return {{}, Error{Fault::no_rows}};
  return {remedy_->result().value, refusal_of(remedy_->result().error)};
}

Outcome<Assessment> Job::assess(const Model& model, std::size_t from, std::size_t count,
                                bool has_labels) const {
  if (!has_rows(from, count)) return {{}, Error{Fault::ragged}};
  const auto x = data_.x.subspan(from * data_.columns, count * data_.columns);
  auto [assessment, error] = perceptron::assess(model, x, data_.y.subspan(from, has_labels ? count : 0));
  for (int& row : assessment.mistakes) row += static_cast<int>(from);
  error.row += from;
  // Of two classes a margin is only the score with a sign, and not worth copying out on every frame.
  if (data_.classes == 2) assessment.margins.clear();
  return {std::move(assessment), refusal_of(error)};
}

Refusal Job::predict(std::size_t count) {
  if (!has_rows(0, count)) return Error{Fault::ragged};
  clear();
  return refusal_of(perceptron::predict(model_, data_.x.first(count * data_.columns), y().first(count)));
}

}  // namespace perceptron::wasm
