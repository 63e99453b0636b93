import { familyFacts, type OutputColumn } from "farrier";
import { formatNumber, formatPercent, formatRhat } from "../../../charts/format.js";
import { priorLabel } from "../../../elements/base/prior-setting.js";
import { counted } from "../widgets.js";
import { valuesOf } from "./kind.js";
import { type Cite, type Methods, methodsOf } from "./references.js";
import type { FullRegression } from "./regression-charts.js";

const mostNamed = 8;

const inWords = (names: string[]): string =>
  names.length > mostNamed ? counted(names.length, "predictor") : new Intl.ListFormat("en-GB").format(names);

const statusesOf = (columns: OutputColumn[]): string[] => Array.from(valuesOf(columns, "status"), String);

/** What became of gaps, read from the results: a rule that was chosen may have had nothing to act on. */
function treatmentOfGaps({ tables, design, model, roles }: FullRegression) {
  const leftOut = statusesOf(tables.rows).filter((status) => status !== "ok");
  const gapsIn = leftOut.flatMap(
    (status) => /^(.*?) is (missing$|not a number|infinite$)/s.exec(status)?.[1] ?? [],
  );
  const inOutcome = gapsIn.filter((name) => name === model.encoding?.outcome?.name).length;
  const inRoles = gapsIn.filter((name) => Object.values(roles).includes(name));
  return {
    inOutcome,
    inRoles,
    inPredictors: gapsIn.length - inOutcome - inRoles.length,
    otherRows: leftOut.length - gapsIn.length,
    columns: statusesOf(tables.coefficients).filter((status) => status === "left out: missing values").length,
    filled: design.x.values.some(Number.isNaN),
  };
}

function modelName({ fit, model, roles, coding }: FullRegression): string {
  const { name, levels = [] } = model.encoding?.outcome ?? {};
  const { family, noiseDf } = fit.settings;
  return {
    gaussian: `linear regression of ${name}`,
    "student-t": `linear regression, with Student’s t errors on ${noiseDf} degrees of freedom, of ${name}`,
    logistic: roles.trials
      ? `binomial logistic regression of ${name} out of ${roles.trials}`
      : `logistic regression of ${name} (${levels[1]} against ${levels[0]})`,
    poisson: `Poisson regression, with a log link, of ${name}`,
    "negative-binomial": `negative binomial regression, with a log link, of ${name}`,
    cox: `Cox proportional hazards regression of ${name} (the event was ${roles.status} = ${coding?.event})`,
    ordinal: `proportional odds regression of ${name} (${levels.join(" < ")})`,
    multinomial: `multinomial logistic regression of ${name} (${levels.length} classes, each with its own coefficients)`,
  }[family];
}

/** What the model holds besides its predictors. */
function otherParts({ fit, request, roles }: FullRegression): (string | false | undefined)[] {
  const { family, ties } = fit.settings;
  const events = Array.from(request.status ?? []).filter(Boolean).length;
  const scale = familyFacts[family].outcome === "measurement" ? " standard deviations of the outcome" : "";
  return [
    family === "cox" &&
      `The partial likelihood of the ${counted(events, "event")} took ${ties === "breslow" ? "Breslow" : "Efron"}’s rule for ties${roles.strata ? `, with a separate baseline hazard for each level of ${roles.strata}` : ""}.`,
    fit.dispersion && "A count of mean μ had variance μ + μ²/θ, with an Exponential(1) prior on 1/√θ.",
    roles.exposure && `The logarithm of ${roles.exposure} was an offset.`,
    roles.offset && `The column ${roles.offset} was an offset.`,
    roles.weights && `The column ${roles.weights} gave frequency weights.`,
    fit.clusters &&
      `Each of the ${counted(fit.clusters.name.length, "level")} of ${roles.cluster} had a normal random intercept, whose standard deviation had a half-t prior with 3 degrees of freedom and a scale of 2.5${scale}.`,
  ];
}

function codingOfPredictors({ model }: FullRegression): (string | false | undefined)[] {
  const { predictors = [], interactions = [] } = model.encoding ?? {};
  const references = predictors.flatMap(({ name, levels }) => (levels ? [`${levels[0]} for ${name}`] : []));
  const pairs = interactions.map((pair) => pair.join(" × "));
  return [
    references.length > 0 &&
      `Categories were coded as indicators against a reference level${references.length > mostNamed ? "" : ` (${references.join("; ")})`}.`,
    pairs.length > 0 &&
      `The predictors included the products of ${pairs.length > mostNamed ? counted(pairs.length, "pair") : inWords(pairs)}, which were not centred first.`,
  ];
}

function slabOf({ fit }: FullRegression): string {
  const { slab, slabPriorScale = Number.NaN } = fit.settings;
  if (fit.slab)
    return `, regularised by a slab whose scale was learnt from the data (prior scale ${formatNumber(slabPriorScale)}, posterior median ${formatNumber(fit.slab.median)})`;
  return slab !== undefined && Number.isFinite(slab) ? `, regularised by a slab of scale ${slab}` : "";
}

function sensitivityOf({ fit }: FullRegression): string[] {
  const { alternatives = [], dependent = [] } = fit.sensitivity ?? {};
  if (alternatives.length === 0) return [];
  const subjects = {
    expectedSignals: "the expected number of non-zero coefficients",
    tauScale: "the scale of the global prior",
    slab: fit.slab ? "the slab’s prior scale" : "the slab’s scale",
  };
  const changes = Object.entries(subjects).flatMap(([varied, subject]) => {
    const values = alternatives
      .filter(({ option }) => option === varied)
      .map(({ value }) => formatNumber(value));
    return values.length > 0 ? `${subject} to ${values.join(" and ")}` : [];
  });
  const refits = alternatives.filter(({ refitted }) => refitted).length;
  const means =
    refits === 0
      ? "reweighting the draws"
      : refits === alternatives.length
        ? "refitting"
        : `refitting in ${refits} of the ${alternatives.length} cases and otherwise reweighting the draws`;
  return [
    `We assessed sensitivity to the prior by setting ${changes.join(", and ")}, ${means}.`,
    dependent.length > 0
      ? `The results for ${inWords(dependent)} depended on it.`
      : "No effect depended on it.",
  ];
}

function shortList({ selection, roles }: FullRegression, cite: Cite): string | undefined {
  if (!selection) return undefined;
  const folds = roles.fold
    ? `given by ${roles.fold}`
    : `of a cross-validation${roles.cluster ? " that kept each cluster whole" : ""}`;
  return `We projected the posterior on to lists of up to ${counted(selection.path.name.length, "shrunk predictor")}, found by forward search ${cite("projection")}, and repeated the search inside each fold ${folds}. The list that was chosen by its held-out score had ${selection.size}.`;
}

function validation({ fit, roles, accuracy }: FullRegression): string {
  const folds = `${accuracy?.settings.folds}-fold cross-validation`;
  if (roles.fold) return `${folds} on the folds given by ${roles.fold}`;
  if (roles.cluster) return `${folds} that kept each cluster whole`;
  const { outcome } = familyFacts[fit.settings.family];
  return outcome === "measurement" || outcome === "count" || roles.trials ? folds : `stratified ${folds}`;
}

export function regressionMethods(analysis: FullRegression): Methods {
  const gaps = treatmentOfGaps(analysis);
  const { fit, model, request, accuracy, check } = analysis;
  const {
    family,
    prior,
    expectedSignals,
    unpenalized,
    standardize,
    groupCorrelation,
    level,
    chains,
    seed,
    version,
  } = fit.settings;
  const { warmup, iterations, maxRhat, minEssBulk, minEssTail } = fit.convergence;
  const { name } = model.encoding?.outcome ?? {};
  const { ratio } = familyFacts[family];
  const baseline = fit.cutpoints ? "cutpoints" : fit.intercepts ? "intercepts" : "intercept";
  return methodsOf((cite) => [
    `We fitted a Bayesian ${modelName(analysis)} on ${counted(model.names.length, "predictor")}, using ${counted(request.y.length, "row")}.`,
    ...otherParts(analysis),
    ...codingOfPredictors(analysis),
    gaps.inOutcome > 0 && `We left out ${counted(gaps.inOutcome, "row")} with no value of ${name}.`,
    gaps.inRoles.length > 0 &&
      `We left out ${counted(gaps.inRoles.length, "row")} with no value of ${[...new Set(gaps.inRoles)].join(" or ")}.`,
    gaps.inPredictors > 0 && `We left out ${counted(gaps.inPredictors, "row")} with a missing predictor.`,
    gaps.otherRows > 0 && `We left out ${counted(gaps.otherRows, "row")} that could not be read or matched.`,
    gaps.columns > 0 && `We left out ${counted(gaps.columns, "predictor")} with missing values.`,
    gaps.filled && "Missing predictors were filled with the median of the training rows.",
    unpenalized.length < model.names.length &&
      `The coefficients of the ${standardize ? "standardised " : ""}predictors had the ${priorLabel(prior)} prior${prior.name === "horseshoe" ? ` ${cite("horseshoe")}` : ""}${slabOf(analysis)}.`,
    expectedSignals !== undefined &&
      `The half-Cauchy prior of the global scale was set for ${formatNumber(expectedSignals)} expected non-zero coefficients ${cite("sparsityPrior")}.`,
    unpenalized.length > 0 &&
      (family === "cox"
        ? `We did not shrink ${inWords(unpenalized)}.`
        : `The ${baseline} and ${inWords(unpenalized)} were not shrunk.`),
    `We ran ${counted(chains, "Markov chain")} of ${counted(iterations, "iteration")} after ${formatNumber(warmup)} of warm-up.`,
    `The largest R-hat was ${formatRhat(maxRhat)} and the smallest bulk or tail effective sample size was ${formatNumber(Math.floor(Math.min(minEssBulk, minEssTail)))} ${cite("diagnostics")}${fit.converged ? "" : ", which did not meet the criteria for convergence"}.`,
    `We report posterior means and equal-tailed ${formatPercent(level)} credible intervals in the data’s own units${ratio ? `, and posterior medians of the ${ratio} ratios, per unit and per standard deviation` : ""}.`,
    `The model’s fit was checked by comparing counts in ${check.rows < request.y.length ? `an even spread of ${counted(check.rows, "row")}` : "the data"} with those in data simulated from the posterior, which showed ${check.fits ? "no" : "a"} clear discrepancy.`,
    ...sensitivityOf(analysis),
    fit.credibleSets.length > 0 &&
      `Each credible set is a small set of predictors, correlated at 0.5 or more in size, of which at least one had an effect above its own marginal standard error in ${formatPercent(level)} or more of the draws.`,
    fit.groups.length > 0 &&
      `Predictors whose pairwise correlations all reached ${groupCorrelation} in size were grouped, and the signed sum of each group’s standardised coefficients is reported per unit of its first member.`,
    fit.loo &&
      `Leave-one-out accuracy was estimated by Pareto-smoothed importance sampling ${cite("leaveOneOut")}${fit.loo.reliable ? "" : ", but its diagnostics showed the estimate to be unreliable"}.`,
    accuracy &&
      `Accuracy was estimated by ${validation(analysis)}, with standardising${gaps.filled ? " and filling" : ""} inside each fold, beside the lasso ${cite("lasso")} and a model of ${unpenalized.length > 0 ? "the unshrunk predictors alone" : family === "cox" ? "no predictors" : `the ${baseline} alone`}.`,
    shortList(analysis, cite),
    `Computations used farrier ${version} with seed ${seed}.`,
  ]);
}
