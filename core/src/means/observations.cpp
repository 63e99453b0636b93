#include "means/observations.hpp"

#include <algorithm>

#include "means/checks.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/special.hpp"
#include "support/checks.hpp"

namespace farrier::means {
namespace {

constexpr int mostMeans = 10'000'000;
constexpr double widestNoiseRatio = 1e12;

[[noreturn]] void refuseImproper(const std::string& cause) {
  throw Error(
      "improper-posterior",
      phrase("The noise level cannot be estimated, because {}. Give the standard error as `se`.", cause));
}

}  // namespace

Observations::Observations(const Matrix& y, const StandardErrors& se) : y_(y) {
  if (y.rows > mostMeans) refuse("y", "at most " + show(mostMeans) + " rows", show(y.rows), "too-large");
  if (y.columns == 1 && y.rows == std::ssize(y.values)) {
    requireData("y", y.values);
  } else {
    requireData("y", y);
  }
  if (const double* common = se ? std::get_if<double>(&*se) : nullptr) {
    requireNoise("se", *common);
    knownSigma_ = *common;
  } else if (se) {
    readStandardErrors(std::get<std::vector<double>>(*se));
  }
  logReplicates_ = std::log(replicates());
  averaging_ = 1 / std::sqrt(replicates());
  if (replicates() == 1) return;
  for (int i = 0; i < size(); ++i) {
    // Summing differences from the first replicate keeps the average of equal ones exact.
    double sum = 0;
    for (int j = 0; j < replicates(); ++j) sum += y(i, j) - y(i, 0);
    averages_.push_back(y(i, 0) + sum / replicates());
    const double scale = averaging_ / relativeNoise(i);
    for (int j = 0; j < replicates(); ++j) withinSquares_ += square(scale * (y(i, j) - averages_[i]));
  }
}

void Observations::readStandardErrors(const std::vector<double>& se) {
  if (std::ssize(se) != size()) {
    refuse("se", "one number, or one for each of the " + show(size()) + " rows of y",
           "a list of " + std::to_string(se.size()), "invalid-data");
  }
  for (std::size_t i = 0; i < se.size(); ++i) {
    if (se[i] >= 1e-100 && se[i] <= 1e100) continue;
    refuseThat("se[" + std::to_string(i) + "]", "a finite number greater than 0 (from 1e-100 to 1e100)",
               show(se[i]));
  }
  const auto [smallest, largest] = std::ranges::minmax(se);
  if (largest > widestNoiseRatio * smallest) {
    refuse("se", "within a factor of 1e12 of each other (check their units)",
           show(smallest) + " and " + show(largest), "invalid-data");
  }
  se_ = se;
  knownSigma_ = medianOf(se);
  if (smallest == largest) return;
  offsets_.reserve(se.size());
  for (const double value : se) offsetSum_ += offsets_.emplace_back(2 * std::log(value / *knownSigma_));
}

std::optional<double> Observations::directSigma() const {
  if (knownSigma_ || replicates() == 1) return knownSigma_;
  return std::sqrt(withinSquares_ / size() / (replicates() - 1));
}

std::variant<double, NoiseSource> Observations::noiseSource() const {
  if (!knownSigma_) return NoiseSource::estimated;
  if (!se_.empty()) return NoiseSource::perRow;
  return *knownSigma_;
}

double Observations::logRemainder(double logSigma) const {
  const double n = size();
  const double k = replicates();
  const double within = withinSquares_ > 0 ? square(std::sqrt(withinSquares_) * std::exp(-logSigma)) : 0;
  return -k * (n * logSigma + offsetSum_ / 2) - (n * (k - 1) * logTwoPi + within) / 2;
}

double Observations::rootSumOfSquares(double center) const {
  double root = std::sqrt(withinSquares_);
  for (int i = 0; i < size(); ++i) root = std::hypot(root, (averages()[i] - center) / relativeNoise(i));
  return root;
}

double Observations::logEvidenceOfNone(double center) const {
  const double count = static_cast<double>(size()) * replicates();
  const double root = rootSumOfSquares(center);
  const double constant = -(count * logTwoPi + replicates() * offsetSum_) / 2;
  if (knownSigma_) return constant - count * std::log(*knownSigma_) - square(root / *knownSigma_) / 2;
  // The integral of that over log sigma.
  return constant + logGamma(count / 2) + (count / 2 - 1) * std::numbers::ln2 - count * std::log(root);
}

double Observations::logBayesFactorOfOne(double center) const {
  constexpr double variance = 16;
  const double unit = knownSigma_ ? *knownSigma_ : rootSumOfSquares(center);
  double logTotal = -infinity;
  for (int i = 0; i < size(); ++i) {
    // What the effect takes off the sum of squares: over sigma^2 if that is known, and else as a share.
    const double saved =
        square((averages()[i] - center) / relativeNoise(i) / unit) * variance / (1 + variance);
    logTotal = logSum(logTotal, knownSigma_ ? saved / 2 : -0.5 * size() * replicates() * std::log1p(-saved));
  }
  return logTotal - std::log(size()) - std::log1p(variance) / 2;
}

void Observations::requireFittable(double center, const ProfiledMixing& prior) const {
  if (!knownSigma_ && replicates() > 1 && withinSquares_ == 0)
    refuseImproper("the replicates in every row are equal");
  // With m observations the posterior of sigma falls as sigma^-(m + 1), and the variance of theta needs m
  // > 2.
  if (!knownSigma_ && y_.values.size() < 3) {
    refuse("y", phrase("at least 3 values when `se` is left out"), std::to_string(y_.values.size()),
           "invalid-data");
  }
  std::vector<double> distances;
  if (!directSigma()) {
    for (const double y : averages()) {
      if (y != center) distances.push_back(std::abs(y - center));
    }
    // As sigma falls to 0, each exact zero multiplies the likelihood by 1 / sigma, and each other value
    // divides it by no more than the prior's tail does. If theta's own density has a pole stronger than a
    // logarithm, it diverges as well along the ridge where sigma * tau is held.
    const double others = static_cast<double>(distances.size());
    const double zeros = size() - others;
    const bool strongPole = prior.hasAtomAtZero() || prior.spikePower < 0.495;
    if (zeros > 0 && (strongPole || zeros >= (prior.tailPower < 0.495 ? 2 * prior.tailPower : 1) * others)) {
      refuseImproper(show(zeros) + " of the " + show(size()) + " values of y " + (zeros == 1 ? "is" : "are") +
                     " exactly " + show(center) + ", which makes the posterior improper under this prior");
    }
  }
  const double sigma = directSigma() ? *directSigma() : medianOf(std::move(distances));
  if (sigma < 1e-100)
    refuse("y", "at least 1e-100 in typical size (change its units)", show(sigma), "invalid-data");
  for (int i = 0; i < size(); ++i)
    requireWithinReach(i, std::abs(averages()[i] - center) / (sigma * relativeNoise(i)));
}

}  // namespace farrier::means
