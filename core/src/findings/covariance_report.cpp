#include "findings/covariance_report.hpp"

#include <map>
#include <set>

#include "findings/methods.hpp"
#include "numerics/slices.hpp"

namespace farrier::findings {
namespace {

std::string estimatorOf(CovarianceMethod method, MethodsWriter& out) {
  constexpr const char* inTurn =
      "by regressing each column on those before it, {} {}; the estimate depends on the order of the columns";
  constexpr const char* byNeighbours =
      "by regressing each column on all the others with the lasso {}, joining two columns if {} selected the "
      "other, and fitting the covariance to that graph";
  switch (method) {
    case CovarianceMethod::horseshoe:
      return worded(inTurn, "under the horseshoe prior", out.cite(Source::horseshoe));
    case CovarianceMethod::lassoCholesky:
      return worded(inTurn, "with the lasso", out.cite(Source::lasso));
    case CovarianceMethod::lassoAnd:
      return worded(byNeighbours, out.cite(Source::lasso), "each");
    case CovarianceMethod::lassoOr:
      return worded(byNeighbours, out.cite(Source::lasso), "either");
    case CovarianceMethod::modelAverage:
      return "by Bayesian model averaging over decomposable graphs";
    case CovarianceMethod::sample:
      break;
  }
  return "by the sample covariance";
}

}  // namespace

ResultTable edgesTable(const CovarianceFit& fit) {
  ResultTable table{eachOf("from", fit.edges, [&](const Edge& edge) { return fit.names[edge.from]; }),
                    eachOf("to", fit.edges, [&](const Edge& edge) { return fit.names[edge.to]; }),
                    eachOf("partial_correlation", fit.edges, &Edge::partialCorrelation)};
  const auto addIfAny = [&](const char* name, std::optional<double> Edge::* member) {
    if (fit.edges.empty() || !(fit.edges[0].*member)) return;
    table.push_back(eachOf(name, fit.edges, [&](const Edge& edge) { return *(edge.*member); }));
  };
  addIfAny("lower", &Edge::lower);
  addIfAny("upper", &Edge::upper);
  addIfAny("probability", &Edge::probability);
  return table;
}

ResultTable squareTable(const std::vector<std::string>& names, const Matrix& matrix) {
  ResultTable columns;
  for (int j = 0; j < matrix.columns; ++j) columns.push_back(numbers(names[j], copyOf(columnOf(matrix, j))));
  return beside({texts("name", names)}, std::move(columns));
}

void reportFilled(CovarianceAnalysis& analysis, const TableIndex& index, const Columns& columns, Column id,
                  RowStatuses statuses) {
  const FilledCells filled = analysis.fit.filled.value_or(FilledCells{});
  ResultTable completed = originals(index, index.all, id);
  std::vector<int> rows;
  std::map<int, int> gapsOfRow;
  for (std::size_t k = 0; k < filled.row.size(); ++k) {
    const int row = rows.emplace_back(analysis.rows[filled.row[k]]);
    std::vector<double>& values = completed[index.placeOf(columns[filled.column[k]])].values;
    values.resize(index.table.rows, notANumber);
    values[row] = filled.mean[k];
    ++gapsOfRow[row];
  }
  for (const auto& [row, gaps] : gapsOfRow) statuses.leaveOut(row, counted(gaps, "value") + " filled");
  analysis.tables.filled = beside(std::move(completed), withStatus({}, std::move(statuses).column(), index));
  analysis.tables.filledCells = beside(
      {id ? texts(id->name, labelsAt(*id, rows)) : eachOf("row", rows, [](int row) { return row + 1; })},
      {eachOf("column", filled.column, [&](int j) { return columns[j]->name; }), numbers("mean", filled.mean),
       numbers("se", filled.se), numbers("lower", filled.lower), numbers("upper", filled.upper)});
}

std::vector<std::string> describeCovariance(const CovarianceFit& fit, int rows) {
  const auto columns = static_cast<double>(fit.names.size());
  const auto edges = static_cast<double>(fit.edges.size());
  std::vector<std::string> said{
      worded("{} of the {} of {} {} clearly related when all the other columns are held fixed, from {}.",
             edges == 0 ? "None" : grouped(edges), counted(columns * (columns - 1) / 2, "pair"),
             counted(columns, "column"), edges <= 1 ? "is" : "are", counted(rows, "row"))};
  if (edges > 0) {
    const Edge& strongest = fit.edges[0];
    said.push_back(worded("The strongest is {} with {}: a partial correlation of {}.",
                          inQuotes(fit.names[strongest.from]), inQuotes(fit.names[strongest.to]),
                          rounded(strongest.partialCorrelation)));
  }
  if (!fit.filled) return said;
  const std::vector<int>& gaps = fit.filled->row;
  said.push_back(worded("Filled {} in {}, each from the rest of its row.",
                        counted(static_cast<double>(gaps.size()), "missing cell"),
                        counted(static_cast<double>(std::set(gaps.begin(), gaps.end()).size()), "row")));
  return said;
}

Methods methodsOf(const CovarianceFit& fit, int rows) {
  const CovarianceSettings& settings = fit.settings;
  const bool isSampled = settings.method == CovarianceMethod::horseshoe;
  MethodsWriter out;
  out.add("The covariance of {} was estimated from {} {}.",
          counted(static_cast<double>(fit.names.size()), "column"), counted(rows, "row"),
          estimatorOf(settings.method, out));
  if (settings.ridge > 0) out.add("Each variance was raised by {}.", percent(*settings.ridge));
  if (isSampled) {
    out.add("Edges are the pairs whose partial correlation has a {} credible interval that excludes 0.",
            percent(*settings.level));
  }
  if (fit.filled) {
    out.add(
        "Every observed value was used. We took the {} as missing at random, and filled each with its "
        "expected value under a multivariate normal model.",
        counted(static_cast<double>(fit.filled->row.size()), "gap"));
    out.add(isSampled ? "The gaps were drawn within the sampler, so their standard errors allow for the "
                        "uncertainty of the covariance."
                      : "The estimate was completed by the EM algorithm, and the gaps’ standard errors were "
                        "scaled to the errors on held-out rows.");
  }
  out.add("Computations used farrier {} with seed {}.", version(), settings.seed);
  return out.methods();
}

}  // namespace farrier::findings
