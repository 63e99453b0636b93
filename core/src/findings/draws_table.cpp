#include "findings/draws_table.hpp"

#include <map>

#include "families/catalogue.hpp"
#include "findings/regression_tables.hpp"
#include "support/wording.hpp"

namespace farrier::findings {
namespace {

ResultTable counters(int count, int chains) {
  const std::vector<int> draws = allRows(count);
  const int perChain = count / chains;
  return {eachOf(".chain", draws, [&](int draw) { return draw / perChain + 1; }),
          eachOf(".iteration", draws, [&](int draw) { return draw % perChain + 1; }),
          eachOf(".draw", draws, [](int draw) { return draw + 1; })};
}

}  // namespace

ResultTable drawsTable(const Matrix& means, RowSpan rows) {
  ResultTable table = counters(means.columns, 1);
  const std::vector<int> draws = allRows(means.columns);
  for (int i = 0; i < means.rows; ++i)
    table.push_back(
        eachOf(worded("theta[{}]", rows[i] + 1), draws, [&](int draw) { return means(i, draw); }));
  return table;
}

ResultTable drawsTable(const RegressionFit& fit, const std::vector<std::string>& classes) {
  const RegressionDraws& draws = *fit.draws;
  const Coefficients& all = fit.coefficients;
  ResultTable table = counters(static_cast<int>(draws.tau.size()), draws.chains);
  if (hasOneIntercept(fit)) table.push_back(numbers("intercept", draws.intercept));
  table.push_back(numbers("tau", draws.tau));
  if (definitionOf(fit.settings.family).traits.hasSigma) table.push_back(numbers("sigma", draws.sigma));
  for (std::size_t j = 0; j < draws.coefficients.size(); ++j) {
    const std::string ofClass = all.class_ ? '[' + classes[(*all.class_)[j]] + ']' : "";
    table.push_back(numbers("b_" + all.name[j] + ofClass, draws.coefficients[j]));
  }
  std::map<std::string, std::string> labelled{{"cluster sd", "cluster_sd"}};
  for (int k = 0; k < std::ssize(classes); ++k) {
    labelled[worded("intercept[{}]", k)] = worded("intercept[{}]", classes[k]);
    if (k > 0)
      labelled[worded("cutpoint[{}]", k - 1)] = worded("cutpoint[{}|{}]", classes[k - 1], classes[k]);
  }
  for (std::size_t k = 0; k < draws.others.size(); ++k) {
    const std::string& name = draws.otherNames[k];
    table.push_back(numbers(labelled.contains(name) ? labelled[name] : name, draws.others[k]));
  }
  return table;
}

}  // namespace farrier::findings
