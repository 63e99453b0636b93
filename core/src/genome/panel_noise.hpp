#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

// With correlations R from a panel of m people, the error in the mean of z has a covariance of about
// (b'Rb / m) R. It lies along R, where no mismatch can be seen, and it grows with the signal.

namespace farrier::genome {

struct StrongSignal {
  int variant;
  /// What it adds to b'Rb.
  double explained;
};

/// By forward selection, for as long as the next stands clear of the noise that those before it imply.
std::vector<StrongSignal> strongSignals(const Eigen::MatrixXf& gram, std::span<const double> xty,
                                        double panelSize, double taper);

/// sigma^2 = 1 + b'Rb / m. A taper keeps each signal's error near it, and this is then the most anywhere.
double noiseVariance(const std::vector<StrongSignal>& signals, double panelSize, double taper);

}  // namespace farrier::genome
