#pragma once

#include <span>
#include <string>
#include <vector>

#include "covariance/tasks.hpp"
#include "data/standardize.hpp"

namespace farrier {

/// With fewer, a variance has no posterior mean.
inline constexpr int fewestRows = 4;

/// Every method works on standardised columns, so that none depends on their units. A column with gaps is
/// standardised by its observed values, and keeps its NaN.
struct CovarianceData {
  explicit CovarianceData(const CovarianceOptions& options);

  /// Only without gaps.
  Matrix correlation() const;
  std::vector<int> observedRows(int column) const;
  /// The rows in which two columns are both observed, on average over the pairs.
  int rowsPerPair() const;

  std::vector<std::string> names;
  Matrix scaled;
  Standardization scaling;
  bool hasGaps = false;
};

/// Multiplies row and column j by factors[j].
Matrix rescaled(Matrix matrix, std::span<const double> factors);

/// Scales to a unit diagonal, and multiplies the other entries by `sign`.
Matrix normalized(const Matrix& matrix, double sign);

}  // namespace farrier
