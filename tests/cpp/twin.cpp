#include "twin.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "numeric/random.hpp"

namespace perceptron::testing {
namespace {

using Vector = std::vector<double>;
using Weights = std::vector<Vector>;  // for each score, the weights and then the bias

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add(Vector& target, double amount, const Vector& source) {
  for (std::size_t index = 0; index < target.size(); ++index) target[index] += amount * source[index];
}

class Twin {
 public:
  Twin(const Sample& sample, const Options& options)
      : data_(sample.data()),
        options_(options),
        scale_(options.rule == Rule::widrow_hoff ? 1 : sample.scale),
        zero_(scores_per_row(sample.classes), Vector(sample.columns + 1)),
        w_(zero_),
        sum_(zero_) {
    double longest = 0;
    for (std::size_t row = 0; row < data_.rows(); ++row) {
      Vector& x = rows_.emplace_back(data_.row(row), data_.row(row) + data_.columns);
      longest = std::max(longest, dot(x, x));
      x.push_back(options.bias ? 1 : 0);
      for (double& value : x) value = scale_ > 1 ? std::round(value * scale_) : value;
    }
    rate_ = options.rate.value_or(options.rule == Rule::widrow_hoff ? 0.1 / (longest + 1) : 1);
    const bool by_error = options.update_by == UpdateBy::error || options.targets == Targets::bits;
    tie_ = by_error && !options.tie.is_named() ? Tie::positive : Tie{options.tie};
    error_size_ = by_error && options.targets == Targets::signs ? 2 : 1;
    for (std::size_t index = 0; index < options.start.size(); ++index) {
      w_[index / w_[0].size()][index % w_[0].size()] = options.start[index] * scale_;
    }
    pocket_ = w_;
  }

  TwinRun run() {
    for (const int row : options_.picks) {
      if (is_running()) visit(static_cast<std::size_t>(row));
    }
    while (is_running()) scan();
    const bool is_averaged = options_.rule == Rule::averaged;
    const Weights& answer = options_.rule == Rule::pocket ? pocket_ : is_averaged ? sum_ : w_;
    result_.errors = errors(answer);
    for (Vector w : answer) {
      for (double& value : w) value /= scale_ * (is_averaged ? visits_ : 1);
      result_.weights.insert(result_.weights.end(), w.begin(), w.end() - 1);
      result_.bias.push_back(w.back());
    }
    return result_;
  }

 private:
  bool is_running() const { return result_.status == Status::running; }

  std::size_t rival(const Weights& w, std::size_t row) const {
    Vector scores;
    for (const Vector& each : w) scores.push_back(dot(each, rows_[row]));
    scores[data_.class_of(row)] = -HUGE_VAL;
    return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
  }

  bool is_mistake(const Weights& w, std::size_t row) const {
    if (w.size() > 1) return dot(w[data_.class_of(row)], rows_[row]) <= dot(w[rival(w, row)], rows_[row]);
    const double score = dot(w[0], rows_[row]);
    if (score != 0) return data_.sign(row) * score < 0;
    if (tie_ == Tie::positive) return data_.y[row] == 0;
    if (tie_ == Tie::negative) return data_.y[row] == 1;
    return tie_ == Tie::mistake;
  }

  std::size_t errors(const Weights& w) const {
    std::size_t count = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) count += is_mistake(w, row);
    return count;
  }

  bool is_within_margin(std::size_t row) const {
    const double margin = std::round(options_.margin * scale_ * scale_ * 1e6) / 1e6;
    return margin > 0 && data_.sign(row) * dot(w_[0], rows_[row]) <= margin;
  }

  void learn(Weights& target, std::size_t row) const {
    Vector x = rows_[row];
    if (options_.fixed_bias) x.back() = 0;
    if (options_.rule == Rule::widrow_hoff)
      return add(target[0], rate_ * (data_.sign(row) - dot(w_[0], rows_[row])), x);
    if (w_.size() == 1) return add(target[0], rate_ * error_size_ * data_.sign(row), x);
    const Weights before = w_;
    const std::size_t own = data_.class_of(row);
    for (std::size_t other = 0; other < before.size(); ++other) {
      const bool is_higher = dot(before[other], rows_[row]) >= dot(before[own], rows_[row]);
      const bool is_reduced = options_.rivals == Rivals::all ||
                              (options_.rivals == Rivals::higher ? is_higher : other == rival(before, row));
      if (other == own || is_reduced) add(target[other], other == own ? rate_ : -rate_, x);
    }
  }

  void count_update(std::size_t row) {
    result_.rows.push_back(row);
    if (options_.rule == Rule::pocket && errors(w_) < errors(pocket_)) pocket_ = w_;
    if (std::ssize(result_.rows) == options_.max_updates) result_.status = Status::limit;
  }

  bool visit(std::size_t row) {
    const bool learns = is_mistake(w_, row) || is_within_margin(row) || options_.rule == Rule::widrow_hoff;
    if (learns) learn(options_.rule == Rule::batch ? batch_ : w_, row);
    if (learns && options_.rule != Rule::batch) count_update(row);
    for (std::size_t output = 0; output < w_.size(); ++output) add(sum_[output], 1, w_[output]);
    ++visits_;
    return learns;
  }

  std::vector<std::size_t> order() const {
    std::vector<std::size_t> rows(rows_.size());
    std::iota(rows.begin(), rows.end(), 0);
    if (options_.order == Order::cyclic || options_.order == Order::restart) return rows;
    const Count epoch = options_.order == Order::shuffle_once ? 1 : result_.epochs;
    const std::uint64_t stream = draw(options_.seed, static_cast<std::uint64_t>(epoch));
    for (std::size_t place = 0; place < rows.size(); ++place) {
      std::swap(rows[place], rows[place + draw_below(stream, place, rows.size() - place)]);
    }
    return rows;
  }

  void scan() {
    ++result_.epochs;
    batch_ = zero_;
    const bool restarts = options_.order == Order::restart || options_.order == Order::random;
    bool is_clean = true;
    for (const std::size_t row : order()) {
      if (visit(row)) is_clean = false;
      if (!is_running() || (restarts && !is_clean)) break;
    }
    if (options_.rule == Rule::batch && !is_clean) {
      for (std::size_t output = 0; output < w_.size(); ++output) add(w_[output], 1, batch_[output]);
      count_update(rows_.size() - 1);
    }
    if (result_.epochs < options_.epochs.value_or(0)) return;
    if (is_clean) {
      const bool has_tie = std::ranges::any_of(rows_, [&](const Vector& x) { return dot(w_[0], x) == 0; });
      result_.status = has_tie && tie_ == Tie::correct ? Status::on_boundary : Status::converged;
    } else if (result_.epochs == options_.max_epochs || result_.epochs == options_.epochs) {
      result_.status = Status::limit;
    }
  }

  Dataset data_;
  const Options& options_;
  double scale_;
  double rate_ = 1;
  Tie tie_;
  double error_size_;  // of t − o
  double visits_ = 0;
  std::vector<Vector> rows_;
  Weights zero_, w_, sum_, pocket_, batch_;
  TwinRun result_;
};

}  // namespace

TwinRun run_twin(const Sample& sample, const Options& options) { return Twin(sample, options).run(); }

}  // namespace perceptron::testing
