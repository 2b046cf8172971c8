#include "convert.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace perceptron::wasm {
namespace {

// NaN stands for "not set" in both directions.
constexpr double unset = std::numeric_limits<double>::quiet_NaN();

// Reads a list of single fields in turn.
class Fields {
 public:
  explicit Fields(Unpacker& parcel) : at_(parcel.next().data()) {}

  template <class Value = double>
  Value next() {
    return static_cast<Value>(*at_++);
  }

  template <class Value>
  std::optional<Value> next_if_set() {
    const double value = next();
    return std::isnan(value) ? std::nullopt : std::optional(static_cast<Value>(value));
  }

 private:
  const double* at_;
};

void unpack_indexes(Unpacker& parcel, std::vector<int>& indexes) {
  for (const double index : parcel.next()) indexes.push_back(static_cast<int>(index));
}

// Options and models begin alike.
void unpack_space(Unpacker& parcel, Tie& tie, Kernel& kernel, std::vector<Term>& features) {
  Fields fields(parcel);
  tie = fields.next<Tie>();
  kernel = {fields.next<KernelType>(), fields.next<int>(), fields.next()};
  features = std::vector<Term>(fields.next<std::size_t>());
  for (Term& term : features) unpack_indexes(parcel, term);
}

template <class... Values>
std::array<double, sizeof...(Values)> fields_of(Values... values) {
  return {static_cast<double>(values)...};
}

}  // namespace

Options unpack_options() {
  Options options;
  Unpacker parcel;
  unpack_space(parcel, options.tie, options.kernel, options.features);
  Fields fields(parcel);
  options.rate = fields.next_if_set<double>();
  options.bias = fields.next<bool>();
  options.order = fields.next<Order>();
  options.seed = fields.next<std::uint64_t>();
  options.max_epochs = fields.next_if_set<Count>();
  options.max_updates = fields.next_if_set<Count>();
  options.standardize = fields.next<bool>();
  options.rule = fields.next<Rule>();
  options.track_alphas = fields.next<bool>();
  options.start = parcel.next_copy();
  unpack_indexes(parcel, options.picks);
  return options;
}

Model unpack_model() {
  Model model;
  Unpacker parcel;
  unpack_space(parcel, model.tie, model.kernel, model.features);
  Fields fields(parcel);
  model.columns = fields.next<std::size_t>();
  model.classes = fields.next<std::size_t>();
  model.tie_width = fields.next();
  for (auto* list : {&model.weights, &model.bias, &model.support, &model.mean, &model.deviation}) {
    *list = parcel.next_copy();
  }
  return model;
}

val to_js(const Error& error) {
  return pack({{fields_of(error.fault, error.row, error.column)}, {error.option}, {error.other}});
}

val to_js(const Progress& progress) {
  return pack({{fields_of(progress.status, progress.updates, progress.epochs, progress.epochs_ended,
                          progress.visits, progress.mistakes)}});
}

val to_js(const Step& step) {
  const Visit& last = step.last;
  return pack({{fields_of(last.row, last.score, last.rival, last.rival_score, last.mistake, step.rate)},
               step.weights,
               step.alphas});
}

val to_js(const Model& model) {
  return pack({{fields_of(model.tie_width)},
               model.weights,
               model.bias,
               model.support_rows,
               model.support,
               model.mean,
               model.deviation});
}

val to_js(const Verdict& verdict) {
  return pack(
      {{fields_of(verdict.answer, verdict.margin.value_or(unset), verdict.mistake_bound.value_or(unset))},
       verdict.weights,
       verdict.bias,
       verdict.support_rows,
       verdict.witness_rows,
       verdict.witness_point});
}

val to_js(const Assessment& assessment) {
  return pack({{fields_of(Fault::none, assessment.criterion, assessment.squared_error)},
               assessment.scores,
               assessment.predicted,
               assessment.margins,
               assessment.mistakes});
}

}  // namespace perceptron::wasm
