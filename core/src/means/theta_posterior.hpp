#pragma once

#include <array>
#include <vector>

#include "means/kernel.hpp"

namespace farrier::means {

/// The summaries of one mean whose observation is not negative, as an array so that they interpolate
/// together. The posterior mean is y times `keep`, or y less y times `kappa`.
struct RowSummary {
  enum Part { keep, kappa, sd, median, lower, upper, lfsr, inclusion, parts };

  /// The summary for -y.
  RowSummary mirrored() const;
  double mean(double y) const { return values[kappa] < 0.5 ? y - y * values[kappa] : y * values[keep]; }

  std::array<double, parts> values{};
};

/// The posterior of one theta: a mixture of normals, with some mass at or near 0.
class ThetaPosterior {
 public:
  explicit ThetaPosterior(double level);

  /// Starts again, for an observation y >= 0.
  void reset(double y);
  /// Adds the posterior at one noise level, with that level's probability.
  void add(const ScalePosterior& scale, double probability, double noise);
  RowSummary summarize();

 private:
  struct Part {
    Shrinkage shrinkage;
    double noise;
  };

  struct Normal {
    double weight;
    double mean;
    double precision;
  };

  /// The x > 0 with P(sign theta > x) = mass, starting from `guess`.
  double solveTail(double sign, double mass, double guess, double sd) const;
  double quantile(double below, double above, double guess, double sd) const;

  double tail_;
  double normalScore_;
  double y_ = 0;
  double nearZero_ = 0;
  double atZero_ = 0;
  double negative_ = 0;
  double positive_ = 0;
  std::vector<Part> parts_;
  std::vector<Normal> normals_;
};

}  // namespace farrier::means
