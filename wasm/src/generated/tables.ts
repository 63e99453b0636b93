// Generated from core/include/farrier by `npm run build:module`. Edit the headers, not this.
import * as v from "valibot";
import * as convert from "../conversions.js";
import * as check from "../options.js";
import { priorSchema } from "../priors.js";
import { callOnce } from "../runtime/core.js";
import { runJob } from "../runtime/run-job.js";
import * as tables from "../tables/schemas.js";
import { type FollowUpOptions, onAnalysis, onTable } from "../tables/to-core/run.js";
import type {
  AddAccuracyOptions,
  AddShortListOptions,
  AnalyseCovarianceOptions,
  AnalyseCurveOptions,
  AnalyseMeansOptions,
  AnalyseRegressionOptions,
  ColumnGuesses,
  ColumnScreening,
  CovarianceAnalysis,
  CovarianceFit,
  CovarianceOptions,
  CurveAnalysis,
  GuessColumnsOptions,
  Imputation,
  ImputationScore,
  ImputeOptions,
  KernelFit,
  KernelOptions,
  MeansAnalysis,
  PredictionAnalysis,
  PredictTableOptions,
  PreparedEstimates,
  PrepareEstimatesOptions,
  RegressionAnalysis,
  ScoreImputationOptions,
  ScreenColumnsOptions,
} from "./types.js";

/** `fitRegression` on a table, with categories, missing values and a status for every row and column. */
export async function analyseRegression(options: AnalyseRegressionOptions): Promise<RegressionAnalysis> {
  const [request, control] = check.parseOptions(
    {
      table: tables.tableOption,
      y: tables.columnName,
      id: v.optional(tables.columnName),
      family: v.optional(
        check.oneOf([
          "gaussian",
          "logistic",
          "student-t",
          "poisson",
          "negative-binomial",
          "cox",
          "ordinal",
          "multinomial",
        ]),
      ),
      event: v.optional(check.text),
      levels: v.optional(v.array(check.text, "a list")),
      weightsAre: v.optional(check.oneOf(["counts", "sampling"])),
      censored: v.optional(tables.labelOrLabels),
      status: v.optional(tables.columnName),
      strata: v.optional(tables.columnName),
      offset: v.optional(tables.columnName),
      exposure: v.optional(tables.columnName),
      weights: v.optional(tables.columnName),
      trials: v.optional(tables.columnName),
      cluster: v.optional(tables.columnOrColumns),
      fold: v.optional(tables.columnName),
      start: v.optional(tables.columnName),
      predictors: v.optional(tables.columnNames),
      exclude: v.optional(tables.columnNames),
      unpenalized: v.optional(tables.columnNames),
      missing: v.optional(check.oneOf(["drop-rows", "drop-columns", "median", "impute"])),
      reference: v.optional(convert.labelsByName),
      interactions: v.optional(tables.interactions),
      smooth: v.optional(tables.someOrAllColumns),
      log: v.optional(tables.columnNames),
      slopes: v.optional(v.array(check.text, "a list")),
      effectOf: v.optional(tables.columnOrColumns),
      noiseDf: v.optional(check.number),
      prior: v.optional(priorSchema),
      expectedSignals: v.optional(check.number),
      tauScale: v.optional(check.number),
      tau: v.optional(check.number),
      slab: v.optional(v.union([check.number, check.oneOf(["learn"])], 'a number, or "learn"')),
      unpenalizedScale: v.optional(check.number),
      sigmaPrior: v.optional(
        check.optionsObject({ shape: check.number, scale: check.number }, "an object { shape, scale }"),
      ),
      standardize: v.optional(check.boolean),
      groups: v.optional(
        v.array(
          v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
          "a list",
        ),
      ),
      groupCorrelation: v.optional(check.number),
      level: v.optional(check.number),
      chains: v.optional(check.count),
      seed: v.optional(check.seed),
      targetEss: v.optional(check.number),
      maxIterations: v.optional(check.count),
      keepDraws: v.optional(check.boolean),
      ties: v.optional(check.oneOf(["efron", "breslow"])),
      settleBorderline: v.optional(check.boolean),
      loo: v.optional(check.boolean),
      sensitivity: v.optional(check.boolean),
      protectUnpenalized: v.optional(check.boolean),
      slabPriorScale: v.optional(check.number),
      bounds: v.optional(check.oneOf(["half", "limit", "labels", "missing"])),
      asIs: v.optional(v.array(check.text, "a list")),
      needsFolds: v.optional(check.boolean),
      matrix: v.optional(check.matrix("matrix")),
      matrixNames: v.optional(v.array(check.text, "a list")),
    },
    options,
  );
  const result = await onTable(
    runJob<RegressionAnalysis>,
    "analyseRegression",
    {
      ...request,
      outcome: convert.only(request, ["family", "event", "levels", "weightsAre", "censored"]),
      roles: convert.only(request, [
        "status",
        "strata",
        "offset",
        "exposure",
        "weights",
        "trials",
        "cluster",
        "fold",
        "start",
      ]),
      terms: convert.only(request, [
        "predictors",
        "exclude",
        "unpenalized",
        "missing",
        "reference",
        "interactions",
        "smooth",
        "log",
        "slopes",
        "effectOf",
      ]),
      fit: convert.only(request, [
        "noiseDf",
        "prior",
        "expectedSignals",
        "tauScale",
        "tau",
        "slab",
        "unpenalizedScale",
        "sigmaPrior",
        "standardize",
        "groups",
        "groupCorrelation",
        "level",
        "chains",
        "seed",
        "targetEss",
        "maxIterations",
        "keepDraws",
        "ties",
        "settleBorderline",
        "loo",
        "sensitivity",
        "protectUnpenalized",
        "slabPriorScale",
      ]),
      reading: convert.only(request, ["bounds", "asIs"]),
      more: convert.only(request, ["matrix", "matrixNames"]),
    },
    control,
  );
  result.design.x ??= result.request.x as NonNullable<typeof result.design.x>;
  return result;
}

/**
 * Cross-validates the model, the lasso and the unshrunk columns alone, on the analysis's `fold` if it has
 * one. Each fold learns its terms and fills its gaps from its own training rows.
 */
export async function addAccuracy<Earlier extends RegressionAnalysis>(
  options: FollowUpOptions<Earlier> & Omit<AddAccuracyOptions, "analysis">,
): Promise<Earlier & Required<Pick<RegressionAnalysis, "accuracy">>> {
  const [request, control] = check.parseOptions(
    { analysis: tables.analysis, folds: v.optional(check.count) },
    options,
  );
  const result = await onAnalysis(
    runJob<RegressionAnalysis>,
    "addAccuracy",
    {
      ...request,
      analysis: convert.only(options.analysis, [
        "summary",
        "answers",
        "tables",
        "warnings",
        "methods",
        "fit",
        "check",
        "model",
        "request",
        "design",
        "fitted",
        "probabilities",
        "roles",
        "coding",
        "accuracy",
        "selection",
        "clear",
        "borderline",
      ]),
    },
    control,
  );
  result.design.x ??= result.request.x as NonNullable<typeof result.design.x>;
  return { ...options.analysis, ...result } as Earlier & Required<Pick<RegressionAnalysis, "accuracy">>;
}

/**
 * `selectPredictors` on the analysis's fit, and on its `fold` if it has one. `selection.model` is for
 * `predictTable`, and needs only the columns that it uses.
 */
export async function addShortList<Earlier extends RegressionAnalysis>(
  options: FollowUpOptions<Earlier> & Omit<AddShortListOptions, "analysis">,
): Promise<Earlier & Required<Pick<RegressionAnalysis, "selection">>> {
  const [request, control] = check.parseOptions(
    { analysis: tables.analysis, folds: v.optional(check.count), maxSize: v.optional(check.count) },
    options,
  );
  const result = await onAnalysis(
    runJob<RegressionAnalysis>,
    "addShortList",
    {
      ...request,
      analysis: convert.only(options.analysis, [
        "summary",
        "answers",
        "tables",
        "warnings",
        "methods",
        "fit",
        "check",
        "model",
        "request",
        "design",
        "fitted",
        "probabilities",
        "roles",
        "coding",
        "accuracy",
        "selection",
        "clear",
        "borderline",
      ]),
    },
    control,
  );
  result.design.x ??= result.request.x as NonNullable<typeof result.design.x>;
  return { ...options.analysis, ...result } as Earlier & Required<Pick<RegressionAnalysis, "selection">>;
}

/** `fitMeans` and `comparePriors` on a table. Rows that cannot be used keep their place, with a status. */
export async function analyseMeans(options: AnalyseMeansOptions): Promise<MeansAnalysis> {
  const [request, control] = check.parseOptions(
    {
      table: tables.tableOption,
      y: tables.columnName,
      se: v.optional(v.union([tables.columnName, check.number], "the name of a column, or a number")),
      lower: v.optional(tables.columnName),
      upper: v.optional(tables.columnName),
      statistic: v.optional(tables.columnName),
      p: v.optional(tables.columnName),
      scale: v.optional(check.oneOf(["linear", "ratio"])),
      limitsLevel: v.optional(check.number),
      df: v.optional(v.union([tables.columnName, check.number], "the name of a column, or a number")),
      id: v.optional(tables.columnName),
      center: v.optional(v.union([check.number, check.oneOf(["estimate"])], 'a number, or "estimate"')),
      compare: v.optional(v.array(priorSchema, "a list")),
      prior: v.optional(priorSchema),
      tau: v.optional(
        v.union(
          [
            check.number,
            check.oneOf(["bayes", "truncated", "mmle", "cv", "threshold", "known", "known-log"]),
          ],
          "a number, or one of bayes, truncated, mmle, cv, threshold, known, known-log",
        ),
      ),
      tauScale: v.optional(check.number),
      expectedSignals: v.optional(check.number),
      c1: v.optional(check.number),
      c2: v.optional(check.number),
      level: v.optional(check.number),
      signalRule: v.optional(check.oneOf(["false-sign-rate", "shrinkage"])),
      falseSignRate: v.optional(check.number),
      draws: v.optional(check.count),
      seed: v.optional(check.seed),
      bounds: v.optional(check.oneOf(["half", "limit", "labels", "missing"])),
      asIs: v.optional(v.array(check.text, "a list")),
    },
    options,
  );
  const result = await onTable(
    runJob<MeansAnalysis>,
    "analyseMeans",
    {
      ...request,
      estimates: convert.only(request, [
        "y",
        "se",
        "lower",
        "upper",
        "statistic",
        "p",
        "scale",
        "limitsLevel",
        "df",
      ]),
      fit: convert.only(request, [
        "prior",
        "tau",
        "tauScale",
        "expectedSignals",
        "c1",
        "c2",
        "level",
        "signalRule",
        "falseSignRate",
        "draws",
        "seed",
      ]),
      reading: convert.only(request, ["bounds", "asIs"]),
    },
    control,
  );
  convert.makePlainOnDemand(result, "rows");
  return result;
}

/** `fitKernel` on a table. Rows that cannot be used keep their place, with a status. */
export async function analyseCurve(options: AnalyseCurveOptions): Promise<CurveAnalysis> {
  const [request, control] = check.parseOptions(
    {
      table: tables.tableOption,
      x: tables.oneOrMoreColumns,
      y: tables.columnName,
      id: v.optional(tables.columnName),
      method: v.optional(check.oneOf(["horseshoe", "rvm"])),
      bandwidth: v.optional(
        check.numbersOr(
          "bandwidth",
          v.union(
            [check.oneOf(["evidence", "median"]), check.number],
            "one of evidence, median, or a number, or a list of numbers",
          ),
        ),
      ),
      maxCenters: v.optional(check.count),
      level: v.optional(check.number),
      chains: v.optional(check.count),
      targetEss: v.optional(check.number),
      seed: v.optional(check.seed),
      tauScale: v.optional(check.number),
      bounds: v.optional(check.oneOf(["half", "limit", "labels", "missing"])),
      asIs: v.optional(v.array(check.text, "a list")),
    },
    options,
  );
  return onTable(
    runJob<CurveAnalysis>,
    "analyseCurve",
    {
      ...request,
      fit: convert.only(request, [
        "method",
        "bandwidth",
        "maxCenters",
        "level",
        "chains",
        "targetEss",
        "seed",
        "tauScale",
      ]),
      reading: convert.only(request, ["bounds", "asIs"]),
    },
    control,
  );
}

/** `fitCovariance` on every observed cell of a table, with the gaps filled in. */
export async function analyseCovariance(options: AnalyseCovarianceOptions): Promise<CovarianceAnalysis> {
  const [request, control] = check.parseOptions(
    {
      table: tables.tableOption,
      id: v.optional(tables.columnName),
      columns: v.optional(tables.columnNames),
      exclude: v.optional(tables.columnNames),
      method: v.optional(
        check.oneOf(["horseshoe", "lasso-cholesky", "lasso-and", "lasso-or", "model-average", "sample"]),
      ),
      level: v.optional(check.number),
      targetEss: v.optional(check.number),
      folds: v.optional(check.count),
      iterations: v.optional(check.count),
      ridge: v.optional(check.number),
      seed: v.optional(check.seed),
      bounds: v.optional(check.oneOf(["half", "limit", "labels", "missing"])),
      asIs: v.optional(v.array(check.text, "a list")),
    },
    options,
  );
  return onTable(
    runJob<CovarianceAnalysis>,
    "analyseCovariance",
    {
      ...request,
      fit: convert.only(request, ["method", "level", "targetEss", "folds", "iterations", "ridge", "seed"]),
      reading: convert.only(request, ["bounds", "asIs"]),
    },
    control,
  );
}

/** Predicts a table's rows from a saved model, matching columns by name and categories by label. */
export async function predictTable(options: PredictTableOptions): Promise<PredictionAnalysis> {
  const [request, control] = check.parseOptions(
    {
      table: tables.tableOption,
      model: convert.storedModel,
      id: v.optional(tables.columnName),
      level: v.optional(check.number),
      times: v.optional(check.numbers("times")),
      bounds: v.optional(check.oneOf(["half", "limit", "labels", "missing"])),
      asIs: v.optional(v.array(check.text, "a list")),
      matrix: v.optional(check.matrix("matrix")),
      matrixNames: v.optional(v.array(check.text, "a list")),
    },
    options,
  );
  const result = await onTable(
    callOnce<PredictionAnalysis>,
    "predictTable",
    {
      ...request,
      reading: convert.only(request, ["bounds", "asIs"]),
      more: convert.only(request, ["matrix", "matrixNames"]),
    },
    control,
  );
  convert.makePlain(result.settings, "times");
  return result;
}

/** First guesses at the part that each column plays, from names and values, for a form to offer. */
export async function guessColumns(options: GuessColumnsOptions): Promise<ColumnGuesses> {
  const [request, control] = check.parseOptions(
    { table: tables.tableOption, y: v.optional(tables.columnName), id: v.optional(tables.columnName) },
    options,
  );
  return onTable(callOnce<ColumnGuesses>, "guessColumns", request, control);
}

/** Turns estimates as they are published into the values and standard errors that `fitMeans` takes. */
export async function prepareEstimates(options: PrepareEstimatesOptions): Promise<PreparedEstimates> {
  const [request, control] = check.parseOptions(
    {
      y: check.numbers("y"),
      se: v.optional(check.numbersOr("se", check.number)),
      lower: v.optional(check.numbers("lower")),
      upper: v.optional(check.numbers("upper")),
      statistic: v.optional(check.numbers("statistic")),
      p: v.optional(check.numbers("p")),
      scale: v.optional(check.oneOf(["linear", "ratio"])),
      limitsLevel: v.optional(check.number),
      center: v.optional(check.number),
      df: v.optional(check.numbersOr("df", check.number)),
    },
    options,
  );
  return callOnce<PreparedEstimates>("prepareEstimates", request, control);
}

/** Finds numbers that may not be measurements: codes for a missing value, row numbers and IDs. */
export async function screenColumns(options: ScreenColumnsOptions): Promise<ColumnScreening> {
  const [request, control] = check.parseOptions({ x: check.matrix("x") }, options);
  return callOnce<ColumnScreening>("screenColumns", request, control);
}

/** A curve or surface, with bands, as a sparse sum of Gaussian kernels centred on the data. */
export async function fitKernel(options: KernelOptions): Promise<KernelFit> {
  const [request, control] = check.parseOptions(
    {
      x: convert.listOrMatrix("x"),
      y: check.numbers("y"),
      names: v.optional(v.array(check.text, "a list")),
      method: v.optional(check.oneOf(["horseshoe", "rvm"])),
      bandwidth: v.optional(
        check.numbersOr(
          "bandwidth",
          v.union(
            [check.oneOf(["evidence", "median"]), check.number],
            "one of evidence, median, or a number, or a list of numbers",
          ),
        ),
      ),
      maxCenters: v.optional(check.count),
      level: v.optional(check.number),
      chains: v.optional(check.count),
      targetEss: v.optional(check.number),
      seed: v.optional(check.seed),
      tauScale: v.optional(check.number),
    },
    options,
  );
  return runJob<KernelFit>("fitKernel", request, control);
}

/** A positive definite covariance with a sparse inverse, also when the columns outnumber the rows. */
export async function fitCovariance(options: CovarianceOptions): Promise<CovarianceFit> {
  const [request, control] = check.parseOptions(
    {
      x: check.matrix("x"),
      names: v.optional(v.array(check.text, "a list")),
      method: v.optional(
        check.oneOf(["horseshoe", "lasso-cholesky", "lasso-and", "lasso-or", "model-average", "sample"]),
      ),
      level: v.optional(check.number),
      targetEss: v.optional(check.number),
      folds: v.optional(check.count),
      iterations: v.optional(check.count),
      ridge: v.optional(check.number),
      seed: v.optional(check.seed),
      missing: v.optional(check.oneOf(["refuse", "estimate"])),
    },
    options,
  );
  return runJob<CovarianceFit>("fitCovariance", request, control);
}

/** Fills the missing entries of new rows from a covariance model, with standard errors. */
export async function impute(options: ImputeOptions): Promise<Imputation> {
  const [request, control] = check.parseOptions(
    {
      model: convert.model,
      x: convert.matrixWithGaps("x"),
      names: v.optional(v.array(check.text, "a list")),
    },
    options,
  );
  return callOnce<Imputation>("impute", request, control);
}

/** Hides random entries of complete rows, and measures how well a covariance model fills them. */
export async function scoreImputation(options: ScoreImputationOptions): Promise<ImputationScore> {
  const [request, control] = check.parseOptions(
    {
      model: convert.model,
      x: check.matrix("x"),
      names: v.optional(v.array(check.text, "a list")),
      share: v.optional(check.number),
      repeats: v.optional(check.count),
      seed: v.optional(check.seed),
    },
    options,
  );
  return callOnce<ImputationScore>("scoreImputation", request, control);
}
