#pragma once

#include <cstdint>
#include <memory>

#include "analysis/verdict/conditioned.hpp"
#include "analysis/verdict/contradiction.hpp"
#include "analysis/verdict/wolfe.hpp"
#include "numeric/standardize.hpp"
#include "perceptron/options.hpp"
#include "perceptron/verdict.hpp"

namespace perceptron {

// Fills in a verdict, one minimum-norm problem after another. Its arguments must outlive it.
class Separability {
 public:
  // About ten seconds, for the answer and again for the two measures.
  static constexpr Work work_allowed = 60'000'000'000;

  Separability(const Dataset& data, const Options& options, Verdict& verdict);

  bool decide(Work& budget) { return work_until(Stage::margin, budget); }
  bool measure(Work& budget) { return work_until(Stage::done, budget); }

 private:
  enum class Stage : std::uint8_t { contradiction, monomials, pairs, whole, margin, bound, done };

  bool expand_monomials(Work& budget);
  void open_cloud();

  bool work_until(Stage goal, Work& budget);
  void begin_stage();
  void end_stage();
  void use_training_units();
  void read_witness();
  void read_margin();
  bool measure_radius(Work& budget);
  void read_bound();

  Dataset data_;
  const Options& options_;
  Verdict& verdict_;
  std::vector<Term> terms_;
  Buffer<double> monomials_;
  ContradictionSearch contradictions_;
  Conditioned rows_;
  Scaling scaling_;
  Sweep for_monomials_, for_radius_;
  double squared_radius_ = 0;
  Cloud cloud_;
  std::unique_ptr<Wolfe> solver_;
  Stage stage_ = Stage::done;
  int negative_class_ = 0;  // with cloud_.positive_class, the pair in hand
  double cloud_unit_ = 1;   // one length of the cloud, in the units trained in
  Work allowance_ = 0;
};

}  // namespace perceptron
