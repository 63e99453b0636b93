#pragma once

#include <Eigen/Core>
#include <array>
#include <optional>
#include <span>

namespace farrier::genome {

/// Multiplies the correlation of variants d apart by (1 - shrinkage) exp(-(d / taper)^2). Both factors are
/// correlation functions, so the result is a correlation matrix too. A taper of 0 stands for none.
Eigen::MatrixXf shrunk(const Eigen::MatrixXf& correlations, double shrinkage, double taper);

/// Of z ~ N(0, shrunk correlations). Where they are not positive definite, `log` is minus infinity.
struct ScoreLikelihood {
  /// Of z under the inverse of the matrix.
  double squares;
  double log;
};

ScoreLikelihood likelihoodOf(const Eigen::MatrixXf& correlations, std::span<const double> z, double shrinkage,
                             double taper);

/// The likelihood of z ~ N(0, shrunk correlations), at one taper, as a function of the shrinkage.
class ShrinkageSearch {
 public:
  /// `correlations` and `z` must outlive it. It climbs from `guess`.
  ShrinkageSearch(const Eigen::MatrixXf& correlations, std::span<const double> z, double taper, double guess);

  /// The peak, or 0 if nothing speaks for any shrinkage.
  double estimate();
  double logLikelihood() { return at(best_).log; }
  /// At the least shrinkage that it tries from this one up.
  ScoreLikelihood near(double shrinkage) { return at(placeOf(shrinkage)); }
  /// Rounding and missing genotypes leave small negative eigenvalues. This says that one is too large for
  /// that.
  bool isIndefinite();

 private:
  /// The least is as near 0 as single precision can factor, and stands for it.
  static constexpr std::array shrinkages{1e-4, 1e-3, 5e-3, 0.02, 0.05, 0.1, 0.2, 0.35, 0.55, 0.75, 0.9, 0.97};

  static int placeOf(double shrinkage);
  ScoreLikelihood at(int k);

  const Eigen::MatrixXf& correlations_;
  std::span<const double> z_;
  double taper_;
  int best_;
  std::array<std::optional<ScoreLikelihood>, shrinkages.size()> known_;
};

}  // namespace farrier::genome
