#pragma once

#include "farrier/analyse_regression.hpp"
#include "findings/result_table.hpp"
#include "terms/coding.hpp"

// The tables of a regression. A script may take a column by its place, so a new one goes last.

namespace farrier::findings {

/// A predictor that was asked for, and what became of it.
struct PredictorFate {
  std::string name;
  /// Why, if it was left out.
  std::optional<std::string> leftOut;
  int gapsFilled = 0;
};

ResultTable coefficientsTable(const RegressionFit& fit, const terms::Coding& coding,
                              const std::vector<PredictorFate>& predictors,
                              const std::vector<double>& unshrunk = {});
/// A row for each of the fit's `levels`, if it has any.
std::optional<ResultTable> levelsTable(const RegressionFit& fit, const terms::Coding& coding);
std::optional<ResultTable> ratiosTable(const RegressionFit& fit);
ResultTable credibleSetsTable(const RegressionFit& fit);
ResultTable groupsTable(const RegressionFit& fit);
ResultTable clustersTable(const RegressionFit& fit);
ResultTable checkTable(const PredictiveCheck& check);
ResultTable sensitivityTable(const RegressionFit& fit, const std::vector<std::string>& classes);
ResultTable shortListTable(const Selection& selection);

std::vector<const ClusterEffects*> groupingsOf(const RegressionFit& fit);

/// The labels of the outcome's classes, if it has any.
std::vector<std::string> classesOf(const ModelEncoding& encoding);

/// Whether the dispersion has no upper bound, because the counts vary no more than Poisson counts would.
bool looksPoisson(const RegressionFit& fit);

/// Under `cox` and `ordinal` there is none, and under `multinomial` there are several.
bool hasOneIntercept(const RegressionFit& fit);

}  // namespace farrier::findings
