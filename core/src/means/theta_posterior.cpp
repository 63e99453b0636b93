#include "means/theta_posterior.hpp"

#include "numerics/normal_tail.hpp"
#include "numerics/special.hpp"

namespace farrier::means {

RowSummary RowSummary::mirrored() const {
  RowSummary mirror = *this;
  // Subtracting from 0 leaves an exact 0 without a sign.
  mirror.values[median] = 0 - values[median];
  mirror.values[lower] = 0 - values[upper];
  mirror.values[upper] = 0 - values[lower];
  return mirror;
}

ThetaPosterior::ThetaPosterior(double level) : tail_((1 - level) / 2), normalScore_(-normalQuantile(tail_)) {}

void ThetaPosterior::reset(double y) {
  y_ = y;
  nearZero_ = atZero_ = 0;
  parts_.clear();
}

void ThetaPosterior::add(const ScalePosterior& scale, double probability, double noise) {
  nearZero_ += probability * scale.nearZero;
  atZero_ += probability * scale.atZero;
  for (const auto& [weight, keep, kappa] : scale.nodes)
    parts_.push_back({{probability * weight, keep, kappa}, noise});
}

double ThetaPosterior::solveTail(double sign, double mass, double guess, double sd) const {
  double low = infinity;
  double high = 0;
  for (const Normal& normal : normals_) {
    low = std::min(low, 1e-9 / normal.precision);
    high = std::max(high, normal.mean + 8 / normal.precision);
  }
  const NormalTail& normalTail = NormalTail::table();
  double x = guess > low && guess < high ? guess : std::clamp(sd / 8, low, high);
  // The components' scales span many decades, so this is Newton's method on log mass against log x, where a
  // power-law tail is a straight line, with geometric bisection as its safeguard.
  for (int iteration = 0; iteration < 200; ++iteration) {
    double beyond = 0;
    double density = 0;
    for (const auto& [weight, mean, precision] : normals_) {
      const NormalTail::Value value = normalTail((x - sign * mean) * precision);
      beyond += weight * value.beyond;
      density += weight * precision * value.density;
    }
    (beyond > mass ? low : high) = x;
    const double step = std::log(beyond / mass) * beyond / (density * x);
    // Close to 0 the mass is linear in x, and a step in log x would only creep toward it.
    const double next = x * (step < 0 && step > -1 ? 1 + step : std::exp(step));
    if (std::abs(next - x) <= 1e-4 * std::min(x, sd)) return next;
    x = next > low && next < high ? next : std::sqrt(low * high);
    if (high - low <= 1e-15 * high) break;
  }
  return x;
}

/// The quantile that has the masses `below` and `above` on its two sides.
double ThetaPosterior::quantile(double below, double above, double guess, double sd) const {
  // The margin keeps rounding from moving the median of y = 0 off 0.
  constexpr double margin = 1 + 1e-9;
  if (negative_ > below * margin) return -solveTail(-1, below, -guess, sd);
  if (positive_ > above * margin) return solveTail(1, above, guess, sd);
  return 0;
}

RowSummary ThetaPosterior::summarize() {
  const double zero = nearZero_ + atZero_;
  double keep = 0;
  double kappa = zero;
  double included = nearZero_;
  for (const auto& [part, noise] : parts_) {
    keep += part.weight * part.keep;
    kappa += part.weight * part.kappa;
    included += part.weight;
  }

  // The law of total variance, with deviations taken in whichever of keep and kappa is the smaller.
  double variance = zero * square(y_ * keep);
  const NormalTail& normalTail = NormalTail::table();
  negative_ = positive_ = 0;
  normals_.clear();
  for (const auto& [part, noise] : parts_) {
    const double deviation = keep < 0.5 ? part.keep - keep : part.kappa - kappa;
    variance += part.weight * (part.keep * square(noise) + square(y_ * deviation));
    if (part.weight < 1e-10 * tail_) continue;
    const Normal normal{part.weight, y_ * part.keep, 1 / (noise * std::sqrt(part.keep))};
    const double wrongSign = normalTail(normal.mean * normal.precision).beyond;
    negative_ += part.weight * wrongSign;
    positive_ += part.weight * (1 - wrongSign);
    normals_.push_back(normal);
  }

  const double sd = std::sqrt(variance);
  const double mean = y_ * keep;
  return {{keep, kappa, sd, quantile(0.5, 0.5, mean, sd),
           quantile(tail_, 1 - tail_, mean - normalScore_ * sd, sd),
           quantile(1 - tail_, tail_, mean + normalScore_ * sd, sd), negative_ + nearZero_ / 2 + atZero_,
           included}};
}

}  // namespace farrier::means
