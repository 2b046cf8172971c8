// The library's enums and structs, under their JavaScript names.
#include "crossing.hpp"
#include "job.hpp"

namespace perceptron::wasm {
namespace {

using emscripten::class_;
using emscripten::enum_;
using emscripten::register_optional;
using emscripten::register_type;
using emscripten::value_object;

void bind_options() {
  enum_<Rule>("Rule")
      .value("perceptron", Rule::perceptron)
      .value("pocket", Rule::pocket)
      .value("averaged", Rule::averaged)
      .value("batch", Rule::batch)
      .value("widrowHoff", Rule::widrow_hoff);
  enum_<Order>("Order")
      .value("cyclic", Order::cyclic)
      .value("restart", Order::restart)
      .value("shuffle", Order::shuffle)
      .value("random", Order::random)
      .value("shuffleOnce", Order::shuffle_once);
  enum_<UpdateBy>("UpdateBy").value("label", UpdateBy::label).value("error", UpdateBy::error);
  enum_<Targets>("Targets").value("signs", Targets::signs).value("bits", Targets::bits);
  enum_<Rivals>("Rivals")
      .value("highest", Rivals::highest)
      .value("higher", Rivals::higher)
      .value("all", Rivals::all);
  enum_<Tie>("Tie")
      .value("mistake", Tie::mistake)
      .value("positive", Tie::positive)
      .value("negative", Tie::negative)
      .value("correct", Tie::correct);
  enum_<KernelType>("KernelType")
      .value("none", KernelType::none)
      .value("polynomial", KernelType::polynomial)
      .value("rbf", KernelType::rbf);
  enum_<Effort>("Effort").value("quick", Effort::quick).value("thorough", Effort::thorough);

  value_object<RuleTraits>("RuleTraits")
      .field("learnsFromEveryRow", &RuleTraits::learns_from_every_row)
      .field("updatesOncePerEpoch", &RuleTraits::updates_once_per_epoch)
      .field("returnsLastWeights", &RuleTraits::returns_last_weights)
      .field("seeksSeparator", &RuleTraits::seeks_separator);

  value_object<Kernel>("Kernel")
      .field("type", &Kernel::type)
      .field("degree", &Kernel::degree)
      .field("gamma", &Kernel::gamma);

  value_object<Units> units("Units");
  field<&Units::weights>(units, "weights");
  field<&Units::bias>(units, "bias");
  field<&Units::count>(units, "count");

  // A class and not a value object, so that JavaScript sets only what was named and the defaults stay here.
  const class_<Options> options("Options");
  options.constructor<>();
  property<&Options::rate>(options, "rate");
  property<&Options::start>(options, "start");
  property<&Options::bias>(options, "bias");
  property<&Options::tie>(options, "tie");
  property<&Options::order>(options, "order");
  property<&Options::picks>(options, "picks");
  property<&Options::seed>(options, "seed");
  property<&Options::max_epochs>(options, "maxEpochs");
  property<&Options::max_updates>(options, "maxUpdates");
  property<&Options::standardize>(options, "standardize");
  property<&Options::rule>(options, "rule");
  property<&Options::features>(options, "features");
  property<&Options::kernel>(options, "kernel");
  property<&Options::track_alphas>(options, "trackAlphas");
  property<&Options::margin>(options, "margin");
  property<&Options::fixed_bias>(options, "fixedBias");
  property<&Options::update_by>(options, "updateBy");
  property<&Options::targets>(options, "targets");
  property<&Options::rivals>(options, "rivals");
  property<&Options::epochs>(options, "epochs");
  property<&Options::units>(options, "units");
  options.function("tieInForce", &Options::tie_in_force)
      .function("updatesByError", &Options::updates_by_error)
      .function("ratesPerUpdate", &Options::rates_per_update)
      .function("mayMissSeparator", &Options::may_miss_separator);
}

void bind_errors() {
  enum_<Fault>("Fault")
      .value("none", Fault::none)
      .value("noRows", Fault::no_rows)
      .value("ragged", Fault::ragged)
      .value("notFinite", Fault::not_finite)
      .value("badClass", Fault::bad_class)
      .value("oneClass", Fault::one_class)
      .value("badOption", Fault::bad_option)
      .value("conflict", Fault::conflict)
      .value("frozenStart", Fault::frozen_start)
      .value("overflow", Fault::overflow)
      .value("outOfMemory", Fault::out_of_memory);

  value_object<Error> error("Refusal");
  field<&Error::fault>(error, "fault");
  field<&Error::option>(error, "option");
  field<&Error::other>(error, "other");
  field<&Error::row>(error, "row");
  field<&Error::column>(error, "column");
  register_optional<Error>();
}

void bind_run() {
  enum_<Status>("Status")
      .value("running", Status::running)
      .value("converged", Status::converged)
      .value("onBoundary", Status::on_boundary)
      .value("limit", Status::limit)
      .value("notSeparable", Status::not_separable)
      .value("settled", Status::settled)
      .value("diverged", Status::diverged);

  value_object<Progress> progress("Progress");
  field<&Progress::status>(progress, "status");
  field<&Progress::updates>(progress, "updates");
  field<&Progress::epochs>(progress, "epochs");
  field<&Progress::epochs_ended>(progress, "epochsEnded");
  field<&Progress::visits>(progress, "visits");
  field<&Progress::mistakes>(progress, "mistakes");

  value_object<Stop> stop("Stop");
  field<&Stop::updates>(stop, "updates");
  field<&Stop::epochs>(stop, "epochs");
  field<&Stop::visits>(stop, "visits");

  value_object<Visit>("Visit")
      .field("row", &Visit::row)
      .field("score", &Visit::score)
      .field("rival", &Visit::rival)
      .field("rivalScore", &Visit::rival_score)
      .field("mistake", &Visit::mistake);

  value_object<Step> step("Step");
  field<&Step::last>(step, "last");
  field<&Step::rate>(step, "rate");
  field<&Step::weights>(step, "weights");
  field<&Step::alphas>(step, "alphas");
  field<&Step::mean>(step, "mean");
  field<&Step::deviation>(step, "deviation");
}

void bind_models() {
  value_object<Model> model("Model");
  field<&Model::columns>(model, "columns");
  field<&Model::classes>(model, "classes");
  field<&Model::weights>(model, "weights");
  field<&Model::bias>(model, "bias");
  field<&Model::tie>(model, "tie");
  field<&Model::tie_width>(model, "tieWidth");
  field<&Model::features>(model, "features");
  field<&Model::kernel>(model, "kernel");
  field<&Model::support_rows>(model, "supportRows");
  field<&Model::support>(model, "support");
  field<&Model::mean>(model, "mean");
  field<&Model::deviation>(model, "deviation");
  field<&Model::units>(model, "units");

  enum_<Source>("Source")
      .value("loop", Source::loop)
      .value("separator", Source::separator)
      .value("best", Source::best);
  value_object<LastWeights>("LastWeights")
      .field("model", &LastWeights::model)
      .field("errors", &LastWeights::errors);
  register_optional<LastWeights>();

  value_object<Outcome<Trained>> trained("Trained");
  field<&Outcome<Trained>::error>(trained, "error");
  field<&Trained::status>(trained, "status");
  field<&Trained::updates>(trained, "updates");
  field<&Trained::epochs>(trained, "epochs");
  field<&Trained::errors>(trained, "errors");
  field<&Trained::model>(trained, "model");
  field<&Trained::source>(trained, "source");
  field<&Trained::last>(trained, "last");
  field<&Trained::proven>(trained, "proven");
}

void bind_analyses() {
  value_object<Outcome<Assessment>> assessment("Assessment");
  field<&Outcome<Assessment>::error>(assessment, "error");
  field<&Assessment::scores>(assessment, "scores");
  field<&Assessment::predicted>(assessment, "predicted");
  field<&Assessment::margins>(assessment, "margins");
  field<&Assessment::mistakes>(assessment, "mistakes");
  field<&Assessment::criterion>(assessment, "criterion");
  field<&Assessment::squared_error>(assessment, "squaredError");

  enum_<Answer>("Answer")
      .value("separable", Answer::separable)
      .value("notSeparable", Answer::not_separable)
      .value("tooClose", Answer::too_close)
      .value("tooLarge", Answer::too_large);

  value_object<Verdict> verdict("Verdict");
  field<&Verdict::answer>(verdict, "answer");
  field<&Verdict::weights>(verdict, "weights");
  field<&Verdict::bias>(verdict, "bias");
  field<&Verdict::margin>(verdict, "margin");
  field<&Verdict::mistake_bound>(verdict, "mistakeBound");
  field<&Verdict::support_rows>(verdict, "supportRows");
  field<&Verdict::witness_rows>(verdict, "witnessRows");
  field<&Verdict::witness_point>(verdict, "witnessPoint");

  value_object<Outcome<Table>> table("Table");
  field<&Outcome<Table>::error>(table, "error");
  field<&Table::values>(table, "values");

  enum_<RemedyKind>("RemedyKind")
      .value("none", RemedyKind::none)
      .value("twins", RemedyKind::twins)
      .value("bias", RemedyKind::bias)
      .value("terms", RemedyKind::terms)
      .value("kernel", RemedyKind::kernel);

  value_object<Outcome<Remedy>> remedy("Remedy");
  field<&Outcome<Remedy>::error>(remedy, "error");
  field<&Remedy::kind>(remedy, "kind");
  field<&Remedy::twins>(remedy, "twins");
  field<&Remedy::features>(remedy, "features");
  field<&Remedy::added>(remedy, "added");
  field<&Remedy::kernel>(remedy, "kernel");
}

}  // namespace

EMSCRIPTEN_BINDINGS(values) {
  register_type<Float64Array>("Float64Array");
  register_type<Int32Array>("Int32Array");
  register_type<Terms>("number[][]");
  register_optional<double>();
  bind_options();
  bind_errors();
  bind_run();
  bind_models();
  bind_analyses();
}

}  // namespace perceptron::wasm
