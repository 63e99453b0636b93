#include <algorithm>
#include <utility>

#include "covariance/work.hpp"
#include "jobs/runner.hpp"
#include "numerics/ordering.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "regression/job.hpp"

namespace farrier {
namespace {

class HorseshoeWork final : public CovarianceTask::Work {
 public:
  HorseshoeWork(RegressionOptions options, int columns) : run_(std::move(options), 1), columns_(columns) {}

  double advance() override {
    const Batch<Round>& progress = run_.advance();
    return progress.done ? 1 : std::min(progress.fraction, 0.99);
  }

  CovariancePart part() override {
    const RegressionFit fit = run_.result();
    ColumnRegression regression{fit.coefficients.mean, square(fit.sigma.median), {}, fit.converged};
    regression.coefficients.resize(columns_);
    const RegressionDraws& draws = *fit.draws;
    const auto append = [&](auto numerator) {
      for (std::size_t s = 0; s < factorDrawCount; ++s) {
        const std::size_t draw = s * draws.sigma.size() / factorDrawCount;
        regression.draws.push_back(static_cast<float>(numerator(draw) / draws.sigma[draw]));
      }
    };
    for (const std::vector<double>& beta : draws.coefficients) append([&](auto draw) { return -beta[draw]; });
    append([](auto) { return 1.0; });
    return {.regression = std::move(regression)};
  }

 private:
  Runner<RegressionJob> run_;
  int columns_;
};

}  // namespace

std::unique_ptr<CovarianceTask::Work> horseshoeWork(const Matrix& scaled, int column,
                                                    const CovarianceSettings& settings) {
  const auto y = columnOf(scaled, column);
  RegressionOptions options{.x = selectColumns(scaled, indicesUpTo(column)),
                            .y = {y.begin(), y.end()},
                            .sigmaPrior = noiseFloor,
                            .seed = static_cast<Seed>(Random(settings.seed, column)()),
                            .targetEss = *settings.targetEss,
                            .keepDraws = true};
  options.groups.emplace();
  options.settleBorderline = false;
  return std::make_unique<HorseshoeWork>(std::move(options), scaled.columns);
}

}  // namespace farrier
