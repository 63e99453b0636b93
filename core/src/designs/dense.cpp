#include "designs/dense.hpp"

#include "numerics/column_sum.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

std::size_t padded(int length) { return static_cast<std::size_t>(length + floatBlock - 1) & -floatBlock; }

}  // namespace

DenseDesign::DenseDesign(const Matrix& x, std::span<const double> y, double droppedSquares)
    : target(y.begin(), y.end()),
      rootWeights(x.rows, 1),
      residual(target),
      x_(x),
      droppedSquares_(droppedSquares),
      lengths_(x.columns, x.rows),
      crosses_(x.columns),
      stride_(padded(x.rows)) {
  units_.resize(stride_ * x.columns);
  for (int j = 0; j < x.columns; ++j) {
    while (lengths_[j] > 1 && x(lengths_[j] - 1, j) == 0) --lengths_[j];
    squaredNorms_.push_back(dot(column(j), column(j)));
    norms_.push_back(std::sqrt(squaredNorms_[j]));
    narrow(column(j), 1 / norms_[j], std::span(units_).subspan(j * stride_));
  }
}

void DenseDesign::reweigh() {
  crosses_ = CrossProducts(0);
  weights_.resize(x_.rows);
  narrowWeights_.resize(stride_);
  multiply(rootWeights, rootWeights, weights_);
  narrow(weights_, 1, narrowWeights_);
  for (int j = 0; j < x_.columns; ++j)
    squaredNorms_[j] = square(norms_[j]) * weightedSquares(narrowWeights_, &units_[j * stride_]);
}

double DenseDesign::cross(int j, int k) {
  if (j == k && weights_.empty()) return squaredNorms_[j];
  if (lengths_[j] > lengths_[k]) std::swap(j, k);
  return crosses_.of(j, k, [&] {
    return weights_.empty() ? dot(column(j), column(k)) : dot(column(j), column(k), weights_);
  });
}

double DenseDesign::cosine(int j, int k) const {
  const std::span units(units_);
  return dot(units.subspan(j * stride_, stride_), units.subspan(k * stride_, stride_));
}

double DenseDesign::correlate(int j) const {
  return weights_.empty() ? dot(column(j), residual) : dot(column(j), residual, rootWeights);
}

double DenseDesign::residualSquares() const { return dot(residual, residual) + droppedSquares_; }

void DenseDesign::add(int j, double factor, std::span<double> to) const {
  if (factor == 0) return;
  if (weights_.empty()) {
    addScaled(column(j), factor, to);
  } else {
    addScaled(column(j), factor, rootWeights, to);
  }
}

DenseDesign::Line DenseDesign::lineOf(std::vector<double> direction) const {
  return {{dot(direction, residual), dot(direction, direction)}, std::move(direction)};
}

/// A change that is not far above the residual's entries is added in single precision, as a pass would add
/// it.
std::vector<double> DenseDesign::combine(std::span<const int> columns,
                                         std::span<const double> changes) const {
  const double largestSlight = 1e3 * dot(residual, residual) / x_.rows;
  std::vector<double> direction(x_.rows);
  std::vector<float> slight(stride_);
  ColumnSum sum(slight);
  for (std::size_t k = 0; k < columns.size(); ++k) {
    const int j = columns[k];
    if (changes[k] == 0) continue;
    if (squaredNorms_[j] * square(changes[k]) < largestSlight) {
      sum.add(&units_[j * stride_], changes[k] * norms_[j]);
    } else {
      addScaled(column(j), changes[k], direction);
    }
  }
  sum.finish();
  for (int i = 0; i < x_.rows; ++i) direction[i] = (direction[i] + slight[i]) * rootWeights[i];
  return direction;
}

DenseDesign::Line DenseDesign::along(std::span<const int> columns, std::span<const double> changes) const {
  return lineOf(combine(columns, changes));
}

DenseDesign::Line DenseDesign::alongAllBut(std::span<const int> columns, std::span<const double> parts,
                                           std::span<const double> /*beta*/) const {
  std::vector<double> direction = combine(columns, parts);
  for (int i = 0; i < x_.rows; ++i) direction[i] = rootWeights[i] * target[i] - direction[i] - residual[i];
  return lineOf(std::move(direction));
}

DenseDesign::Line DenseDesign::alongRows(std::span<const double> changes) const {
  std::vector<double> direction(x_.rows);
  multiply(changes, rootWeights, direction);
  return lineOf(std::move(direction));
}

void DenseDesign::move(const Line& line, double t) { addScaled(line.direction, -t, residual); }

void DenseDesign::shiftOffsets(std::span<const double> changes, double t) { addScaled(changes, -t, target); }

void DenseDesign::refresh(std::span<const double> beta) {
  residual = weightedTarget();
  for (int j = 0; j < x_.columns; ++j) shift(j, beta[j]);
  rounding = 0;
}

Matrix DenseDesign::weightedColumns(std::span<const int> columns) const {
  Matrix selected = selectColumns(x_, columns);
  for (int k = 0; k < selected.columns && !weights_.empty(); ++k)
    multiply(rootWeights, columnOf(selected, k), columnOf(selected, k));
  return selected;
}

std::vector<double> DenseDesign::weightedTarget() const {
  std::vector<double> weighted = target;
  if (!weights_.empty()) multiply(target, rootWeights, weighted);
  return weighted;
}

DenseDesign::Pass::Pass(DenseDesign& design) : design_(design), residual_(design.stride_) {
  if (!design.weights_.empty()) multiply(design.rootWeights, design.residual, design.residual);
  narrow(design.residual, 1, residual_);
}

double DenseDesign::Pass::visit(int j) {
  const std::span part(residual_.data(), padded(std::max(design_.lengths_[last_], design_.lengths_[j])));
  const float* last = design_.units_.data() + last_ * design_.stride_;
  const float* next = design_.units_.data() + j * design_.stride_;
  const float product = design_.weights_.empty()
                            ? addScaledThenDot(part, pending_, last, next)
                            : addScaledThenDot(part, pending_, last, design_.narrowWeights_.data(), next);
  last_ = j;
  pending_ = 0;
  return product * design_.norms_[j];
}

void DenseDesign::Pass::finish() {
  visit(last_);
  std::copy_n(residual_.begin(), design_.residual.size(), design_.residual.begin());
  for (std::size_t i = 0; i < design_.weights_.size(); ++i) design_.residual[i] /= design_.rootWeights[i];
  ++design_.rounding;
}

}  // namespace farrier
