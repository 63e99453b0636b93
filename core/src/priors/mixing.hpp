#pragma once

#include <cmath>
#include <optional>
#include <span>

#include "numerics/random.hpp"
#include "numerics/scalar.hpp"

namespace farrier {

/// A point mass. At u = 0, `logU` is minus infinity.
struct Atom {
  double logU;
  double mass;
};

/// The one definition of a prior: the law of u in theta | u ~ N(0, sigma^2 tau^2 u), as an optional atom
/// plus a continuous part. It speaks of log u, because u itself underflows under a small gamma shape.
class Mixing {
 public:
  virtual ~Mixing() = default;

  /// The log density of log u under the continuous part, which integrates to 1 less the atom's mass.
  virtual double logDensity(double logU) const = 0;
  /// The same density, not logged, at a positive u. Overridden where it needs no logarithm.
  virtual double density(double u) const { return std::exp(logDensity(std::log(u))); }
  /// P(log u <= logU), the atom included.
  virtual double cdf(double logU) const = 0;
  /// A draw of log u, the atom included.
  virtual double drawLog(Random& random) const = 0;
  /// A draw of u, which may underflow to 0. Overridden where it is cheaper than a draw of log u.
  virtual double draw(Random& random) const { return std::exp(drawLog(random)); }
  virtual std::optional<Atom> atom() const { return std::nullopt; }

  // The samplers' inner loops. They follow from the above, and are overridden only for speed.

  /// A draw of u, given that it exceeds `bound`, which must not be very unlikely.
  virtual double drawAbove(Random& random, double bound) const;
  /// The sum of the log densities of the roots of these positive u, less a constant for each.
  virtual double logDensityOfRoots(std::span<const double> scales) const;
  /// The density of a squared half-Cauchy variable whose median is `median`, over this one, at a positive u.
  virtual double halfCauchyRatio(double u, double median) const;
};

}  // namespace farrier
