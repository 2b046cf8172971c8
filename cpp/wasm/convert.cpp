#include "convert.hpp"

#include <cmath>
#include <limits>

namespace perceptron::wasm {
namespace {

using emscripten::typed_memory_view;

// NaN stands for "not set" in both directions.
constexpr double unset = std::numeric_limits<double>::quiet_NaN();

[[gnu::noinline]] double number(const val& from, const char* key) { return from[key].as<double>(); }
[[gnu::noinline]] int integer(const val& from, const char* key) {
  return static_cast<int>(number(from, key));
}

std::optional<Count> count(const val& from, const char* key) {
  const double value = number(from, key);
  return std::isnan(value) ? std::nullopt : std::optional(static_cast<Count>(value));
}

template <class Value>
[[gnu::noinline]] std::vector<Value> list(const val& from, const char* key) {
  const val source = from[key];
  std::vector<Value> values(static_cast<std::size_t>(number(source, "length")));
  if (!values.empty()) val(typed_memory_view(values.size(), values.data())).call<void>("set", source);
  return values;
}

// Terms travel as one list of columns, with −1 after each term.
std::vector<Term> read_terms(const val& from) {
  std::vector<Term> terms(1);
  for (const int column : list<int>(from, "features")) {
    if (column < 0) {
      terms.emplace_back();
    } else {
      terms.back().push_back(column);
    }
  }
  terms.pop_back();
  return terms;
}

Kernel read_kernel(const val& from) {
  return {static_cast<KernelType>(integer(from, "kernel")), integer(from, "degree"), number(from, "gamma")};
}

class Object {
 public:
  [[gnu::noinline]] Object& number(const char* key, double value) {
    object_.set(key, value);
    return *this;
  }

  template <class Value>
  Object& integer(const char* key, Value value) {
    return number(key, static_cast<double>(value));
  }

  // A copy, because a view is silently empty once memory grows.
  template <class Value>
  [[gnu::noinline]] Object& list(const char* key, const std::vector<Value>& values) {
    object_.set(key, val(typed_memory_view(values.size(), values.data())).call<val>("slice"));
    return *this;
  }

  val done() { return object_; }

 private:
  val object_ = val::object();
};

}  // namespace

Options read_options(const val& from) {
  const double rate = number(from, "rate");
  return {.rate = std::isnan(rate) ? std::nullopt : std::optional(rate),
          .start = list<double>(from, "start"),
          .bias = integer(from, "bias") != 0,
          .tie = static_cast<Tie>(integer(from, "tie")),
          .order = static_cast<Order>(integer(from, "order")),
          .picks = list<int>(from, "picks"),
          .seed = static_cast<std::uint64_t>(number(from, "seed")),
          .max_epochs = count(from, "maxEpochs"),
          .max_updates = count(from, "maxUpdates"),
          .standardize = integer(from, "standardize") != 0,
          .rule = static_cast<Rule>(integer(from, "rule")),
          .features = read_terms(from),
          .kernel = read_kernel(from),
          .track_alphas = integer(from, "trackAlphas") != 0};
}

Model read_model(const val& from) {
  return {.columns = static_cast<std::size_t>(integer(from, "columns")),
          .classes = static_cast<std::size_t>(integer(from, "classes")),
          .weights = list<double>(from, "weights"),
          .bias = list<double>(from, "bias"),
          .tie = static_cast<Tie>(integer(from, "tie")),
          .tie_width = number(from, "tieWidth"),
          .features = read_terms(from),
          .kernel = read_kernel(from),
          .support = list<double>(from, "support"),
          .mean = list<double>(from, "mean"),
          .deviation = list<double>(from, "deviation")};
}

val to_js(const Error& error) {
  if (!error) return val::undefined();
  val object =
      Object().integer("fault", error.fault).integer("row", error.row).integer("column", error.column).done();
  object.set("option", val(error.option));
  object.set("other", val(error.other));
  return object;
}

val to_js(const Progress& progress) {
  return Object()
      .integer("status", progress.status)
      .integer("updates", progress.updates)
      .integer("epochs", progress.epochs)
      .integer("epochsEnded", progress.epochs_ended)
      .integer("visits", progress.visits)
      .integer("mistakes", progress.mistakes)
      .done();
}

val to_js(const Step& step) {
  return Object()
      .integer("row", step.last.row)
      .number("score", step.last.score)
      .integer("rival", step.last.rival)
      .number("rivalScore", step.last.rival_score)
      .integer("mistake", step.last.mistake)
      .number("rate", step.rate)
      .list("weights", step.weights)
      .list("alphas", step.alphas)
      .done();
}

val to_js(const Model& model) {
  return Object()
      .list("weights", model.weights)
      .list("bias", model.bias)
      .number("tieWidth", model.tie_width)
      .list("supportRows", model.support_rows)
      .list("support", model.support)
      .list("mean", model.mean)
      .list("deviation", model.deviation)
      .done();
}

val to_js(const Verdict& verdict) {
  return Object()
      .integer("answer", verdict.answer)
      .list("weights", verdict.weights)
      .list("bias", verdict.bias)
      .number("margin", verdict.margin.value_or(unset))
      .number("mistakeBound", verdict.mistake_bound.value_or(unset))
      .list("supportRows", verdict.support_rows)
      .list("witnessRows", verdict.witness_rows)
      .list("witnessPoint", verdict.witness_point)
      .done();
}

val to_js(const Assessment& assessment) {
  return Object()
      .list("scores", assessment.scores)
      .list("predicted", assessment.predicted)
      .list("margins", assessment.margins)
      .list("mistakes", assessment.mistakes)
      .number("criterion", assessment.criterion)
      .number("squaredError", assessment.squared_error)
      .done();
}

}  // namespace perceptron::wasm
