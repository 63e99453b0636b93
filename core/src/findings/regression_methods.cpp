#include <algorithm>
#include <numeric>

#include "farrier/family_facts.hpp"
#include "findings/methods.hpp"
#include "findings/regression_tables.hpp"

namespace farrier::findings {
namespace {

constexpr std::size_t mostNamedInMethods = 8;

std::string inWords(const std::vector<std::string>& names, const char* noun = "predictor") {
  return names.size() > mostNamedInMethods ? counted(static_cast<double>(names.size()), noun)
                                           : joined(names, ", ", " and ");
}

bool filledGaps(const RegressionDesign& design) {
  return design.x && std::ranges::any_of(design.x->values, [](double value) { return std::isnan(value); });
}

std::string nameOfModel(const RegressionAnalysis& analysis) {
  const std::string& y = analysis.model.encoding->outcome->name;
  const std::vector<std::string> classes = classesOf(*analysis.model.encoding);
  const RegressionFit& fit = analysis.fit;
  switch (factsOf(fit.settings.family).outcome) {
    case OutcomeForm::measurement:
      if (!fit.settings.noiseDf) return "linear regression of " + y;
      return worded("linear regression, with Student’s t errors on {} degrees of freedom, of {}",
                    *fit.settings.noiseDf, y);
    case OutcomeForm::event:
      if (analysis.roles.trials)
        return worded("binomial logistic regression of {} out of {}", y, *analysis.roles.trials);
      return worded("logistic regression of {} ({} against {})", y, classes[1], classes[0]);
    case OutcomeForm::count:
      return worded("{} regression, with a log link, of {}", fit.dispersion ? "negative binomial" : "Poisson",
                    y);
    case OutcomeForm::time:
      return worded("Cox proportional hazards regression of {} (the event was {} = {})", y,
                    analysis.coding->column, analysis.coding->event);
    case OutcomeForm::class_:
      break;
  }
  if (fit.cutpoints) return worded("proportional odds regression of {} ({})", y, joined(classes, " < "));
  return worded("multinomial logistic regression of {} ({} classes, each with its own coefficients)", y,
                classes.size());
}

/// What stands in a model with no predictors. A Cox model has nothing.
const char* baselineOf(const RegressionFit& fit) {
  if (fit.cutpoints) return "cutpoints";
  return fit.intercepts ? "intercepts" : hasOneIntercept(fit) ? "intercept" : nullptr;
}

void writeModel(const RegressionAnalysis& analysis, MethodsWriter& out) {
  const RegressionFit& fit = analysis.fit;
  const RoleOptions& roles = analysis.roles;
  out.add("We fitted a Bayesian {} on {}, using {}.", nameOfModel(analysis),
          counted(static_cast<double>(analysis.model.names.size()), "predictor"),
          counted(static_cast<double>(analysis.request.y.size()), "row"));
  if (const auto& status = analysis.request.status) {
    out.add("The partial likelihood of the {} took {}’s rule for ties{}.",
            counted(std::reduce(status->begin(), status->end()), "event"),
            fit.settings.ties == Ties::breslow ? "Breslow" : "Efron",
            roles.strata ? ", with a separate baseline hazard for each level of " + *roles.strata : "");
  }
  if (fit.dispersion)
    out.add("A count of mean μ had variance μ + μ²/θ, with an Exponential(1) prior on 1/√θ.");
  if (roles.exposure) out.add("The logarithm of {} was an offset.", *roles.exposure);
  if (roles.offset) out.add("The column {} was an offset.", *roles.offset);
  if (const auto& weights = analysis.request.weights) {
    out.add(
        analysis.design.weightsAre == WeightKind::sampling
            ? "The column {} gave sampling weights, which were scaled to their effective sample size of {}."
            : "The column {} gave frequency weights, with a total of {}.",
        *roles.weights, readable(std::reduce(weights->begin(), weights->end())));
  }
}

void writeSurvival(const RegressionAnalysis& analysis, MethodsWriter& out) {
  if (analysis.roles.start)
    out.add("Each row was at risk only after its value of {}.", *analysis.roles.start);
  if (analysis.fit.competing.empty()) return;
  out.add(
      "Each competing event ({}) had its own cause-specific model, from which cumulative incidence follows.",
      joined(analysis.coding->competing, ", "));
}

void writeClusters(const RegressionAnalysis& analysis, MethodsWriter& out) {
  const bool isMeasured = factsOf(analysis.fit.settings.family).outcome == OutcomeForm::measurement;
  for (const ClusterEffects* clusters : groupingsOf(analysis.fit)) {
    out.add(
        "Each of the {} of {} had a normal random intercept, whose standard deviation had a half-t prior "
        "with 3 degrees of freedom and a scale of 2.5{}.",
        counted(static_cast<double>(clusters->name.size()), "level"),
        clusters->grouping.value_or(*analysis.model.encoding->cluster),
        isMeasured ? " standard deviations of the outcome" : "");
    std::vector<std::string> columns;
    for (const RandomSlopes& slopes : clusters->slopes) columns.push_back(slopes.column);
    if (columns.empty()) continue;
    out.add(
        "Each also had a random slope in {}, with the same prior per standard deviation of the predictor, "
        "and a uniform "
        "prior on the correlations.",
        inWords(columns));
  }
}

void writeCurves(const ModelEncoding& encoding, MethodsWriter& out) {
  std::vector<std::string> logs, curves;
  for (const SavedTerm& term : *encoding.terms) {
    if (term.kind == "log" || term.kind == "log1p")
      logs.push_back((term.kind == "log" ? "" : "1 + ") + term.of[0]);
    if (term.kind == "smooth") curves.push_back(term.of[0]);
  }
  if (!logs.empty()) out.add("We took the logarithm of {}.", inWords(logs));
  if (curves.empty()) return;
  out.add(
      "The effect of {} was a straight line plus the leading principal components of a penalised cubic "
      "spline with knots at quantiles. The finer components of a spline shared one local scale.",
      inWords(curves));
}

void writeCoding(const ModelEncoding& encoding, MethodsWriter& out) {
  std::vector<std::string> references;
  for (const auto& [name, levels] : encoding.predictors) {
    if (levels) references.push_back(levels->front() + " for " + name);
  }
  if (!references.empty()) {
    out.add(
        "The prior treated all the labels of a category alike, and effects are reported against a reference "
        "level{}.",
        references.size() > mostNamedInMethods ? "" : " (" + joined(references, "; ") + ')');
  }
  if (!encoding.interactions) return;
  std::vector<std::string> pairs;
  for (const std::vector<std::string>& pair : *encoding.interactions) pairs.push_back(joined(pair, " × "));
  out.add("The predictors included the products of {}, with numbers centred at their means first.",
          inWords(pairs, "pair"));
}

void writeGaps(const RegressionAnalysis& analysis, MethodsWriter& out) {
  const LeftOut& leftOut = analysis.design.leftOut;
  const auto add = [&](int count, const char* noun, const std::string& which) {
    if (count > 0) out.add("We left out {} {}.", counted(count, noun), which);
  };
  add(leftOut.rowsWithoutOutcome, "row", "with no value of " + analysis.model.encoding->outcome->name);
  add(leftOut.rowsWithoutRole, "row", "with no value of " + joined(leftOut.rolesWithGaps, " or "));
  add(leftOut.rowsWithoutPredictor, "row", "with a missing predictor");
  add(leftOut.otherRows, "row", "that could not be read or matched");
  add(leftOut.columnsWithGaps, "predictor", "with missing values");
  if (analysis.request.imputations) {
    out.add(
        "Missing predictors were imputed {} times by chained equations that included the outcome, taking "
        "them to be missing at random. "
        "Each completed table had one chain, which was diagnosed against itself, and their draws were "
        "pooled.",
        analysis.fit.settings.chains);
  } else if (filledGaps(analysis.design)) {
    out.add("Missing numbers were filled with the median of the training rows.");
  }
}

void writePrior(const RegressionAnalysis& analysis, MethodsWriter& out) {
  const RegressionFit& fit = analysis.fit;
  const RegressionSettings& settings = fit.settings;
  std::string slab = settings.slab ? worded(", regularised by a slab of scale {}", *settings.slab) : "";
  if (fit.slab) {
    slab = worded(
        ", regularised by a slab whose scale was learnt from the data (prior scale {}, posterior "
        "median {})",
        readable(*settings.slabPriorScale), readable(fit.slab->median));
  }
  if (settings.unpenalized.size() < analysis.model.names.size()) {
    out.add("The coefficients of the {}predictors had {}{}.", settings.standardize ? "standardised " : "",
            out.prior(settings.prior), slab);
  }
  if (settings.expectedSignals) {
    out.add("The half-Cauchy prior of the global scale was set for {} expected non-zero coefficients {}.",
            readable(*settings.expectedSignals), out.cite(Source::sparsityPrior));
  }
  if (settings.unpenalized.empty()) return;
  if (const char* baseline = baselineOf(fit)) {
    out.add("The {} and {} were not shrunk.", baseline, inWords(settings.unpenalized));
  } else {
    out.add("We did not shrink {}.", inWords(settings.unpenalized));
  }
  if (!settings.protectUnpenalized.value_or(false)) return;
  out.add(
      "So that shrinkage would not confound an unshrunk effect {}, the prediction of each such column from "
      "the "
      "shrunk ones was a further direction of the prior, with a standard deviation of {}.",
      out.cite(Source::confounding),
      factsOf(settings.family).outcome == OutcomeForm::measurement ? "2σ" : "1");
}

void writeSampling(const RegressionAnalysis& analysis, MethodsWriter& out) {
  const RegressionFit& fit = analysis.fit;
  const Convergence& convergence = fit.convergence;
  out.add("We ran {} of {} after {} of warm-up.", counted(fit.settings.chains, "Markov chain"),
          counted(convergence.iterations, "iteration"), grouped(convergence.warmup));
  // Rounded down, so that one below the limit of 1.01 never reads as 1.01.
  out.add("The largest R-hat was {} and the smallest bulk or tail effective sample size was {} {}{}.",
          decimal(std::floor(1000 * convergence.maxRhat + 1e-9) / 1000, 4),
          grouped(std::floor(std::min(convergence.minEssBulk, convergence.minEssTail))),
          out.cite(Source::diagnostics),
          fit.converged ? "" : ", which did not meet the criteria for convergence");
  const std::optional<RatioKind> ratio = factsOf(fit.settings.family).ratio;
  out.add("We report posterior means and equal-tailed {} credible intervals in the data’s own units{}.",
          percent(fit.settings.level),
          ratio ? worded(", and posterior medians of the {} ratios, per unit and per standard deviation",
                         nameOfChoice(*ratio))
                : "");
  const PredictiveCheck& check = analysis.check;
  out.add(
      "The model’s fit was checked by comparing counts in {} with those in data simulated from the "
      "posterior, which showed {} clear discrepancy.",
      check.rows < std::ssize(analysis.request.y) ? "an even spread of " + counted(check.rows, "row")
                                                  : "the data",
      check.fits ? "no" : "a");
}

void writeSensitivity(const RegressionFit& fit, MethodsWriter& out) {
  if (!fit.sensitivity || fit.sensitivity->alternatives.empty()) return;
  const auto& [alternatives, dependent, verdict] = *fit.sensitivity;
  std::vector<std::string> changes;
  for (const auto& [option, subject] :
       {std::pair{"expectedSignals", "the expected number of non-zero coefficients"},
        {"tauScale", "the scale of the global prior"},
        {"slab", fit.slab ? "the slab’s prior scale" : "the slab’s scale"}}) {
    std::vector<std::string> values;
    for (const PriorAlternative& other : alternatives) {
      if (other.option == option) values.push_back(readable(other.value));
    }
    if (!values.empty()) changes.push_back(worded("{} to {}", subject, joined(values, " and ")));
  }
  const auto refits = std::ranges::count(alternatives, true, &PriorAlternative::refitted);
  std::string means = refits == 0 ? "reweighting the draws" : "refitting";
  if (refits > 0 && refits < std::ssize(alternatives))
    means +=
        worded(" in {} of the {} cases and otherwise reweighting the draws", refits, alternatives.size());
  out.add("We assessed sensitivity to the prior by setting {}, {}.", joined(changes, ", and "), means);
  if (dependent.empty()) {
    out.add("No effect depended on it.");
  } else {
    out.add("The results for {} depended on it.", inWords(dependent));
  }
}

void writeFindings(const RegressionFit& fit, MethodsWriter& out) {
  if (!fit.credibleSets.empty()) {
    out.add(
        "Each credible set is a small set of predictors, correlated at 0.5 or more in size, of which at "
        "least one had an effect above half its own marginal standard error in {} or more of the draws.",
        percent(fit.settings.level));
  }
  if (!fit.groups.empty() && fit.settings.groupCorrelation) {
    out.add(
        "Predictors whose pairwise correlations all reached {} in size were grouped, and the signed sum "
        "of each group’s standardised coefficients is reported per unit of its first member.",
        *fit.settings.groupCorrelation);
  }
  if (!fit.loo) return;
  out.add("Leave-one-out accuracy was estimated by Pareto-smoothed importance sampling {}{}.",
          out.cite(Source::leaveOneOut),
          fit.loo->reliable ? "" : ", but its diagnostics showed the estimate to be unreliable");
}

void writeFolds(const RegressionAnalysis& analysis, MethodsWriter& out) {
  const RoleOptions& roles = analysis.roles;
  const RegressionFit& fit = analysis.fit;
  const bool hasSubjects = analysis.request.subject.has_value();
  const char* keepingClusters = roles.cluster ? ", with whole clusters dealt to the folds at random"
                                : hasSubjects ? ", with whole subjects dealt to the folds at random"
                                              : ", with rows dealt to the folds at random";
  if (analysis.accuracy) {
    const OutcomeForm form = factsOf(fit.settings.family).outcome;
    const bool isStratified = !roles.fold && !roles.cluster && !hasSubjects && !roles.trials &&
                              form != OutcomeForm::measurement && form != OutcomeForm::count;
    std::string rival = baselineOf(fit) ? worded("the {} alone", baselineOf(fit)) : "no predictors";
    if (!fit.settings.unpenalized.empty()) rival = "the unshrunk predictors alone";
    out.add(
        "Accuracy was estimated by {}{}-fold cross-validation{}, and with standardising{} inside each fold, "
        "beside the lasso {} and a model of {}.",
        isStratified ? "stratified " : "", analysis.accuracy->settings.folds,
        roles.fold ? " on the folds given by " + *roles.fold : keepingClusters,
        filledGaps(analysis.design) ? " and filling" : "", out.cite(Source::lasso), rival);
  }
  if (!analysis.selection) return;
  out.add(
      "We projected the posterior on to lists of up to {}, found by forward search {}, and repeated the "
      "search inside each fold {}. The list that was chosen by its held-out score had {}.",
      counted(static_cast<double>(analysis.selection->path.name.size()), "shrunk predictor"),
      out.cite(Source::projection),
      roles.fold ? "given by " + *roles.fold
                 : worded("of a {}-fold cross-validation{}", analysis.selection->folds, keepingClusters),
      counted(analysis.selection->size, "column"));
}

}  // namespace

Methods methodsOf(const RegressionAnalysis& analysis) {
  MethodsWriter out;
  writeModel(analysis, out);
  writeSurvival(analysis, out);
  writeClusters(analysis, out);
  writeCoding(*analysis.model.encoding, out);
  writeCurves(*analysis.model.encoding, out);
  writeGaps(analysis, out);
  writePrior(analysis, out);
  writeSampling(analysis, out);
  writeSensitivity(analysis.fit, out);
  writeFindings(analysis.fit, out);
  writeFolds(analysis, out);
  out.add("Computations used farrier {} with seed {}.", version(), analysis.fit.settings.seed);
  return out.methods();
}

}  // namespace farrier::findings
