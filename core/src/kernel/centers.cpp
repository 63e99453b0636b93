#include "kernel/centers.hpp"

#include <algorithm>

#include "jobs/watch.hpp"
#include "numerics/scalar.hpp"

namespace farrier {

double squaredDistance(const Matrix& x, int row, int otherRow) {
  double sum = 0;
  for (int j = 0; j < x.columns; ++j) sum += square(x(row, j) - x(otherRow, j));
  return sum;
}

std::vector<int> chooseCenters(const Matrix& x, int most, double reach) {
  std::vector<int> centers;
  std::vector<double> gap(x.rows, infinity);
  for (int next = 0; gap[next] > square(reach) && centers.size() < most;) {
    centers.push_back(next);
    checkpoint();
    for (int i = 0; i < x.rows; ++i) gap[i] = std::min(gap[i], squaredDistance(x, i, next));
    next = static_cast<int>(std::ranges::max_element(gap) - gap.begin());
  }
  std::ranges::sort(centers);
  return centers;
}

}  // namespace farrier
