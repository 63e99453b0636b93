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
  for (int j = 0; j < x.columns; ++j)
    unitStarts_.push_back(unitStarts_[j] + (StoredColumn(x, j).isThin ? 0 : stride_));
  units_.resize(unitStarts_.back());
  for (int j = 0; j < x.columns; ++j) {
    while (!isSparse(x) && lengths_[j] > 1 && x(lengths_[j] - 1, j) == 0) --lengths_[j];
    squaredNorms_.push_back(column(j).cross(column(j)));
    norms_.push_back(std::sqrt(squaredNorms_[j]));
    if (!isThin(j)) narrow(column(j).values, 1 / norms_[j], std::span(units_).subspan(unitStarts_[j]));
  }
}

void DenseDesign::reweigh() {
  crosses_ = CrossProducts(0);
  weights_.resize(x_.rows);
  narrowWeights_.resize(stride_);
  multiply(rootWeights, rootWeights, weights_);
  narrow(weights_, 1, narrowWeights_);
  for (int j = 0; j < x_.columns; ++j) {
    squaredNorms_[j] = isThin(j) ? column(j).cross(column(j), weights_)
                                 : square(norms_[j]) * weightedSquares(narrowWeights_, unit(j));
  }
}

std::span<const double> DenseDesign::spread(int j) const {
  if (!spread_.empty() && j == spreadColumn_) return spread_;
  spread_.resize(x_.rows);
  const StoredColumn last = column(spreadColumn_);
  for (std::size_t k = 0; k < last.values.size(); ++k) spread_[last.row(k)] = 0;
  column(spreadColumn_ = j).addTo(spread_, 1);
  return spread_;
}

double DenseDesign::cross(int j, int k) {
  if (j == k && weights_.empty()) return squaredNorms_[j];
  if (lengths_[j] > lengths_[k]) std::swap(j, k);
  return crosses_.of(j, k, [&] {
    return column(j).cross(j != k && isThin(j) && isThin(k) ? StoredColumn(spread(k)) : column(k), weights_);
  });
}

double DenseDesign::cosine(int j, int k) const {
  if (isThin(j) || isThin(k)) return column(k).dotWith(spread(j)) / (norms_[j] * norms_[k]);
  return dot(std::span(unit(j), stride_), std::span(unit(k), stride_));
}

double DenseDesign::weightedDot(int j, std::span<const double> rows) const {
  return weights_.empty() ? column(j).dotWith(rows) : column(j).dotWith(rows, rootWeights);
}

double DenseDesign::residualSquares() const { return dot(residual, residual) + droppedSquares_; }

void DenseDesign::add(int j, double factor, std::span<double> to) const {
  if (factor == 0) return;
  if (weights_.empty()) {
    column(j).addTo(to, factor);
  } else {
    column(j).addTo(to, factor, rootWeights);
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
    if (!isThin(j) && squaredNorms_[j] * square(changes[k]) < largestSlight) {
      sum.add(unit(j), changes[k] * norms_[j]);
    } else {
      column(j).addTo(direction, changes[k]);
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

double DenseDesign::Pass::visitAmongThin(int j) {
  const double factor = std::exchange(pending_, 0) / design_.norms_[last_];
  const StoredColumn last = design_.column(std::exchange(last_, j));
  const std::span<const float> weights = design_.narrowWeights_;
  for (std::size_t k = 0; factor != 0 && k < last.values.size(); ++k) {
    const int row = last.row(k);
    residual_[row] += static_cast<float>(factor * last.values[k] * (weights.empty() ? 1 : weights[row]));
  }
  const StoredColumn next = design_.column(j);
  double product = 0;
  for (std::size_t k = 0; k < next.values.size(); ++k) product += next.values[k] * residual_[next.row(k)];
  return product;
}

double DenseDesign::Pass::visit(int j) {
  if (design_.isThin(j) || design_.isThin(last_)) return visitAmongThin(j);
  const std::span part(residual_.data(), padded(std::max(design_.lengths_[last_], design_.lengths_[j])));
  const float* last = design_.unit(last_);
  const float* next = design_.unit(j);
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
