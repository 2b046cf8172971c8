#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "memory.hpp"
#include "perceptron/perceptron.hpp"
#include "perceptron/remedy.hpp"

namespace perceptron::wasm {

// What a call found wrong, if anything.
using Refusal = std::optional<Error>;

inline Refusal refusal_of(const Error& error) { return error ? Refusal(error) : std::nullopt; }

// A Result, flattened so that its value is not copied again on the way to JavaScript.
template <class Value>
struct Outcome : Value {
  Refusal error{};
};

struct Table {
  std::vector<double> values;  // row after row
};

// Rows that JavaScript has copied in, and the library's objects that refer to them. It keeps their lifetimes
// in order, so no order of calls is unsafe: one that comes too early does nothing and gives an empty answer.
// The calls that take `work` are resumable, and return true once they are done.
class Job {
 public:
  Job(std::size_t rows, std::size_t columns, std::size_t classes, bool declares_classes);

  // False if there was no memory for the rows; the job then has none.
  bool has_room() const { return x_ != nullptr; }
  std::span<double> x() { return {x_.get(), data_.x.size()}; }
  std::span<int> y() { return {y_.get(), data_.rows()}; }

  // Replaces any earlier problem, run or search.
  Refusal set_problem(const Options& options);
  bool prepare(Work work);
  bool decide(Work work, bool measures);
  Verdict verdict() const;
  Outcome<Table> gram() const;
  double suitable_gamma(bool is_standardized) const;

  Refusal start(bool keeps_history);
  bool extend(Work work);
  bool seek(Work work, const Stop& stop);
  Progress progress() const;
  Step step() const;
  Model model(bool is_current) const;
  std::size_t errors();
  std::size_t history_bytes() const;
  std::vector<double> trained_rows(std::size_t from, std::size_t count) const;

  // Each of these replaces any earlier problem, run or search. find() then does its work.
  void begin_fit(const Options& options);
  void begin_search(const Options& options, Effort effort);
  void begin_remedy(const Options& options);
  bool find(Work work);
  Outcome<Trained> found() const;
  Outcome<Remedy> remedy() const;

  Outcome<Assessment> assess(const Model& model, std::size_t from, std::size_t count, bool has_labels) const;
  void set_model(const Model& model) { model_ = model; }
  // Puts that model's class for each of the first `count` rows in place of its label.
  Refusal predict(std::size_t count);

 private:
  void clear();
  bool has_rows(std::size_t from, std::size_t count) const;

  Buffer<double> x_;
  Buffer<int> y_;
  Dataset data_;
  Model model_;
  // Each is there only while it is free of errors, and is destroyed before those that it refers to.
  std::unique_ptr<Problem> problem_;
  std::unique_ptr<Run> run_;
  std::unique_ptr<History> history_;
  std::unique_ptr<BestFit> fit_;
  std::unique_ptr<BestSearch> search_;
  std::unique_ptr<RemedySearch> remedy_;
};

}  // namespace perceptron::wasm
