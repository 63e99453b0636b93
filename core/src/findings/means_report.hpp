#pragma once

#include "findings/result_table.hpp"
#include "tables/estimates.hpp"

namespace farrier::findings {

/// The results for each row of the table, but for its status. Those that repeat the fit only refer to it.
ResultTable shrunkColumns(const MeansFit& fit, const Estimates& estimates, int tableRows);

/// Gives each column that refers to the fit its numbers.
void fillFromFit(MeansAnalysis& analysis, int tableRows);

ResultTable priorsTable(const PriorComparison& comparison);

std::vector<std::string> describeMeans(const MeansAnalysis& analysis, bool areRatios);

Methods methodsOf(const MeansAnalysis& analysis, const EstimateOptions& options, const Estimates& estimates);

}  // namespace farrier::findings
