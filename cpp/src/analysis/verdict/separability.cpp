#include "analysis/verdict/separability.hpp"

#include <algorithm>
#include <cmath>

#include "checks.hpp"
#include "models/features.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

constexpr std::size_t most_monomial_cells = 20'000'000;
constexpr double agreement = 1e-6;

// The corral's rows that carry weight, in order.
void list_weighted_rows(const Wolfe& solver, const Cloud& cloud, std::vector<int>& rows) {
  const auto insert = [&](std::size_t row) {
    const auto place = std::ranges::lower_bound(rows, static_cast<int>(row));
    if (place == rows.end() || *place != static_cast<int>(row)) rows.insert(place, static_cast<int>(row));
  };
  for (std::size_t index = 0; index < solver.corral().size(); ++index) {
    if (solver.weights()[index] == 0) continue;
    insert(solver.corral()[index].row);
    if (cloud.kind == Cloud::Kind::differences) insert(solver.corral()[index].other);
  }
}

bool estimates_agree(const Wolfe& solver) {
  return solver.end() != Wolfe::End::running && solver.lower() > 1e-140 &&
         std::abs(solver.upper() - solver.lower()) <= agreement * solver.lower();
}

}  // namespace

Separability::Separability(const Dataset& data, const Options& options, Verdict& verdict)
    : data_(data), options_(options), verdict_(verdict) {
  if (options.kernel.type == KernelType::rbf) {
    stage_ = Stage::contradiction;
  } else if (options.kernel) {
    terms_ = all_terms(data.columns, options.kernel.degree,
                       std::min<std::size_t>(most_monomial_cells / data.rows(), 4000));
    monomials_ = try_table(data.rows(), terms_.size());
    if (monomials_ && !terms_.empty()) stage_ = Stage::monomials;
  } else {
    open_cloud();
  }
}

// A polynomial kernel separates whatever its monomials do.
bool Separability::expand_monomials(Work& budget) {
  const Dataset expanded{
      {monomials_.get(), data_.rows() * terms_.size()}, terms_.size(), data_.y, data_.classes};
  const auto expand_row = [&](std::size_t row) {
    expand_terms({data_.row(row), data_.columns}, terms_, &monomials_[row * terms_.size()]);
    if (!(largest_magnitude({expanded.row(row), expanded.columns}) < largest_allowed)) stage_ = Stage::done;
  };
  if (!for_monomials_.run(expanded, budget, expand_row)) return false;
  data_ = expanded;
  if (stage_ != Stage::done) open_cloud();
  return true;
}

void Separability::open_cloud() {
  stage_ = Stage::done;
  if (!rows_.reserve(data_, options_.bias) || !has_room_for(static_cast<double>(data_.rows()) * 12)) return;
  // One pair that overlaps proves "no" cheaply, and can be drawn. Separable pairs prove nothing.
  stage_ = data_.classes > 2 ? Stage::pairs : Stage::whole;
  allowance_ = work_allowed;
  cloud_.data = data_;
  cloud_.data.x = {rows_.x.get(), data_.x.size()};
  cloud_.constant = options_.bias ? 1 : 0;
  cloud_.factor.assign(data_.columns, 1);
  cloud_.offset.resize(data_.columns);
}

bool Separability::work_until(Stage goal, Work& budget) {
  if (stage_ == Stage::contradiction) {
    if (!contradictions_.decide(data_, verdict_, budget)) return false;
    stage_ = Stage::done;
  }
  if (stage_ == Stage::monomials && !expand_monomials(budget)) return false;
  while (stage_ < goal) {
    if (budget <= 0 || !rows_.fill(data_, budget)) return false;
    if (stage_ == Stage::margin && options_.standardize && !scaling_.measure(data_, options_.bias, budget))
      return false;
    if (!solver_) {
      begin_stage();
      budget -= 4 * static_cast<Work>(data_.rows());
    }
    if (stage_ == Stage::bound && !measure_radius(budget)) return false;
    const Work granted = std::min(budget, allowance_);
    Work left = granted;
    const bool has_ended = solver_->advance(left);
    budget -= granted - left;
    allowance_ -= granted - left;
    if (has_ended) {
      end_stage();
      solver_.reset();
    } else if (allowance_ <= 0) {
      stage_ = Stage::done;
    }
  }
  return true;
}

void Separability::begin_stage() {
  cloud_.members.clear();
  cloud_.kind = Cloud::Kind::signed_rows;
  if (stage_ == Stage::pairs) {
    for (std::size_t row = 0; row < data_.rows(); ++row) {
      const int label = data_.y[row];
      if (label == negative_class_ || label == cloud_.positive_class)
        cloud_.members.push_back(static_cast<int>(row));
    }
    // Of two classes without rows there is nothing to ask, and any one row says so quickly.
    if (cloud_.members.empty()) cloud_.members.push_back(0);
  } else if (data_.classes > 2) {
    cloud_.kind = Cloud::Kind::kesler;
  } else if (stage_ != Stage::whole) {
    use_training_units();
  }
  const bool is_measuring = stage_ >= Stage::margin;
  solver_ =
      std::make_unique<Wolfe>(cloud_, is_measuring ? Wolfe::Goal::nearest_point : Wolfe::Goal::any_separator);
}

// Lengths, unlike the answer, depend on the units. The distance between the hulls ignores the origin.
void Separability::use_training_units() {
  const bool is_between_hulls = stage_ == Stage::margin && options_.bias;
  cloud_.kind = is_between_hulls ? Cloud::Kind::differences : Cloud::Kind::signed_rows;
  cloud_.constant = options_.bias && !is_between_hulls ? 1 : 0;
  for (std::size_t column = 0; column < data_.columns; ++column) {
    const double deviation = options_.standardize ? scaling_.deviation[column] : 1;
    const double mean = options_.standardize ? scaling_.mean[column] : 0;
    cloud_.factor[column] = rows_.unit[column] / deviation;
    cloud_.offset[column] = is_between_hulls ? 0 : (rows_.centre[column] - mean) / deviation;
  }
  cloud_unit_ = power_of_two_above(
      std::max({largest_magnitude(cloud_.factor), largest_magnitude(cloud_.offset), cloud_.constant}));
  cloud_.constant /= cloud_unit_;
  for (double& factor : cloud_.factor) factor /= cloud_unit_;
  for (double& offset : cloud_.offset) offset /= cloud_unit_;
}

void Separability::end_stage() {
  const Wolfe::End end = solver_->end();
  if (end == Wolfe::End::holds_origin) {
    read_witness();
    stage_ = Stage::done;
  } else if (stage_ == Stage::pairs) {
    if (++negative_class_ < cloud_.positive_class) return;
    negative_class_ = 0;
    if (static_cast<std::size_t>(++cloud_.positive_class) == data_.classes) stage_ = Stage::whole;
  } else if (stage_ == Stage::whole) {
    const bool is_separable = end == Wolfe::End::reached;
    if (end != Wolfe::End::too_large) verdict_.answer = is_separable ? Answer::separable : Answer::too_close;
    const bool has_weights = is_separable && !options_.kernel;
    if (has_weights) rows_.restore_units(cloud_, solver_->direction(), verdict_.weights, verdict_.bias);
    stage_ = has_weights && data_.classes == 2 && data_.has_two_classes() ? Stage::margin : Stage::done;
    allowance_ = work_allowed;
  } else if (stage_ == Stage::margin) {
    if (estimates_agree(*solver_)) read_margin();
    stage_ = Stage::bound;
  } else {
    if (estimates_agree(*solver_) && options_.margin == 0) read_bound();
    stage_ = Stage::done;
  }
}

void Separability::read_witness() {
  verdict_.answer = Answer::not_separable;
  list_weighted_rows(*solver_, cloud_, verdict_.witness_rows);
  if (!options_.bias || options_.kernel || cloud_.kind == Cloud::Kind::kesler) return;
  std::vector<double>& point = verdict_.witness_point;
  point.resize(data_.columns);
  double total = 0;
  for (std::size_t index = 0; index < solver_->corral().size(); ++index) {
    add_scaled(point.data(), solver_->weights()[index], cloud_.data.row(solver_->corral()[index].row),
               point.size());
    total += solver_->weights()[index];
  }
  for (std::size_t column = 0; column < point.size(); ++column) {
    point[column] = rows_.centre[column] + rows_.unit[column] * (point[column] / total);
  }
}

void Separability::read_margin() {
  const auto& [positive, negative] = solver_->survey().sides;
  const double half_width = solver_->lower() / (options_.bias ? 2 : 1);
  verdict_.margin = solver_->upper() / (options_.bias ? 2 : 1) * cloud_unit_;
  list_weighted_rows(*solver_, cloud_, verdict_.support_rows);
  std::vector<double> widest = solver_->direction();
  for (double& value : widest) value /= half_width;
  verdict_.weights.clear();
  verdict_.bias.clear();
  rows_.restore_units(cloud_, widest, verdict_.weights, verdict_.bias);
  if (options_.bias) verdict_.bias[0] += (negative.value - positive.value) / (2 * half_width);
}

bool Separability::measure_radius(Work& budget) {
  std::vector<double> point(cloud_.dimensions());
  return for_radius_.run(data_, budget, [&](std::size_t row) {
    cloud_.write({row}, point);
    squared_radius_ = std::max(squared_radius_, dot(point.data(), point.data(), point.size()));
  });
}

void Separability::read_bound() {
  // From the lower estimate, so that it errs on the safe side; and 117, not 116.99999999999.
  const double bound = squared_radius_ / (solver_->lower() * solver_->lower());
  const double whole = std::nearbyint(bound);
  verdict_.mistake_bound = std::abs(bound - whole) <= 1e-11 * bound ? whole : bound;
}

}  // namespace perceptron
