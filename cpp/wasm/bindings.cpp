// Free functions over a handle, and not embind's classes, whose glue would weigh 3 kB more.
// web/engine/wasm.d.ts describes them; web/engine/job.ts is their only caller.
#include <emscripten/bind.h>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "convert.hpp"
#include "memory.hpp"

namespace perceptron::wasm {
namespace {

struct Job {
  Buffer<double> x;
  Buffer<int> y;
  Dataset data;
  std::optional<Problem> problem{};
  std::optional<Run> run{};
  std::optional<History> history{};
};

using Handle = std::uintptr_t;

// NOLINTBEGIN(bugprone-unchecked-optional-access): the facade calls pose(), then start(), then the rest.
Job& job(Handle handle) { return *reinterpret_cast<Job*>(handle); }  // NOLINT(performance-no-int-to-ptr)

Count to_count(double value) { return value < 9e18 ? static_cast<Count>(value) : Stop::never; }

Handle open(std::size_t rows, std::size_t columns, std::size_t classes) {
  if (!has_room_for(static_cast<double>(rows) * (static_cast<double>(columns) + 1) * sizeof(double)))
    return 0;
  auto* opened = new Job{make_buffer<double>(rows * columns), make_buffer<int>(rows), {}};
  opened->data = {{opened->x.get(), rows * columns}, columns, {opened->y.get(), rows}, classes};
  return reinterpret_cast<Handle>(opened);
}

void close(Handle handle) { delete &job(handle); }

val rows(Handle handle) {
  return val(emscripten::typed_memory_view(job(handle).data.x.size(), job(handle).x.get()));
}

val labels(Handle handle) {
  return val(emscripten::typed_memory_view(job(handle).data.rows(), job(handle).y.get()));
}

val pose(Handle handle) {
  Job& posed = job(handle);
  posed.history.reset();
  posed.run.reset();
  return to_js(posed.problem.emplace(posed.data, unpack_options()).error());
}

val conflict(std::size_t classes) { return to_js(find_conflict(unpack_options(), classes)); }

bool prepare(Handle handle, double work) {
  Work budget = to_count(work);
  return job(handle).problem->prepare(budget);
}

val start(Handle handle, bool keeps_history) {
  Job& started = job(handle);
  Run& run = started.run.emplace(*started.problem);
  return to_js(run.error() || !keeps_history ? run.error() : started.history.emplace(run).error());
}

bool extend(Handle handle, double work) {
  Work budget = to_count(work);
  Job& running = job(handle);
  const bool has_ended = running.history ? running.history->extend(budget) : running.run->advance(budget);
  return has_ended && running.run->count_errors(budget);
}

bool seek(Handle handle, double work, double updates, double epochs, double visits) {
  Work budget = to_count(work);
  return job(handle).history->seek(budget, {to_count(updates), to_count(epochs), to_count(visits)});
}

bool decide(Handle handle, double work, bool measures) {
  Work budget = to_count(work);
  return measures ? job(handle).problem->measure(budget) : job(handle).problem->decide(budget);
}

val progress(Handle handle) { return to_js(job(handle).run->progress()); }
val step(Handle handle) { return to_js(job(handle).run->step()); }
val verdict(Handle handle) { return to_js(job(handle).problem->verdict()); }
std::size_t errors(Handle handle) { return job(handle).run->errors(); }
std::size_t history_bytes(Handle handle) { return job(handle).history->bytes(); }

val trained_rows(Handle handle, std::size_t from, std::size_t count) {
  return pack({job(handle).run->trained_rows(from, count)});
}

val model(Handle handle, bool is_current) {
  return to_js(is_current ? job(handle).run->current() : job(handle).run->model());
}
// NOLINTEND(bugprone-unchecked-optional-access)

val assess_rows(Handle handle, std::size_t from, std::size_t count, bool has_labels) {
  const Dataset& data = job(handle).data;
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
  function("assess", &assess_rows);
}

}  // namespace perceptron::wasm
