#pragma once

#include <memory>

#include "covariance/tasks.hpp"
#include "farrier/regression.hpp"

namespace farrier {

struct CovarianceTask::Work {
  virtual ~Work() = default;
  virtual double advance() = 0;
  virtual CovariancePart part() = 0;
};

/// Jeffreys' prior, cut off below a sigma of about 0.001. Without that, a column that is the sum of others,
/// or a repeated row when the columns outnumber the rows, would make the posterior improper.
inline constexpr SigmaPrior noiseFloor{.shape = 1e-6, .scale = 1e-6};

/// The first random stream for drawing gaps. The low ones are left to simulators and folds.
inline constexpr std::uint32_t gapStream = 0x50000000;

/// How many draws of each regression make the intervals of the partial correlations.
inline constexpr int factorDrawCount = 400;
/// With gaps: how many chains run, and how many draws each gives of what it watched.
inline constexpr int gapChains = 4;
inline constexpr int watchedDrawCount = 200;

/// One chain of all the horseshoe's regressions and the gaps.
std::unique_ptr<CovarianceTask::Work> gapChainWork(const Matrix& scaled, int index,
                                                   const CovariancePlan& plan);

/// `column` of `scaled` on those before it.
std::unique_ptr<CovarianceTask::Work> horseshoeWork(const Matrix& scaled, int column,
                                                    const CovarianceSettings& settings);

/// `column` of `scaled` on those before it or, for the neighbourhood methods, on all the others.
std::unique_ptr<CovarianceTask::Work> lassoWork(const Matrix& scaled, int column,
                                                const CovarianceSettings& settings);

}  // namespace farrier
