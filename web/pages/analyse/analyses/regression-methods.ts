import type { OutputColumn } from "farrier";
import { formatNumber, formatPercent, formatRhat } from "../../../charts/format.js";
import { priorLabel } from "../../../elements/base/prior-setting.js";
import { counted } from "../widgets.js";
import { valuesOf } from "./kind.js";
import { type Methods, methodsOf } from "./references.js";
import type { FullRegression } from "./regression-charts.js";

const inWords = (names: string[]): string =>
  names.length > 8 ? counted(names.length, "predictor") : new Intl.ListFormat("en-GB").format(names);

const statusesOf = (columns: OutputColumn[]): string[] => Array.from(valuesOf(columns, "status"), String);

/** What became of gaps, read from the results: a rule that was chosen may have had nothing to act on. */
function treatmentOfGaps({ tables, design, model }: FullRegression) {
  const leftOut = statusesOf(tables.rows).filter((status) => status !== "ok");
  const gapsIn = leftOut.flatMap(
    (status) => /^(.*?) is (missing$|not a number|infinite$)/s.exec(status)?.[1] ?? [],
  );
  const inOutcome = gapsIn.filter((name) => name === model.encoding?.outcome?.name).length;
  return {
    inOutcome,
    inPredictors: gapsIn.length - inOutcome,
    otherRows: leftOut.length - gapsIn.length,
    columns: statusesOf(tables.coefficients).filter((status) => status === "left out: missing values").length,
    filled: design.x.values.some(Number.isNaN),
  };
}

export function regressionMethods(analysis: FullRegression): Methods {
  const gaps = treatmentOfGaps(analysis);
  const { fit, model, request, accuracy, sensitivity } = analysis;
  const {
    family,
    noiseDf,
    prior,
    expectedSignals,
    slab,
    unpenalized,
    standardize,
    groupCorrelation,
    level,
    chains,
    seed,
    version,
  } = fit.settings;
  const { warmup, iterations, maxRhat, minEssBulk, minEssTail } = fit.convergence;
  const { name, levels } = model.encoding?.outcome ?? {};
  const models = {
    gaussian: `linear regression of ${name}`,
    "student-t": `linear regression, with Student’s t errors on ${noiseDf} degrees of freedom, of ${name}`,
    logistic: `logistic regression of ${name} (${levels?.[1]} against ${levels?.[0]})`,
    poisson: `Poisson regression of ${name}`,
    "negative-binomial": `negative binomial regression of ${name}`,
    cox: `Cox proportional hazards regression of ${name}`,
    ordinal: `proportional odds regression of ${name}`,
    multinomial: `multinomial logistic regression of ${name}`,
  };
  const guesses = sensitivity?.map(({ settings }) => formatNumber(settings.expectedSignals ?? 0));
  return methodsOf((cite) => [
    `We fitted a Bayesian ${models[family]} on ${counted(fit.coefficients.name.length, "predictor")}, using ${counted(request.y.length, "row")}.`,
    model.encoding?.predictors.some(({ levels }) => levels) &&
      "Categories were coded as indicators against their first level.",
    gaps.inOutcome > 0 && `We left out ${counted(gaps.inOutcome, "row")} with no value of ${name}.`,
    gaps.inPredictors > 0 && `We left out ${counted(gaps.inPredictors, "row")} with a missing predictor.`,
    gaps.otherRows > 0 && `We left out ${counted(gaps.otherRows, "row")} that could not be read or matched.`,
    gaps.columns > 0 && `We left out ${counted(gaps.columns, "predictor")} with missing values.`,
    gaps.filled && "Missing predictors were filled with the median of the training rows.",
    unpenalized.length < fit.coefficients.name.length &&
      `The coefficients of the ${standardize ? "standardised " : ""}predictors had the ${priorLabel(prior)} prior${prior.name === "horseshoe" ? ` ${cite("horseshoe")}` : ""}${slab !== undefined && Number.isFinite(slab) ? `, regularised by a slab of scale ${slab}` : ""}.`,
    expectedSignals !== undefined &&
      `The half-Cauchy prior of the global scale was set for ${formatNumber(expectedSignals)} expected non-zero coefficients ${cite("sparsityPrior")}.`,
    unpenalized.length > 0 && `The intercept and ${inWords(unpenalized)} were not shrunk.`,
    `We ran ${counted(chains, "Markov chain")} of ${counted(iterations, "iteration")} after ${formatNumber(warmup)} of warm-up.`,
    `The largest R-hat was ${formatRhat(maxRhat)} and the smallest bulk or tail effective sample size was ${formatNumber(Math.floor(Math.min(minEssBulk, minEssTail)))} ${cite("diagnostics")}${fit.converged ? "" : ", which did not meet the criteria for convergence"}.`,
    `We report posterior means and equal-tailed ${formatPercent(level)} credible intervals in the data’s own units.`,
    fit.groups.length > 0 &&
      `Predictors whose pairwise correlations all reached ${groupCorrelation} in size were grouped, and the signed sum of each group’s standardised coefficients is reported per unit of its first member.`,
    accuracy &&
      `Accuracy was estimated by ${levels ? "stratified " : ""}${accuracy.settings.folds}-fold cross-validation, with standardising${gaps.filled ? " and filling" : ""} inside each fold, beside the lasso ${cite("lasso")} and a model of ${unpenalized.length > 0 ? "the unshrunk predictors" : "the intercept"} alone.`,
    guesses && `The fit was repeated with ${guesses[0]} and ${guesses[2]} expected non-zero coefficients.`,
    `Computations used farrier ${version} with seed ${seed}.`,
  ]);
}
