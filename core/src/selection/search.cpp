#include "selection/search.hpp"

#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

ColumnSearch::ColumnSearch(const Matrix& x, std::vector<double> weights)
    : x_(x), weights_(std::move(weights)) {
  for (int j = 0; j < x.columns; ++j) information_.push_back(dot(columnOf(x, j), columnOf(x, j), weights_));
  unexplained_ = information_;
  take(std::vector<double>(x.rows, 1));
}

void ColumnSearch::take(Values column) {
  std::vector<double> fresh(column.begin(), column.end());
  for (const std::vector<double>& earlier : basis_) addScaled(earlier, -dot(earlier, fresh, weights_), fresh);
  const double length = std::sqrt(dot(fresh, fresh, weights_));
  for (double& value : fresh) value /= length;
  for (int j = 0; j < x_.columns; ++j) unexplained_[j] -= square(dot(columnOf(x_, j), fresh, weights_));
  basis_.push_back(std::move(fresh));
}

std::vector<double> ColumnSearch::gains(Values residual) const {
  std::vector<double> gains(x_.columns);
  for (int j = 0; j < x_.columns; ++j) {
    if (!isNew(j)) gains[j] = -1;
    for (std::size_t first = 0; first < residual.size() && isNew(j); first += x_.rows)
      gains[j] += square(dot(columnOf(x_, j), residual.subspan(first))) / unexplained_[j];
  }
  return gains;
}

}  // namespace farrier
