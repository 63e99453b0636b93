#include "genome/panel_noise.hpp"

#include <algorithm>

#include "numerics/eigen.hpp"
#include "numerics/scalar.hpp"

namespace farrier::genome {

std::vector<StrongSignal> strongSignals(const Eigen::MatrixXf& gram, std::span<const double> xty,
                                        double panelSize, double taper) {
  constexpr int mostSignals = 200;
  constexpr double leastSquaredZ = 16;
  // What is left of a variant that those chosen nearly determine is mostly the panel's error.
  constexpr float leastShareLeft = 0.1F;
  Eigen::ArrayXf residual = view(xty).cast<float>();
  Eigen::ArrayXf left = gram.diagonal();
  const Eigen::ArrayXf leastLeft = leastShareLeft * left;
  std::vector<Eigen::ArrayXf> factors;
  std::vector<StrongSignal> signals;
  while (signals.size() < mostSignals) {
    int best = 0;
    const double gain = (left > leastLeft).select(residual.square() / left, 0).eval().maxCoeff(&best);
    if (!(gain > leastSquaredZ * noiseVariance(signals, panelSize, taper))) break;
    signals.push_back({best, gain});
    Eigen::ArrayXf factor = gram.col(best);
    for (const Eigen::ArrayXf& earlier : factors) factor -= earlier[best] * earlier;
    const float root = std::sqrt(left[best]);
    factor /= root;
    residual -= residual[best] / root * factor;
    left -= factor.square();
    factors.push_back(std::move(factor));
  }
  return signals;
}

double noiseVariance(const std::vector<StrongSignal>& signals, double panelSize, double taper) {
  double most = 0;
  for (const StrongSignal& here : signals) {
    double nearby = 0;
    for (const StrongSignal& other : signals)
      nearby +=
          other.explained * (taper > 0 ? std::exp(-2 * square((here.variant - other.variant) / taper)) : 1);
    most = std::max(most, nearby);
  }
  return 1 + most / panelSize;
}

}  // namespace farrier::genome
