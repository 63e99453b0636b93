#include "covariance/filled_cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "covariance/gappy_rows.hpp"
#include "data/columns.hpp"
#include "numerics/special.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

constexpr int fewestRowsTogether = 4;

}  // namespace

FilledCells filledCells(const CovarianceData& data, const GapMoments& gaps, double level) {
  const double reach = normalQuantile((1 + level) / 2);
  FilledCells cells;
  for (int i = 0; i < data.scaled.rows; ++i) {
    for (const int j : gapsOf(rowOf(data.scaled, i))) {
      const std::size_t gap = cells.row.size();
      const double mean = data.scaling.center[j] + data.scaling.scale[j] * gaps.mean[gap];
      const double se = data.scaling.scale[j] * std::sqrt(gaps.variance[gap]);
      cells.row.push_back(i);
      cells.column.push_back(j);
      cells.mean.push_back(mean);
      cells.se.push_back(se);
      cells.lower.push_back(mean - reach * se);
      cells.upper.push_back(mean + reach * se);
    }
  }
  return cells;
}

void warnOfEmptyRows(const Matrix& x, std::vector<Warning>& warnings) {
  int empty = 0;
  for (int i = 0; i < x.rows; ++i) empty += gapsOf(rowOf(x, i)).size() == x.columns ? 1 : 0;
  if (empty == 0) return;
  warnings.push_back(
      {"nothing-observed", phrase(empty == 1 ? "{} row has no values to go on, and got the columns' means."
                                             : "{} rows have no values to go on, and got the columns' means.",
                                  empty)});
}

void warnOfGaps(const CovarianceData& data, std::vector<Warning>& warnings) {
  warnOfEmptyRows(data.scaled, warnings);
  int pairs = 0;
  std::array<int, 2> example{};
  for (int j = 0; j < data.scaled.columns; ++j) {
    const std::vector<int> rows = data.observedRows(j);
    for (int k = 0; k < j; ++k) {
      const auto together =
          std::ranges::count_if(rows, [&](int i) { return !std::isnan(data.scaled(i, k)); });
      if (together < fewestRowsTogether && pairs++ == 0) example = {k, j};
    }
  }
  if (pairs == 0) return;
  warnings.push_back(
      {"seldom-together",
       phrase("{} are observed together in fewer than {} rows, so the data say next to nothing "
              "of how they are related. That is so for {} of the pairs of columns. Values "
              "filled into one from the other are guesses.",
              listNames(example, data.names), fewestRowsTogether, pairs)});
}

}  // namespace farrier
