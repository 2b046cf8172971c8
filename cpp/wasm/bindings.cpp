// What JavaScript can call. values.cpp binds the types that these calls take and give.
#include "crossing.hpp"
#include "job.hpp"

namespace perceptron::wasm {
namespace {

// A resumable call, with its budget as a plain number.
template <auto call, class... Rest>
bool with_work(Job& job, double work, Rest... rest) {
  return (job.*call)(Crossing<Work>::from_js(work), rest...);
}

Float64Array rows(Job& job) { return Float64Array(view_of(job.x())); }
Int32Array labels(Job& job) { return Int32Array(view_of(job.y())); }

Float64Array trained_rows(const Job& job, std::size_t from, std::size_t count) {
  return Crossing<std::vector<double>>::to_js(job.trained_rows(from, count));
}

Refusal conflict(const Options& options, std::size_t classes) {
  return refusal_of(find_conflict(options, classes));
}

Outcome<Table> outputs_of(const Units& units, const Float64Array& x, std::size_t columns) {
  auto [values, error] = unit_outputs(units, Crossing<std::vector<double>>::from_js(x), columns);
  return {{std::move(values)}, refusal_of(error)};
}

RuleTraits traits(Rule rule) { return traits_of(rule); }
std::string message(Fault fault) { return std::string(message_of(fault)); }

}  // namespace

EMSCRIPTEN_BINDINGS(calls) {
  emscripten::class_<Job>("Job")
      .constructor<std::size_t, std::size_t, std::size_t, bool>()
      .function("hasRoom", &Job::has_room)
      .function("rows", &rows)
      .function("labels", &labels)
      .function("setProblem(options)", &Job::set_problem)
      .function("prepare(work)", &with_work<&Job::prepare>)
      .function("decide(work, measures)", &with_work<&Job::decide, bool>)
      .function("verdict", &Job::verdict)
      .function("gram", &Job::gram)
      .function("suitableGamma(isStandardized)", &Job::suitable_gamma)
      .function("start(keepsHistory)", &Job::start)
      .function("extend(work)", &with_work<&Job::extend>)
      .function("seek(work, stop)", &with_work<&Job::seek, Stop>)
      .function("progress", &Job::progress)
      .function("step", &Job::step)
      .function("model(isCurrent)", &Job::model)
      .function("errors", &Job::errors)
      .function("historyBytes", &Job::history_bytes)
      .function("trainedRows(from, count)", &trained_rows)
      .function("beginFit(options)", &Job::begin_fit)
      .function("beginSearch(options, effort)", &Job::begin_search)
      .function("beginRemedy(options)", &Job::begin_remedy)
      .function("find(work)", &with_work<&Job::find>)
      .function("found", &Job::found)
      .function("remedy", &Job::remedy)
      .function("assess(model, from, count, hasLabels)", &Job::assess)
      .function("setModel(model)", &Job::set_model)
      .function("predict(count)", &Job::predict);

  emscripten::function("findConflict(options, classes)", &conflict);
  emscripten::function("unitOutputs(units, x, columns)", &outputs_of);
  emscripten::function("hasRoomFor(bytes)", &has_room_for);
}

// scripts/lib/facts.mjs reads these at build time, for the code that runs before the module has loaded.
EMSCRIPTEN_BINDINGS(facts) {
  emscripten::function("traitsOf(rule)", &traits);
  emscripten::function("messageOf(fault)", &message);
  emscripten::constant("manyClasses", std::string(many_classes));
  emscripten::constant("twoClasses", std::string(two_classes));
  emscripten::constant("plusWords", std::string(plus_words));
  emscripten::constant("minusWords", std::string(minus_words));
  emscripten::constant("maxDegree", max_degree);
}

}  // namespace perceptron::wasm
