#include <algorithm>

#include "farrier/simulate_returns.hpp"
#include "jobs/watch.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int mostAssets = 1000;
constexpr int mostValues = 10'000'000;
constexpr double meanReturn = 0.8;

/// The standard deviation that each source of risk gives the monthly return, in percent.
struct Asset {
  int sector = 0;
  double marketRisk = 0;
  double sectorRisk = 0;
  double ownRisk = 0;
};

Matrix drawMonths(int months, const std::vector<Asset>& assets, int sectors, Random random) {
  Matrix returns = Matrix::zeros(months, static_cast<int>(assets.size()));
  std::vector<double> sectorMove(sectors);
  for (int i = 0; i < months; ++i) {
    checkpoint();
    const double marketMove = random.normal();
    for (double& move : sectorMove) move = random.normal();
    for (int j = 0; j < returns.columns; ++j) {
      const Asset& asset = assets[j];
      returns(i, j) = meanReturn + asset.marketRisk * marketMove +
                      asset.sectorRisk * sectorMove[asset.sector] + asset.ownRisk * random.normal();
    }
  }
  return returns;
}

Matrix covarianceOf(const std::vector<Asset>& assets) {
  const int p = static_cast<int>(assets.size());
  Matrix covariance = Matrix::zeros(p, p);
  for (int j = 0; j < p; ++j) {
    for (int k = 0; k < p; ++k) {
      const Asset& a = assets[j];
      const Asset& b = assets[k];
      covariance(k, j) =
          a.marketRisk * b.marketRisk + (a.sector == b.sector ? a.sectorRisk * b.sectorRisk : 0);
    }
    covariance(j, j) += square(assets[j].ownRisk);
  }
  return covariance;
}

}  // namespace

SimulatedReturns simulateReturns(const SimulateReturnsOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const auto [n, nTest, p, sectors, seed] = options;
  requireWithin("p", p, 1, mostAssets);
  const int mostMonths = mostValues / p;
  requireWithin("n", n, 1, mostMonths);
  requireWithin("nTest", nTest, 0, mostMonths);
  requireWithin("sectors", sectors, 1, 'Z' - 'A' + 1);

  Random random(seed, 0);
  const auto between = [&](double low, double high) { return low + (high - low) * random.uniform(); };
  std::vector<Asset> assets;
  std::vector<std::string> names;
  std::vector<int> members(sectors);
  for (int j = 0; j < p; ++j) {
    const int sector = j * std::min(sectors, p) / p;
    assets.push_back({sector, between(2, 6), between(1, 3), between(0.5, 2)});
    names.push_back(static_cast<char>('A' + sector) + std::to_string(++members[sector]));
  }
  return {drawMonths(n, assets, sectors, Random(seed, 1)),
          drawMonths(nTest, assets, sectors, Random(seed, 2)),
          names,
          covarianceOf(assets),
          {n, nTest, p, sectors, seed, version()}};
}

}  // namespace farrier
