// Free functions over a handle, and not embind's classes, whose glue would weigh 3 kB more.
// web/engine/wasm.d.ts describes them; web/engine/job.ts is their only caller.
// A call that comes too early, or after close(), does nothing and gives an empty answer.
#include <emscripten/bind.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>

#include "convert.hpp"
#include "memory.hpp"

namespace perceptron::wasm {
namespace {

// Each part is there only while it is free of errors, and is destroyed before those that it refers to.
struct Job {
  Buffer<double> x;
  Buffer<int> y;
  Dataset data;
  std::unique_ptr<Problem> problem{};
  std::unique_ptr<Run> run{};
  std::unique_ptr<History> history{};
  std::unique_ptr<BestFit> fit{};
  std::unique_ptr<BestSearch> search{};

  void clear() {
    history.reset();
    run.reset();
    problem.reset();
    fit.reset();
    search.reset();
  }
};

// Handles are counted up, so that a closed one does not come to mean another job.
using Handle = std::uint32_t;
std::map<Handle, Job> jobs;
Handle latest_handle = 0;

// An unknown handle gets a job with no rows.
Job& job(Handle handle) {
  static Job none;
  const auto found = jobs.find(handle);
  if (found != jobs.end()) return found->second;
  none.clear();
  return none;
}

Count to_count(double value) { return value < 9e18 ? static_cast<Count>(std::max(value, 0.0)) : Stop::never; }

bool has_rows(const Dataset& data, std::size_t from, std::size_t count) {
  return from <= data.rows() && count <= data.rows() - from;
}

// Drops a part that has an error, and returns the error.
Error drop_if_faulty(auto& part) {
  const Error error = part->error();
  if (error) part.reset();
  return error;
}

Handle open(std::size_t rows, std::size_t columns, std::size_t classes) {
  if (!has_room_for(static_cast<double>(rows) * (static_cast<double>(columns) + 1) * sizeof(double)))
    return 0;
  do ++latest_handle;
  while (latest_handle == 0 || jobs.contains(latest_handle));
  Job& opened = jobs[latest_handle];
  opened.x = make_buffer<double>(rows * columns);
  opened.y = make_buffer<int>(rows);
  opened.data = {{opened.x.get(), rows * columns}, columns, {opened.y.get(), rows}, classes};
  return latest_handle;
}

void close(Handle handle) { jobs.erase(handle); }

val rows(Handle handle) {
  return val(emscripten::typed_memory_view(job(handle).data.x.size(), job(handle).x.get()));
}

val labels(Handle handle) {
  return val(emscripten::typed_memory_view(job(handle).data.rows(), job(handle).y.get()));
}

val pose(Handle handle) {
  Job& posed = job(handle);
  posed.clear();
  posed.problem = std::make_unique<Problem>(posed.data, unpack_options());
  return to_js(drop_if_faulty(posed.problem));
}

val conflict(std::size_t classes) { return to_js(find_conflict(unpack_options(), classes)); }

bool prepare(Handle handle, double work) {
  Work budget = to_count(work);
  const auto& problem = job(handle).problem;
  return !problem || problem->prepare(budget);
}

val start(Handle handle, bool keeps_history) {
  Job& started = job(handle);
  if (!started.problem) return to_js(Error{Fault::no_rows});
  started.history.reset();
  started.run = std::make_unique<Run>(*started.problem);
  const Error error = drop_if_faulty(started.run);
  if (error || !keeps_history) return to_js(error);
  started.history = std::make_unique<History>(*started.run);
  return to_js(drop_if_faulty(started.history));
}

bool extend(Handle handle, double work) {
  Work budget = to_count(work);
  const Job& running = job(handle);
  if (!running.run) return true;
  const bool has_ended = running.history ? running.history->extend(budget) : running.run->advance(budget);
  return has_ended && running.run->count_errors(budget);
}

bool seek(Handle handle, double work, double updates, double epochs, double visits) {
  Work budget = to_count(work);
  const auto& history = job(handle).history;
  return !history || history->seek(budget, {to_count(updates), to_count(epochs), to_count(visits)});
}

bool decide(Handle handle, double work, bool measures) {
  Work budget = to_count(work);
  const auto& problem = job(handle).problem;
  return !problem || (measures ? problem->measure(budget) : problem->decide(budget));
}

val progress(Handle handle) {
  const Job& asked = job(handle);
  if (asked.fit) return to_js(asked.fit->progress());
  return to_js(asked.run ? asked.run->progress() : Progress{});
}

val step(Handle handle) {
  const auto& run = job(handle).run;
  return to_js(run ? run->step() : Step{});
}

val verdict(Handle handle) {
  const auto& problem = job(handle).problem;
  return to_js(problem ? problem->verdict() : Verdict{});
}

std::size_t errors(Handle handle) {
  const auto& run = job(handle).run;
  return run ? run->errors() : 0;
}

std::size_t history_bytes(Handle handle) {
  const auto& history = job(handle).history;
  return history ? history->bytes() : 0;
}

val trained_rows(Handle handle, std::size_t from, std::size_t count) {
  const Job& asked = job(handle);
  const bool can_read = asked.run && has_rows(asked.data, from, count);
  return pack({can_read ? asked.run->trained_rows(from, count) : std::vector<double>{}});
}

val model(Handle handle, bool is_current) {
  const auto& run = job(handle).run;
  if (!run) return to_js(Model{});
  return to_js(is_current ? run->current() : run->model());
}

void begin_fit(Handle handle) {
  Job& begun = job(handle);
  begun.clear();
  begun.fit = std::make_unique<BestFit>(begun.data, unpack_options());
}

void begin_search(Handle handle, bool is_quick) {
  Job& begun = job(handle);
  begun.clear();
  begun.search =
      std::make_unique<BestSearch>(begun.data, unpack_options(), is_quick ? Effort::quick : Effort::thorough);
}

bool find(Handle handle, double work) {
  Work budget = to_count(work);
  const Job& finding = job(handle);
  if (finding.fit) return finding.fit->advance(budget);
  return !finding.search || finding.search->advance(budget);
}

const Result<Trained>& result_in(const Job& asked) {
  static const Result<Trained> none{.error = {Fault::no_rows}};
  if (asked.fit) return asked.fit->result();
  return asked.search ? asked.search->result() : none;
}

val found(Handle handle) {
  const auto& [trained, error] = result_in(job(handle));
  if (error) return to_js(error);
  const auto list = [](auto... values) { return std::vector<double>{static_cast<double>(values)...}; };
  return pack(
      {list(Fault::none, trained.status, trained.updates, trained.epochs, trained.errors, trained.source),
       trained.last ? list(trained.last->errors) : list()});
}

val found_model(Handle handle, bool is_last) {
  const Trained& trained = result_in(job(handle)).value;
  return to_js(is_last && trained.last ? trained.last->model : trained.model);
}

val assess_rows(Handle handle, std::size_t from, std::size_t count, bool has_labels) {
  const Dataset& data = job(handle).data;
  if (!has_rows(data, from, count)) return to_js(Error{Fault::ragged});
  const auto y = data.y.subspan(from, has_labels ? count : 0);
  Result<Assessment> result = assess(unpack_model(), {data.row(from), count * data.columns}, y);
  for (int& row : result.value.mistakes) row += static_cast<int>(from);
  result.error.row += from;
  // Of two classes a margin is only the score with a sign, and not worth copying out on every frame.
  if (data.classes == 2) result.value.margins.clear();
  return result.error ? to_js(result.error) : to_js(result.value);
}

}  // namespace

// The linker puts this in place of embind's own, which only names types in errors and would bring in printf.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char* __wrap___getTypeName(const void* /*type*/) { return ""; }

EMSCRIPTEN_BINDINGS(perceptron) {
  using emscripten::function;
  function("blankParcel", &blank_parcel);
  function("open", &open);
  function("close", &close);
  function("rows", &rows);
  function("labels", &labels);
  function("pose", &pose);
  function("conflict", &conflict);
  function("prepare", &prepare);
  function("start", &start);
  function("extend", &extend);
  function("seek", &seek);
  function("decide", &decide);
  function("progress", &progress);
  function("step", &step);
  function("verdict", &verdict);
  function("errors", &errors);
  function("historyBytes", &history_bytes);
  function("trainedRows", &trained_rows);
  function("model", &model);
  function("beginFit", &begin_fit);
  function("beginSearch", &begin_search);
  function("find", &find);
  function("found", &found);
  function("foundModel", &found_model);
  function("assess", &assess_rows);
}

}  // namespace perceptron::wasm
