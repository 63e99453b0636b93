#include "means/draws.hpp"

#include <algorithm>
#include <map>

#include "jobs/watch.hpp"
#include "means/kernel.hpp"

// Each draw picks a quadrature node of the hyperparameters, then one of each local scale, then a normal
// value. The nodes integrate theta's distribution function, so the draws follow it to the accuracy of the
// quadrature.

namespace farrier::means {
namespace {

/// An index with probability proportional to its step in `cumulative`, or the size for the mass left of
/// `total`.
std::size_t pick(const std::vector<double>& cumulative, double total, Random& random) {
  return std::ranges::lower_bound(cumulative, total * random.uniform()) - cumulative.begin();
}

void drawColumns(MarginalModel& model, const Hyperparameters& at, const std::vector<int>& columns,
                 Random& random, Matrix& draws) {
  const Observations& data = model.data();
  ScaleMixture mixture({{&model.table(at.sparsity).prior(), data.shift(at.logTau)}});
  Kernel kernel(Kernel::ordinary);
  std::vector<double> cumulative;
  for (int row = 0; row < data.size(); ++row) {
    checkpointAt(row);
    const double noise = std::exp(at.logSigma) * data.relativeNoise(row);
    const double y = data.averages()[row] - model.center();
    const ScalePosterior& scale = kernel.posterior(mixture, std::abs(y) / noise, data.offset(row));
    cumulative.clear();
    double sum = 0;
    for (const Shrinkage& node : scale.nodes) cumulative.push_back(sum += node.weight);
    for (const int column : columns) {
      const std::size_t node = pick(cumulative, 1, random);
      const double keep = node < scale.nodes.size() ? scale.nodes[node].keep : 0;
      draws(row, column) = model.center() + keep * y + noise * std::sqrt(keep) * random.normal();
    }
  }
}

}  // namespace

Matrix drawMeans(MarginalModel& model, const Hyperposterior& posterior, int count, Seed seed) {
  Random random(seed);
  const std::vector<WeightedHyperparameters> points = posterior.points();
  std::vector<double> cumulative;
  double sum = 0;
  for (const auto& point : points) cumulative.push_back(sum += point.probability);
  // Draws that share their hyperparameters also share each row's integral.
  std::map<std::size_t, std::vector<int>> columnsAt;
  for (int column = 0; column < count; ++column) columnsAt[pick(cumulative, sum, random)].push_back(column);
  Matrix draws = Matrix::zeros(model.data().size(), count);
  for (const auto& [point, columns] : columnsAt) drawColumns(model, points[point].at, columns, random, draws);
  return draws;
}

}  // namespace farrier::means
