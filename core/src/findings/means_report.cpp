#include "findings/means_report.hpp"

#include <algorithm>
#include <array>

#include "findings/methods.hpp"
#include "jobs/watch.hpp"

namespace farrier::findings {
namespace {

struct FitArray {
  const char* name;
  std::vector<double> MeansFit::* values;
};

constexpr std::array fitArrays{
    FitArray{"mean", &MeansFit::mean},     FitArray{"sd", &MeansFit::sd},
    FitArray{"median", &MeansFit::median}, FitArray{"lower", &MeansFit::lower},
    FitArray{"upper", &MeansFit::upper},   FitArray{"shrinkage", &MeansFit::shrinkage},
    FitArray{"lfsr", &MeansFit::lfsr}};

ResultColumn signalColumn(const MeansFit& fit, const Placement& placement) {
  ResultColumn column{.name = "signal", .type = ColumnType::text, .labels = {"", "no", "yes"}};
  column.codes.resize(placement.tableRows);
  for (const int row : placement.rows) column.codes[row] = 1;
  for (const int i : fit.signals) column.codes[placement.rows[i]] = 2;
  return column;
}

std::string describeSignals(const MeansFit& fit, bool areRatios) {
  const auto count = static_cast<double>(fit.signals.size());
  const std::string found =
      worded("{} of {}", count == 0 ? "None" : grouped(count),
             counted(static_cast<double>(fit.mean.size()), areRatios ? "ratio" : "estimate"));
  if (fit.settings.signalRule == SignalRule::shrinkage)
    return worded("{} {} shrunk less than halfway.", found, count <= 1 ? "is" : "are");
  const std::string standOut = worded("{} {} out from {}", found, count <= 1 ? "stands" : "stand",
                                      rounded(areRatios ? std::exp(fit.center) : fit.center));
  const std::string rate = percent(fit.settings.falseSignRate);
  if (count == 0) return worded("{}, if at most {} of a list may be false.", standOut, rate);
  const auto above = static_cast<double>(
      std::ranges::count_if(fit.signals, [&](int i) { return fit.mean[i] > fit.center; }));
  return worded(
      "{}{} {} above and {} below. At most {} of these are expected to be false, with no effect or one of "
      "the other sign.",
      standOut, areRatios ? ", with" : ":", grouped(above), grouped(count - above), rate);
}

void writeErrors(const EstimateOptions& options, MethodsWriter& out) {
  constexpr const char* derived = "Standard errors were derived from {}.";
  if (options.lower) {
    out.add(derived, worded("the width of each {} confidence interval, taken as normal",
                            percent(options.limitsLevel.value_or(0.95))));
  }
  if (options.statistic) out.add(derived, "each estimate’s ratio to its test statistic");
  if (options.df && !options.p && options.df != decltype(options.df)(infinity))
    out.add("Each standard error was widened to make its t statistic the z of the same p-value.");
  if (options.p) out.add(derived, "the normal quantile of each two-sided p-value");
}

std::string noiseOf(const MeansFit& fit) {
  if (const double* se = std::get_if<double>(&fit.settings.se)) return worded("a standard error of {}", *se);
  if (std::get<NoiseSource>(fit.settings.se) == NoiseSource::perRow) return "its own standard error";
  return "a common standard error, estimated at " +
         withInterval(fit.sigma.median, fit.sigma.lower, fit.sigma.upper);
}

void writeTau(const MeansFit& fit, MethodsWriter& out) {
  const TauRule* rule = std::get_if<TauRule>(&fit.settings.tau);
  if (!fit.tauDensity) {
    out.add("Its global scale τ was held at {}{}.", rounded(fit.tau.median),
            rule ? ", by the rule “" + nameOfChoice(*rule) + "”" : "");
    return;
  }
  out.add(
      "Its global scale τ had a {}half-Cauchy prior of scale {} and was integrated out by quadrature; its "
      "posterior median was {}.",
      rule && *rule == TauRule::truncated ? "truncated " : "", fit.settings.tauScale.value_or(1),
      withInterval(fit.tau.median, fit.tau.lower, fit.tau.upper));
}

}  // namespace

ResultTable shrunkColumns(const MeansFit& fit, const Estimates& estimates, int tableRows) {
  const Placement placement{estimates.rows, tableRows};
  ResultTable table;
  if (estimates.errorsAreImplied)
    table.push_back(placement.spread("se", std::get<std::vector<double>>(*estimates.se)));
  // Quantiles survive the change of scale, which the mean does not.
  const auto addRatio = [&](const char* name, const std::vector<double>& logs) {
    checkpoint();
    for (double& value : table.emplace_back(placement.spread(name, logs)).values) value = std::exp(value);
  };
  for (const auto& [name, values] : fitArrays) {
    table.push_back({.name = name, .ofFit = name});
    if (values != &MeansFit::upper || !estimates.areRatios) continue;
    addRatio("ratio", fit.median);
    addRatio("ratio_lower", fit.lower);
    addRatio("ratio_upper", fit.upper);
  }
  if (fit.inclusion) table.push_back(placement.spread("inclusion", *fit.inclusion));
  table.push_back(signalColumn(fit, placement));
  return table;
}

void fillFromFit(MeansAnalysis& analysis, int tableRows) {
  const std::vector<int> rows(analysis.rows.begin(), analysis.rows.end());
  for (ResultColumn& column : analysis.tables.estimates) {
    checkpoint();
    for (const auto& [name, values] : fitArrays) {
      if (column.ofFit == name) column = Placement{rows, tableRows}.spread(name, analysis.fit.*values);
    }
  }
}

ResultTable priorsTable(const PriorComparison& comparison) {
  const std::vector<PriorEvidence>& ranking = comparison.ranking;
  return {eachOf("prior", ranking, [](const PriorEvidence& entry) { return entry.prior.name; }),
          eachOf("log_evidence", ranking, &PriorEvidence::logEvidence),
          eachOf("log_bayes_factor", ranking, &PriorEvidence::logBayesFactor),
          eachOf("probability", ranking, &PriorEvidence::probability),
          eachOf("log_bayes_factor_over_none", ranking, &PriorEvidence::logBayesFactorOverNone)};
}

std::vector<std::string> describeMeans(const MeansAnalysis& analysis, bool areRatios) {
  const MeansFit& fit = analysis.fit;
  std::vector<std::string> said{describeSignals(fit, areRatios)};
  if (areRatios) {
    said.emplace_back(
        "The ratios were fitted as their natural logs. Only the results named ratio, "
        "ratio_lower and ratio_upper are ratios again.");
  }
  if (fit.settings.se == decltype(fit.settings.se)(NoiseSource::estimated))
    said.push_back(worded("The noise level was estimated at {}.", rounded(fit.sigma.median)));
  if (!analysis.comparison) return said;
  // Signals are judged a row at a time and priors on all rows at once, so either can find what the other
  // does not.
  const bool anyEffects = analysis.comparison->anyEffects;
  if (anyEffects && fit.signals.empty()) {
    said.emplace_back(
        "Taken together the rows do show effects, though no single row is clear enough to be listed.");
  } else if (!anyEffects && !fit.signals.empty()) {
    said.emplace_back("That list is weak evidence, since the rows as a whole do not bear it out.");
  }
  said.push_back(analysis.comparison->summary);
  return said;
}

Methods methodsOf(const MeansAnalysis& analysis, const EstimateOptions& options, const Estimates& estimates) {
  const MeansFit& fit = analysis.fit;
  const MeansSettings& settings = fit.settings;
  MethodsWriter out;
  if (estimates.areRatios) out.add("Ratios were analysed as their natural logarithms.");
  writeErrors(options, out);
  out.add("Each of {} was modelled as normal about its true effect, with {}.",
          counted(static_cast<double>(fit.mean.size()), "estimate"), noiseOf(fit));
  out.add("The effects were shrunk toward {}{} under {}.", readable(fit.center),
          std::holds_alternative<CenterRule>(settings.center) ? ", the centre of highest marginal likelihood,"
                                                              : "",
          out.prior(settings.prior));
  writeTau(fit, out);
  if (settings.signalRule == SignalRule::shrinkage) {
    out.add("Signals are the effects that were shrunk less than halfway.");
  } else {
    out.add(
        "Signals were chosen from two-sided p-values by the adaptive Benjamini–Hochberg rule {} at a rate of "
        "{}, and ranked by their posterior.",
        out.cite(Source::falseDiscoveries), percent(settings.falseSignRate));
  }
  out.add(
      "Intervals are equal-tailed {} credible intervals, whose coverage holds on average over all effects "
      "and is lower for small non-zero ones.",
      percent(settings.level));
  if (const auto& comparison = analysis.comparison) {
    out.add("Priors were compared by {}, which was highest under the {} prior of the {} tried.",
            estimates.errorsMayBeNoisy ? "the marginal likelihood of the z-scores" : "marginal likelihood",
            titleOf(comparison->ranking[0].prior), comparison->ranking.size());
  }
  out.add("Computations used farrier {}.", version());
  return out.methods();
}

}  // namespace farrier::findings
