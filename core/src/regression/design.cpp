#include "regression/design.hpp"

#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr int mostCachedColumns = 1000;

std::size_t padded(int length) { return static_cast<std::size_t>(length + floatBlock - 1) & -floatBlock; }

}  // namespace

Design::Design(const Matrix& x)
    : x_(&x),
      lengths_(x.columns, x.rows),
      squaredNorms_(x.columns),
      norms_(x.columns),
      stride_(padded(x.rows)) {
  units_.resize(stride_ * x.columns);
  for (int j = 0; j < x.columns; ++j) {
    while (lengths_[j] > 1 && x(lengths_[j] - 1, j) == 0) --lengths_[j];
    describeColumn(j);
  }
  if (x.columns <= mostCachedColumns) {
    crosses_ = Matrix::zeros(x.columns, x.columns);
    std::ranges::fill(crosses_.values, notANumber);
  }
}

void Design::describeColumn(int j) {
  squaredNorms_[j] = dot(column(j), column(j));
  norms_[j] = std::sqrt(squaredNorms_[j]);
  narrow(column(j), 1 / norms_[j], std::span(units_).subspan(j * stride_));
}

void Design::weigh(std::span<const double> rootWeights) {
  if (weighted_.values.empty()) {
    weighted_ = *x_;
    crosses_ = {};
  }
  for (int j = 0; j < x_->columns; ++j) {
    multiply(columnOf(*x_, j), rootWeights, columnOf(weighted_, j));
    describeColumn(j);
  }
}

double Design::cross(int j, int k) {
  if (j == k) return squaredNorms_[j];
  if (lengths_[j] > lengths_[k]) std::swap(j, k);
  if (!remembersCrosses()) return dot(column(j), column(k));
  if (std::isnan(crosses_(j, k))) crosses_(j, k) = dot(column(j), column(k));
  return crosses_(j, k);
}

double Design::cosine(int j, int k) const {
  const std::span units(units_);
  return dot(units.subspan(j * stride_, stride_), units.subspan(k * stride_, stride_));
}

SweepPass::SweepPass(const Design& design, std::span<const double> residual)
    : design_(design), residual_(design.stride_) {
  narrow(residual, 1, residual_);
}

double SweepPass::visit(int j) {
  const std::size_t length = padded(std::max(design_.lengths_[last_], design_.lengths_[j]));
  const float* units = design_.units_.data();
  const float product = addScaledThenDot({residual_.data(), length}, pending_,
                                         units + last_ * design_.stride_, units + j * design_.stride_);
  last_ = j;
  pending_ = 0;
  return product * design_.norms_[j];
}

void SweepPass::finish(std::span<double> residual) {
  visit(last_);
  std::copy_n(residual_.begin(), residual.size(), residual.begin());
}

}  // namespace farrier
