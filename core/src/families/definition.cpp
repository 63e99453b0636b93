#include "families/definition.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace farrier {

Noise NoiseDraws::at(int draw) const {
  Noise noise{sigma.empty() ? 1 : sigma[draw], df.value_or(0)};
  for (int k = 0; k < own.columns; ++k) noise.own.push_back(own(draw, k));
  return noise;
}

double FamilyDefinition::information(const Outcome& outcome) const {
  const NullFit null = nullFit(outcome);
  std::vector<double> eta;
  for (const double intercept : null.intercepts) {
    for (int i = 0; i < outcome.rows(); ++i) eta.push_back(intercept + outcome.offsetAt(i));
  }
  std::vector<double> score(eta.size());
  std::vector<double> curvature(eta.size());
  likelihood(outcome)->expand(eta, null.own, score, curvature);
  const double sum = std::accumulate(curvature.begin(), curvature.end(), 0.0);
  return std::max(sum / static_cast<double>(null.intercepts.size()), 0.1);
}

LatentRow FamilyDefinition::drawLatent(const Outcome& /*outcome*/, int /*row*/, double /*eta*/,
                                       double /*error*/, Random& /*random*/) const {
  throw std::logic_error("this family has no latent weights");
}

LogDensities FamilyDefinition::logDensities(const Outcome& outcome) const {
  std::vector<double> constants(outcome.rows());
  for (int i = 0; i < outcome.rows(); ++i)
    constants[i] = logConstant(outcome.y[i], {.df = outcome.noiseDf, .trials = outcome.trialsAt(i)});
  return [this, &outcome, constants](Values eta, Noise noise) {
    std::vector<double> logs = constants;
    std::vector<double> ofRow(eta.size() / logs.size());
    for (int i = 0; i < outcome.rows(); ++i) {
      for (std::size_t k = 0; k < ofRow.size(); ++k) ofRow[k] = eta[k * logs.size() + i];
      noise.trials = outcome.trialsAt(i);
      logs[i] += logDensity(outcome.y[i], ofRow, noise);
    }
    return logs;
  };
}

double FamilyDefinition::logDensity(double y, Values eta, const Noise& noise) const {
  return std::log(std::max(probabilities(eta, noise.own).at(static_cast<std::size_t>(y)), 1e-300));
}

bool FamilyDefinition::takes(std::string_view option) const {
  return std::ranges::count(traits.options, option) > 0;
}

}  // namespace farrier
