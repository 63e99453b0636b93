#include <map>
#include <set>
#include <utility>

#include "families/catalogue.hpp"
#include "farrier/family_facts.hpp"
#include "findings/answers.hpp"
#include "findings/regression_tables.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/row_statuses.hpp"

namespace farrier::findings {
namespace {

constexpr SampledSummary noSummary{notANumber, notANumber, notANumber, notANumber, notANumber,
                                   notANumber, notANumber, notANumber, notANumber};

struct CoefficientLine {
  std::string name;
  std::string status = okStatus;
  SampledSummary summary = noSummary;
  /// Its place among the fit's coefficients, or -1 if it is not one.
  int entry = -1;
  std::string className = {};
};

using CoefficientLines = std::vector<CoefficientLine>;

SampledSummary summaryAt(const Coefficients& all, int j) {
  return {all.mean[j], all.sd[j],   all.median[j],  all.lower[j],  all.upper[j],
          all.mcse[j], all.rhat[j], all.essBulk[j], all.essTail[j]};
}

/// Those of each predictor in turn, and then of the terms that join several. `first` is the place of their
/// first coefficient.
CoefficientLines linesOfTerms(const RegressionFit& fit, const terms::Coding& coding,
                              const std::vector<PredictorFate>& predictors, int first) {
  const std::set<std::string> unshrunk(fit.settings.unpenalized.begin(), fit.settings.unpenalized.end());
  CoefficientLines lines;
  const auto add = [&](const terms::Coding::Term& term, int gaps) {
    for (const terms::Line& line : coding.linesOf(term)) {
      if (line.column < 0) {
        lines.push_back({line.name, line.status});
        continue;
      }
      const int entry = first + term.first + line.column;
      std::vector<std::string> notes;
      if (fit.coefficients.sd[entry] == 0) notes.emplace_back("constant");
      if (unshrunk.contains(line.name)) notes.emplace_back("not shrunk");
      if (gaps > 0) notes.push_back(counted(gaps, "value") + " filled");
      lines.push_back({line.name, notes.empty() ? okStatus : joined(notes, "; "),
                       summaryAt(fit.coefficients, entry), entry});
    }
  };
  std::multimap<std::string, const terms::Coding::Term*> ofOnePredictor;
  for (const terms::Coding::Term& term : coding.terms()) {
    if (term.of.size() == 1) ofOnePredictor.emplace(coding.encoding().predictors[term.of[0]].name, &term);
  }
  for (const auto& [name, leftOut, gaps] : predictors) {
    if (leftOut) lines.push_back({name, "left out: " + *leftOut});
    for (auto [own, end] = ofOnePredictor.equal_range(name); own != end; ++own) add(*own->second, gaps);
  }
  for (const terms::Coding::Term& term : coding.terms()) {
    if (term.of.size() > 1) add(term, 0);
  }
  return lines;
}

CoefficientLines allLines(const RegressionFit& fit, const terms::Coding& coding,
                          const std::vector<PredictorFate>& predictors) {
  const std::vector<std::string> classes = classesOf(coding.encoding());
  CoefficientLines lines;
  const auto addParameter = [&](std::string name, const SampledSummary& summary) {
    lines.push_back({std::move(name), okStatus, summary});
  };
  if (hasOneIntercept(fit)) addParameter("(Intercept)", fit.intercept);
  for (int k = 0; fit.cutpoints && k < std::ssize(*fit.cutpoints); ++k)
    addParameter(worded("(Cutpoint {}|{})", classes[k], classes[k + 1]), (*fit.cutpoints)[k]);
  for (int k = 0; k < (fit.intercepts ? std::ssize(classes) : 1); ++k) {
    const std::size_t start = lines.size();
    if (fit.intercepts) addParameter("(Intercept)", (*fit.intercepts)[k]);
    append(lines, linesOfTerms(fit, coding, predictors, k * static_cast<int>(coding.names().size())));
    for (std::size_t i = start; fit.intercepts && i < lines.size(); ++i) lines[i].className = classes[k];
  }
  if (fit.dispersion) addParameter("(Dispersion)", *fit.dispersion);
  if (looksPoisson(fit)) {
    const double lower = std::exchange(lines.back().summary, noSummary).lower;
    lines.back().summary.lower = lower;
    lines.back().status = "only a lower bound: the counts look Poisson";
  }
  for (const ClusterEffects* clusters : groupingsOf(fit)) {
    const std::string among = clusters->grouping ? ": " + *clusters->grouping : "";
    addParameter("(Cluster sd" + among + ')', clusters->sd);
    for (const RandomSlopes& slopes : clusters->slopes) {
      addParameter(worded("(Slope sd: {}:{})", slopes.column, *clusters->grouping), slopes.sd);
      for (std::size_t c = 0; c < slopes.correlations.size(); ++c) {
        addParameter(worded("(Correlation: {}:{} with {})", slopes.column, *clusters->grouping,
                            c == 0 ? "the intercept" : clusters->slopes[c - 1].column),
                     slopes.correlations[c]);
      }
    }
  }
  if (fit.slab) addParameter("(Slab scale)", *fit.slab);
  return lines;
}

}  // namespace

std::vector<std::string> classesOf(const ModelEncoding& encoding) {
  return encoding.outcome && encoding.outcome->levels ? *encoding.outcome->levels
                                                      : std::vector<std::string>();
}

bool hasOneIntercept(const RegressionFit& fit) {
  return definitionOf(fit.settings.family).traits.hasIntercept && !fit.intercepts;
}

// Where the data allow Poisson counts, theta follows the tail of its prior, whose upper end lies hundreds of
// times above its median.
bool looksPoisson(const RegressionFit& fit) {
  return fit.dispersion && fit.dispersion->upper > 30 * fit.dispersion->median && fit.dispersion->median > 5;
}

std::optional<ResultTable> levelsTable(const RegressionFit& fit, const terms::Coding& coding) {
  const std::vector<LevelEffect>& levels = fit.levels;
  if (levels.empty()) return std::nullopt;
  std::vector<EncodedColumn> categories = coding.encoding().predictors;
  std::erase_if(categories, [](const EncodedColumn& variable) { return !variable.levels; });
  const std::vector<std::string> classes = classesOf(coding.encoding());
  const auto statistic = [&](std::string name, double Summary::* member, bool asRatio = false) {
    return eachOf(std::move(name), levels, [&](const LevelEffect& one) {
      return asRatio ? std::exp(one.effect.*member) : one.effect.*member;
    });
  };
  ResultTable table{
      eachOf("predictor", levels, [&](const LevelEffect& one) { return categories[one.category].name; }),
      eachOf("level", levels,
             [&](const LevelEffect& one) { return (*categories[one.category].levels)[one.level]; })};
  if (fit.intercepts)
    table.push_back(eachOf("class", levels, [&](const LevelEffect& one) { return classes[*one.class_]; }));
  append(table,
         {eachOf("share", levels, &LevelEffect::share), statistic("mean", &Summary::mean),
          statistic("sd", &Summary::sd), statistic("median", &Summary::median),
          statistic("lower", &Summary::lower), statistic("upper", &Summary::upper),
          eachOf("lfsr", levels, &LevelEffect::lfsr),
          eachOf("clarity", levels, [](const LevelEffect& one) { return nameOfChoice(one.clarity); }),
          eachOf("stands_out", levels, [](const LevelEffect& one) { return one.standsOut ? "yes" : "no"; })});
  if (const auto kind = factsOf(fit.settings.family).ratio) {
    append(table, {statistic(nameOfChoice(*kind) + "_ratio", &Summary::median, true),
                   statistic("ratio_lower", &Summary::lower, true),
                   statistic("ratio_upper", &Summary::upper, true)});
  }
  return table;
}

ResultTable coefficientsTable(const RegressionFit& fit, const terms::Coding& coding,
                              const std::vector<PredictorFate>& predictors,
                              const std::vector<double>& unshrunk) {
  const Coefficients& all = fit.coefficients;
  const CoefficientLines lines = allLines(fit, coding, predictors);
  const auto statistic = [&](const char* name, double SampledSummary::* member) {
    return eachOf(name, lines, [&](const CoefficientLine& line) { return line.summary.*member; });
  };
  const auto ofEntries = [&](std::string name, const std::vector<double>& values) {
    return eachOf(std::move(name), lines, [&](const CoefficientLine& line) {
      return line.entry < 0 ? notANumber : values[line.entry];
    });
  };
  ResultTable table{eachOf("name", lines, &CoefficientLine::name)};
  if (fit.intercepts) table.push_back(eachOf("class", lines, &CoefficientLine::className));
  append(table,
         {statistic("mean", &SampledSummary::mean), statistic("sd", &SampledSummary::sd),
          statistic("median", &SampledSummary::median), statistic("lower", &SampledSummary::lower),
          statistic("upper", &SampledSummary::upper), ofEntries("lfsr", all.lfsr),
          statistic("mcse", &SampledSummary::mcse), statistic("rhat", &SampledSummary::rhat),
          statistic("ess_bulk", &SampledSummary::essBulk), statistic("ess_tail", &SampledSummary::essTail),
          eachOf("status", lines, &CoefficientLine::status),
          eachOf("clarity", lines, [&](const CoefficientLine& line) {
            return line.entry < 0 ? "" : nameOfChoice(all.clarity[line.entry]);
          })});
  if (const auto kind = factsOf(fit.settings.family).ratio) {
    append(table, {ofEntries(nameOfChoice(*kind) + "_ratio", all.ratio->median),
                   ofEntries("ratio_lower", all.ratio->lower), ofEntries("ratio_upper", all.ratio->upper)});
  }
  if (unshrunk.empty()) return table;
  table.push_back(ofEntries("unshrunk", unshrunk));
  if (all.ratio)
    table.push_back(
        eachOf("unshrunk_ratio", table.back().values, [](double value) { return std::exp(value); }));
  return table;
}

void reportCauses(RegressionAnalysis& analysis, const terms::Coding& coding,
                  const std::vector<PredictorFate>& predictors) {
  for (std::size_t k = 0; k < analysis.fit.competing.size(); ++k) {
    ResultTable table = coefficientsTable(
        {.coefficients = analysis.fit.competing[k].coefficients, .settings = analysis.fit.settings}, coding,
        predictors);
    table.insert(table.begin(),
                 texts("cause", std::vector(table[0].codes.size(), analysis.coding->competing[k])));
    analysis.tables.causes = k == 0 ? std::move(table) : stacked(std::move(*analysis.tables.causes), table);
  }
}

std::vector<const ClusterEffects*> groupingsOf(const RegressionFit& fit) {
  std::vector<const ClusterEffects*> groupings;
  if (fit.clusters) groupings.push_back(&*fit.clusters);
  for (const ClusterEffects& other : fit.otherClusters) groupings.push_back(&other);
  return groupings;
}

}  // namespace farrier::findings
