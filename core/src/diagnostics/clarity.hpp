#pragma once

#include <cmath>

#include "farrier/regression.hpp"

namespace farrier {

/// An interval excludes 0 when the false sign rate is below its tail. The square root of a small share of
/// `ess` draws has a Monte Carlo error of 1 / (2 sqrt(ess)), and within two of those the answer is open.
inline Clarity clarityOf(double falseSignRate, double ess, double level) {
  const double margin = std::sqrt((1 - level) / 2) - std::sqrt(falseSignRate);
  if (std::abs(margin) * std::sqrt(ess) < 1) return Clarity::borderline;
  return margin > 0 ? Clarity::clear : Clarity::unclear;
}

}  // namespace farrier
