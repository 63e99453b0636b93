#pragma once

#include <Eigen/Core>
#include <span>
#include <string>
#include <vector>

#include "averaging/zellner_siow.hpp"
#include "data/standardize.hpp"
#include "farrier/model_average.hpp"

namespace farrier::averaging {

/// The data and the priors: what every model is judged by.
class ModelSpace {
 public:
  /// Takes x apart from the other options, so that it can be moved in.
  ModelSpace(Matrix x, const ModelAverageOptions& options);

  int columns() const { return data.columns - 1; }
  /// The index of y among the columns of `data`.
  int outcome() const { return data.columns - 1; }
  int largestSize() const { return static_cast<int>(logSizePrior.size()) - 1; }
  /// The correlations of one column with all of `data`. The reference lasts until the next call.
  const Eigen::VectorXd& correlations(int column) const;

  std::vector<std::string> names;
  /// x and then y, standardised.
  Matrix data;
  Standardization standardization;
  /// The columns in every model, and those to choose from. A constant column is in neither.
  std::vector<int> forced;
  std::vector<int> candidates;
  /// The log prior probability of one model of each size.
  std::vector<double> logSizePrior;
  ZellnerSiow prior{0, 0};

 private:
  mutable std::vector<Eigen::VectorXd> cache_;
  mutable double cachedValues_ = 0;
};

}  // namespace farrier::averaging
