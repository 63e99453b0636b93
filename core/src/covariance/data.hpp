#pragma once

#include <string>
#include <vector>

#include "data/standardize.hpp"
#include "farrier/covariance.hpp"

namespace farrier {

/// Every method works on standardised columns, so that none depends on their units.
struct CovarianceData {
  explicit CovarianceData(const CovarianceOptions& options);

  Matrix correlation() const;

  std::vector<std::string> names;
  Matrix scaled;
  Standardization scaling;
};

}  // namespace farrier
