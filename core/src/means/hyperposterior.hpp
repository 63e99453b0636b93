#pragma once

#include <array>
#include <vector>

#include "means/axes.hpp"
#include "numerics/distribution.hpp"

namespace farrier::means {

struct WeightedHyperparameters {
  Hyperparameters at;
  double probability;
};

/// The posterior of the hyperparameters, by nested adaptive trapezoid rules. Each inner integral finds its
/// own mass, so a curved ridge, such as the one toward sigma = 0, is followed wherever it leads.
class Hyperposterior {
 public:
  /// From the outermost. Sparsity is first, as each value of it needs a table of its own.
  enum Parameter { sparsity, logTau, logSigma, parameterCount };

  Hyperposterior(MarginalModel& model, const Axis& tau);

  double logEvidence() const { return root_.logValue; }
  bool isFixed(Parameter parameter) const { return axes_[parameter].isFixed(); }
  /// The nodes that matter, with probabilities that sum to 1.
  std::vector<WeightedHyperparameters> points() const;
  /// For a parameter that is not fixed.
  Distribution marginal(Parameter parameter) const;

 private:
  /// A node on one axis. Its value includes the prior of x and the integral over all the inner axes.
  struct Node {
    double x = 0;
    double logValue = 0;
    std::vector<Node> inner;
    double innerStep = 1;
  };

  Node integrate(MarginalModel& model, int axis, Hyperparameters at) const;
  void collect(const Node& node, int axis, WeightedHyperparameters point,
               std::vector<WeightedHyperparameters>& points) const;
  Distribution marginalWithin(const Node& node, int axis, int wanted) const;

  std::array<Axis, parameterCount> axes_;
  Node root_;
};

}  // namespace farrier::means
