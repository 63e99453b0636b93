#include "farrier/simulate_gwas.hpp"

#include <array>
#include <cmath>

#include "jobs/watch.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "numerics/shuffle.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

// A chromosome copies the allele of the variant before with chance links[j], and otherwise draws a new one.
// Two variants then have the product of the links between them as their correlation.

namespace farrier {
namespace {

constexpr double meanStretch = 100;

std::vector<double> timesCorrelations(const std::vector<double>& links, const std::vector<double>& values) {
  std::vector<double> product = values;
  double sum = 0;
  for (std::size_t j = 1; j < links.size(); ++j) product[j] += sum = links[j] * (sum + values[j - 1]);
  sum = 0;
  for (std::size_t j = links.size() - 1; j > 0; --j) product[j - 1] += sum = links[j] * (sum + values[j]);
  return product;
}

Genotypes drawPanel(const std::vector<double>& links, const std::vector<double>& frequencies, int people,
                    Random& random) {
  constexpr std::array codeOfCopies{3, 2, 0};
  const std::size_t each = (people + 3) / 4;
  Genotypes panel{people, std::vector<std::uint8_t>(each * links.size())};
  std::vector<std::array<int, 2>> alleles(people);
  for (std::size_t j = 0; j < links.size(); ++j) {
    checkpoint();
    for (int i = 0; i < people; ++i) {
      for (int& allele : alleles[i]) {
        const double beyond = random.uniform() - links[j];
        if (beyond > 0) allele = beyond < frequencies[j] * (1 - links[j]) ? 1 : 0;
      }
      panel.bytes[j * each + i / 4] |= codeOfCopies[alleles[i][0] + alleles[i][1]] << (2 * (i % 4));
    }
  }
  return panel;
}

}  // namespace

SimulatedGwas simulateGwas(const SimulateGwasOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireWithin("variants", options.variants, 1, 2e6);
  requireWithin("causal", options.causal, 0, options.variants);
  requireWithin("heritability", options.heritability, 0, 1);
  requireWithin("n", options.n, 10, 1e9);
  requireWithin("people", options.people, 2, std::floor(2e9 / options.variants));
  Random random(options.seed);
  SimulatedGwas study{.n = options.n};
  std::vector<double> links;
  for (int j = 0; j < options.variants; ++j) {
    const bool isCut = j == 0 || random.uniform() * meanStretch < 1;
    links.push_back(isCut ? 0 : 0.995 * (1 - std::pow(random.uniform(), 6)));
    study.frequencies.push_back(isCut ? 0.1 + 0.8 * random.uniform() : study.frequencies.back());
  }

  const std::vector<int> order = shuffledIndices(options.variants, random);
  std::vector<double> beta(options.variants);
  for (int k = 0; k < options.causal; ++k) beta[order[k]] = random.normal();
  const std::vector<double> marginal = timesCorrelations(links, beta);
  const double scale = options.causal > 0 ? std::sqrt(options.heritability / dot(beta, marginal)) : 0;

  double noise = 0;
  for (int j = 0; j < options.variants; ++j) {
    noise = links[j] * noise + std::sqrt(1 - square(links[j])) * random.normal();
    const double sd = std::sqrt(2 * study.frequencies[j] * (1 - study.frequencies[j]));
    study.se.push_back(1 / (sd * std::sqrt(options.n)));
    study.effects.push_back(scale * marginal[j] / sd + noise * study.se[j]);
    study.truth.push_back(scale * beta[j] / sd);
  }
  study.panel = drawPanel(links, study.frequencies, options.people, random);
  return study;
}

}  // namespace farrier
