#include "kernel/bandwidth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "jobs/watch.hpp"
#include "kernel/centers.hpp"
#include "kernel/evidence.hpp"
#include "model/kernel_basis.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

/// With more rows than this many for each centre, the search looks at a sample of them.
constexpr int rowsPerCenter = 10;
constexpr int mostCommonWidths = 40;
/// With more columns, all keep a common bandwidth.
constexpr int mostSeparateColumns = 30;
/// In log likelihood: what a column must gain to leave the bandwidth that it has.
constexpr double leastWidthGain = 0.5;

/// The typical distance from a centre to the nearest other.
double spacing(const Matrix& x, std::span<const int> centers) {
  std::vector<double> nearest(centers.size(), infinity);
  for (int i = 0; i < centers.size(); ++i) {
    for (const int other : centers) {
      if (other != centers[i]) nearest[i] = std::min(nearest[i], squaredDistance(x, centers[i], other));
    }
  }
  return std::sqrt(medianOf(nearest));
}

/// Drawn at random, since every kth row of a periodic series could miss its cycle.
std::vector<int> sampleRows(int rows, int most) {
  Random random(0);
  std::vector<int> chosen;
  for (int i = 0; i < rows; ++i) {
    if (random.index(rows - i) < most - static_cast<int>(chosen.size())) chosen.push_back(i);
  }
  return chosen;
}

class WidthSearch {
 public:
  WidthSearch(const Matrix& x, std::span<const double> y, std::span<const int> centers)
      : centers_(selectRows(x, centers)) {
    const std::vector<int> rows = sampleRows(x.rows, std::max<int>(rowsPerCenter * centers.size(), 2000));
    x_ = selectRows(x, rows);
    y_ = selectEntries(y, rows);
  }

  /// Keeps `widths` if their evidence exceeds the best so far by more than `margin`.
  bool consider(const std::vector<double>& widths, double margin = 0) {
    checkpoint();
    const double evidence = bestRidge(project(kernelColumns({centers_, widths}, x_), y_)).evidence;
    if (evidence <= evidence_ + margin) return false;
    evidence_ = evidence;
    best_ = widths;
    return true;
  }

  /// Multiplies the widths of columns `first` to `last` by `factor`, or else divides them, while that gains.
  void stretch(int first, int last, double factor, double margin) {
    for (const double step : {factor, 1 / factor}) {
      const auto stretched = [&] {
        std::vector<double> widths = best_;
        for (int j = first; j <= last; ++j) widths[j] *= step;
        return widths;
      };
      int steps = 0;
      while (steps < 4 && consider(stretched(), margin)) ++steps;
      if (steps > 0) return;
    }
  }

  WeighedWidths best() const { return {best_, evidence_}; }

 private:
  Matrix centers_;
  Matrix x_;
  std::vector<double> y_;
  std::vector<double> best_;
  double evidence_ = -infinity;
};

}  // namespace

double medianBandwidth(const Matrix& x, std::span<const int> centers) {
  std::vector<double> squares;
  for (int i = 0; i < centers.size(); ++i) {
    for (int k = 0; k < i; ++k) squares.push_back(squaredDistance(x, centers[i], centers[k]));
  }
  return std::sqrt(medianOf(squares) / 2);
}

// The evidence can have several peaks, so a common width is scanned from end to end before any is refined.
WeighedWidths evidenceBandwidth(const Matrix& x, std::span<const double> y, std::span<const int> centers) {
  WidthSearch search(x, y, centers);
  const double widest = 3 * std::sqrt(x.columns);
  const double narrowest = std::clamp(spacing(x, centers) / 2, 1e-12, widest / 4);
  const double ratio = std::max(std::numbers::sqrt2, std::pow(widest / narrowest, 1.0 / mostCommonWidths));
  for (double width = widest; width >= narrowest; width /= ratio) {
    search.consider(std::vector(x.columns, width));
  }
  const int last = x.columns - 1;
  if (x.columns > 1 && x.columns <= mostSeparateColumns) {
    for (const double factor : {2.0, 2.0, std::numbers::sqrt2}) {
      for (int j = 0; j <= last; ++j) search.stretch(j, j, factor, leastWidthGain);
      search.stretch(0, last, std::numbers::sqrt2, leastWidthGain);
    }
  }
  search.stretch(0, last, std::pow(ratio, 0.25), 0.01);
  return search.best();
}

}  // namespace farrier
