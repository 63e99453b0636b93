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

int ColumnSearch::best(Values residual) const {
  int found = -1;
  double greatest = -1;
  for (int j = 0; j < x_.columns; ++j) {
    if (!isNew(j)) continue;
    double gain = 0;
    for (std::size_t first = 0; first < residual.size(); first += x_.rows)
      gain += square(dot(columnOf(x_, j), residual.subspan(first))) / unexplained_[j];
    if (gain > greatest) found = j;
    greatest = std::max(greatest, gain);
  }
  return found;
}

}  // namespace farrier
