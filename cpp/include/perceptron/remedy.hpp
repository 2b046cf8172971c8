#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "perceptron/run.hpp"

namespace perceptron {

enum class RemedyKind : std::uint8_t {
  none,    // no terms help, and the rows are too many for a kernel
  twins,   // rows of different classes coincide, so nothing can help
  bias,    // turn the bias on
  terms,   // train on `features`, with no kernel or units
  kernel,  // train under `kernel`, with no features or units
};

// The simplest change that would separate the rows.
struct Remedy {
  RemedyKind kind = RemedyKind::none;
  std::vector<int> twins{};
  std::vector<Term> features{};  // the columns themselves, and then `added`
  std::vector<Term> added{};
  Kernel kernel{};
};

// Looks for a remedy for rows that `options` cannot separate.
// Of the options it reads only those of Options::without_run(). The data must outlive it.
class RemedySearch {
 public:
  RemedySearch(const Dataset& data, const Options& options);

  // Resumable: tries one change after another.
  bool advance(Work& budget);
  // Once advance() is done.
  const Result<Remedy>& result() const { return result_; }

 private:
  enum class Stage : std::uint8_t { twins, changes, width, done };

  // A remedy that holds if the rows are separable under `options`.
  struct Change {
    Options options;
    Remedy remedy;
  };

  bool look_for_twins(Work& budget);
  bool try_next_change(Work& budget);
  bool try_next_width(Work& budget);
  bool pose(const Options& options);
  bool finish(Result<Remedy> result);

  Dataset data_;
  bool standardize_;
  Kernel kernel_;
  std::vector<Change> changes_;  // simplest first
  std::size_t changes_tried_ = 0;
  int widths_tried_ = 0;
  Stage stage_ = Stage::twins;
  std::unique_ptr<Problem> problem_;
  std::unique_ptr<Run> run_;
  Result<Remedy> result_;
};

// The RBF kernel's gamma for a width of about half the data's own spread, to one significant digit.
// It reads no labels.
double suitable_gamma(const Dataset& data, bool is_standardized = false);

}  // namespace perceptron
