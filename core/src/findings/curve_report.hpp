#pragma once

#include "farrier/analyse_curve.hpp"
#include "findings/result_table.hpp"

namespace farrier::findings {

/// The curve at evenly spaced values of its one input.
ResultTable curveTable(const KernelFit& fit, const TableColumn& input, RowSpan rows);

std::vector<std::string> describeCurve(const KernelFit& fit, const Columns& inputs, Column y);

Methods methodsOf(const KernelFit& fit, const Columns& inputs, Column y, int tableRows);

}  // namespace farrier::findings
