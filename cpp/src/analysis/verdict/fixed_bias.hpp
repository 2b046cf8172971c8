#pragma once

#include <memory>

#include "analysis/verdict/separability.hpp"
#include "models/space.hpp"

namespace perceptron {

// The verdict where the bias is given. Weights w separate with the bias b exactly when (t·w, t) does with the
// bias t·b, for any t > 0. So each of the rows' conditions becomes a point that must lie ahead of the origin,
// and one more point says that t is positive. Its arguments must outlive it.
class FixedBiasSeparability {
 public:
  // `rows` are in the units trained in, which `scaling` leads to if it is not empty.
  FixedBiasSeparability(const Dataset& rows, const Options& options, const Scaling& scaling,
                        Verdict& verdict);

  bool decide(Work& budget);

 private:
  void write_conditions(std::size_t row);
  void read_verdict();
  double bias_of(std::size_t output) const;

  Dataset rows_;
  const Options& options_;
  const Scaling& scaling_;
  Verdict& verdict_;
  std::size_t outputs_;
  std::size_t conditions_per_row_;
  Buffer<double> points_;
  std::vector<int> sides_;
  Dataset conditions_;
  Sweep for_rows_;
  const Options through_origin_{.bias = false};
  Verdict found_;
  std::unique_ptr<Separability> search_;
  bool is_done_ = false;
};

}  // namespace perceptron
