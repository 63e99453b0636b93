// Generated from core/include/farrier by `npm run build:module`. Edit the headers, not this.
import * as v from "valibot";
import * as convert from "../conversions.js";
import * as check from "../options.js";
import { priorSchema } from "../priors.js";
import { callOnce } from "../runtime/core.js";
import { runJob } from "../runtime/run-job.js";
import type {
  AssessPosteriorOptions,
  ComparePriorsOptions,
  CrossValidateOptions,
  CrossValidation,
  EstimationError,
  EstimationErrorOptions,
  FilledMatrix,
  FillMediansOptions,
  LaplaceModeOptions,
  LassoFit,
  LassoOptions,
  MeansFit,
  MeansLikelihood,
  MeansLikelihoodOptions,
  MeansOptions,
  ModelAverageFit,
  ModelAverageOptions,
  PosteriorAssessment,
  Prediction,
  PredictiveCheck,
  PredictiveCheckOptions,
  PredictOptions,
  PriorComparison,
  PriorDensity,
  PriorDensityOptions,
  RegressionFit,
  RegressionOptions,
  Selection,
  SelectPredictorsOptions,
  ShrinkagePosterior,
  ShrinkagePosteriorOptions,
  ShrinkageThreshold,
  ShrinkageThresholdOptions,
  ShrinkOptions,
  ShrinkResult,
  SimulatedMeans,
  SimulatedRegression,
  SimulatedReturns,
  SimulatedSinc,
  SimulateMeansOptions,
  SimulateRegressionOptions,
  SimulateReturnsOptions,
  SimulateSincOptions,
  SparseRates,
  SparseRatesOptions,
} from "./types.js";

/** Sparse regression by an exact Markov chain sampler, which runs until its diagnostics pass. */
export async function fitRegression(options: RegressionOptions): Promise<RegressionFit> {
  const [request, control] = check.parseOptions(
    {
      x: check.matrix("x"),
      y: check.numbers("y"),
      names: v.optional(v.array(check.text, "a list")),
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
      noiseDf: v.optional(check.number),
      prior: v.optional(priorSchema),
      expectedSignals: v.optional(check.number),
      tauScale: v.optional(check.number),
      tau: v.optional(check.number),
      slab: v.optional(v.union([check.number, check.oneOf(["learn"])], 'a number, or "learn"')),
      unpenalized: v.optional(
        v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
      ),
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
      offset: v.optional(check.numbers("offset")),
      weights: v.optional(check.numbers("weights")),
      trials: v.optional(check.numbers("trials")),
      status: v.optional(check.numbers("status")),
      strata: v.optional(convert.labels("strata")),
      ties: v.optional(check.oneOf(["efron", "breslow"])),
      cluster: v.optional(convert.labels("cluster")),
      settleBorderline: v.optional(check.boolean),
      loo: v.optional(check.boolean),
      sensitivity: v.optional(check.boolean),
      protectUnpenalized: v.optional(check.boolean),
      categories: v.optional(
        v.array(
          v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
          "a list",
        ),
      ),
      priorColumns: v.optional(
        v.array(
          check.optionsObject(
            {
              columns: v.array(
                v.union([check.count, check.text], "a whole number from 0, or a name"),
                "a list",
              ),
              weights: check.numbers("priorColumns.weights"),
              replaces: v.optional(check.boolean),
              name: v.optional(check.text),
            },
            "an object { columns, weights, replaces, name }",
          ),
          "a list",
        ),
      ),
      imputations: v.optional(
        check.optionsObject(
          {
            cells: check.numbers("imputations.cells"),
            values: check.matrix("imputations.values"),
            expected: check.numbers("imputations.expected"),
          },
          "an object { cells, values, expected }",
        ),
      ),
      slabPriorScale: v.optional(check.number),
      priorScales: v.optional(check.numbers("priorScales")),
      start: v.optional(check.numbers("start")),
      subject: v.optional(convert.labels("subject")),
      competing: v.optional(check.numbers("competing")),
      groupings: v.optional(
        v.array(
          check.optionsObject(
            {
              labels: convert.labels("groupings.labels"),
              name: v.optional(check.text),
              slopes: v.optional(
                v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
              ),
            },
            "an object { labels, name, slopes }",
          ),
          "a list",
        ),
      ),
      sharedScales: v.optional(
        v.array(
          v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
          "a list",
        ),
      ),
    },
    options,
  );
  return runJob<RegressionFit>("fitRegression", request, control);
}

/** How well `fitRegression` predicts rows that it has not seen, beside two rivals. */
export async function crossValidate(options: CrossValidateOptions): Promise<CrossValidation> {
  const [request, control] = check.parseOptions(
    {
      x: check.matrix("x"),
      y: check.numbers("y"),
      names: v.optional(v.array(check.text, "a list")),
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
      noiseDf: v.optional(check.number),
      prior: v.optional(priorSchema),
      expectedSignals: v.optional(check.number),
      tauScale: v.optional(check.number),
      tau: v.optional(check.number),
      slab: v.optional(v.union([check.number, check.oneOf(["learn"])], 'a number, or "learn"')),
      unpenalized: v.optional(
        v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
      ),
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
      offset: v.optional(check.numbers("offset")),
      weights: v.optional(check.numbers("weights")),
      trials: v.optional(check.numbers("trials")),
      status: v.optional(check.numbers("status")),
      strata: v.optional(convert.labels("strata")),
      ties: v.optional(check.oneOf(["efron", "breslow"])),
      cluster: v.optional(convert.labels("cluster")),
      settleBorderline: v.optional(check.boolean),
      loo: v.optional(check.boolean),
      sensitivity: v.optional(check.boolean),
      protectUnpenalized: v.optional(check.boolean),
      categories: v.optional(
        v.array(
          v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
          "a list",
        ),
      ),
      priorColumns: v.optional(
        v.array(
          check.optionsObject(
            {
              columns: v.array(
                v.union([check.count, check.text], "a whole number from 0, or a name"),
                "a list",
              ),
              weights: check.numbers("priorColumns.weights"),
              replaces: v.optional(check.boolean),
              name: v.optional(check.text),
            },
            "an object { columns, weights, replaces, name }",
          ),
          "a list",
        ),
      ),
      imputations: v.optional(
        check.optionsObject(
          {
            cells: check.numbers("imputations.cells"),
            values: check.matrix("imputations.values"),
            expected: check.numbers("imputations.expected"),
          },
          "an object { cells, values, expected }",
        ),
      ),
      slabPriorScale: v.optional(check.number),
      priorScales: v.optional(check.numbers("priorScales")),
      start: v.optional(check.numbers("start")),
      subject: v.optional(convert.labels("subject")),
      competing: v.optional(check.numbers("competing")),
      groupings: v.optional(
        v.array(
          check.optionsObject(
            {
              labels: convert.labels("groupings.labels"),
              name: v.optional(check.text),
              slopes: v.optional(
                v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
              ),
            },
            "an object { labels, name, slopes }",
          ),
          "a list",
        ),
      ),
      sharedScales: v.optional(
        v.array(
          v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
          "a list",
        ),
      ),
      folds: v.optional(check.count),
      missing: v.optional(check.oneOf(["refuse", "median", "impute"])),
      fold: v.optional(check.numbers("fold")),
    },
    options,
  );
  return runJob<CrossValidation>(
    "crossValidate",
    {
      ...request,
      regression: convert.only(request, [
        "x",
        "y",
        "names",
        "family",
        "noiseDf",
        "prior",
        "expectedSignals",
        "tauScale",
        "tau",
        "slab",
        "unpenalized",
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
        "offset",
        "weights",
        "trials",
        "status",
        "strata",
        "ties",
        "cluster",
        "settleBorderline",
        "loo",
        "sensitivity",
        "protectUnpenalized",
        "categories",
        "priorColumns",
        "imputations",
        "slabPriorScale",
        "priorScales",
        "start",
        "subject",
        "competing",
        "groupings",
        "sharedScales",
      ]),
    },
    control,
  );
}

/** Projects the posterior of `fitRegression` on to the fewest columns that predict as well. */
export async function selectPredictors(options: SelectPredictorsOptions): Promise<Selection> {
  const [request, control] = check.parseOptions(
    {
      x: check.matrix("x"),
      y: check.numbers("y"),
      names: v.optional(v.array(check.text, "a list")),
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
      noiseDf: v.optional(check.number),
      prior: v.optional(priorSchema),
      expectedSignals: v.optional(check.number),
      tauScale: v.optional(check.number),
      tau: v.optional(check.number),
      slab: v.optional(v.union([check.number, check.oneOf(["learn"])], 'a number, or "learn"')),
      unpenalized: v.optional(
        v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
      ),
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
      offset: v.optional(check.numbers("offset")),
      weights: v.optional(check.numbers("weights")),
      trials: v.optional(check.numbers("trials")),
      status: v.optional(check.numbers("status")),
      strata: v.optional(convert.labels("strata")),
      ties: v.optional(check.oneOf(["efron", "breslow"])),
      cluster: v.optional(convert.labels("cluster")),
      settleBorderline: v.optional(check.boolean),
      loo: v.optional(check.boolean),
      sensitivity: v.optional(check.boolean),
      protectUnpenalized: v.optional(check.boolean),
      categories: v.optional(
        v.array(
          v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
          "a list",
        ),
      ),
      priorColumns: v.optional(
        v.array(
          check.optionsObject(
            {
              columns: v.array(
                v.union([check.count, check.text], "a whole number from 0, or a name"),
                "a list",
              ),
              weights: check.numbers("priorColumns.weights"),
              replaces: v.optional(check.boolean),
              name: v.optional(check.text),
            },
            "an object { columns, weights, replaces, name }",
          ),
          "a list",
        ),
      ),
      imputations: v.optional(
        check.optionsObject(
          {
            cells: check.numbers("imputations.cells"),
            values: check.matrix("imputations.values"),
            expected: check.numbers("imputations.expected"),
          },
          "an object { cells, values, expected }",
        ),
      ),
      slabPriorScale: v.optional(check.number),
      priorScales: v.optional(check.numbers("priorScales")),
      start: v.optional(check.numbers("start")),
      subject: v.optional(convert.labels("subject")),
      competing: v.optional(check.numbers("competing")),
      groupings: v.optional(
        v.array(
          check.optionsObject(
            {
              labels: convert.labels("groupings.labels"),
              name: v.optional(check.text),
              slopes: v.optional(
                v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
              ),
            },
            "an object { labels, name, slopes }",
          ),
          "a list",
        ),
      ),
      sharedScales: v.optional(
        v.array(
          v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
          "a list",
        ),
      ),
      folds: v.optional(check.count),
      missing: v.optional(check.oneOf(["refuse", "median", "impute"])),
      fold: v.optional(check.numbers("fold")),
      maxSize: v.optional(check.count),
      model: v.optional(convert.model),
    },
    options,
  );
  return runJob<Selection>(
    "selectPredictors",
    {
      ...request,
      validation: {
        ...convert.only(request, [
          "x",
          "y",
          "names",
          "family",
          "noiseDf",
          "prior",
          "expectedSignals",
          "tauScale",
          "tau",
          "slab",
          "unpenalized",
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
          "offset",
          "weights",
          "trials",
          "status",
          "strata",
          "ties",
          "cluster",
          "settleBorderline",
          "loo",
          "sensitivity",
          "protectUnpenalized",
          "categories",
          "priorColumns",
          "imputations",
          "slabPriorScale",
          "priorScales",
          "start",
          "subject",
          "competing",
          "groupings",
          "sharedScales",
          "folds",
          "missing",
          "fold",
        ]),
        regression: convert.only(request, [
          "x",
          "y",
          "names",
          "family",
          "noiseDf",
          "prior",
          "expectedSignals",
          "tauScale",
          "tau",
          "slab",
          "unpenalized",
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
          "offset",
          "weights",
          "trials",
          "status",
          "strata",
          "ties",
          "cluster",
          "settleBorderline",
          "loo",
          "sensitivity",
          "protectUnpenalized",
          "categories",
          "priorColumns",
          "imputations",
          "slabPriorScale",
          "priorScales",
          "start",
          "subject",
          "competing",
          "groupings",
          "sharedScales",
        ]),
      },
    },
    control,
  );
}

/** The lasso's whole path, and its fit at a given or cross-validated penalty. */
export async function fitLasso(options: LassoOptions): Promise<LassoFit> {
  const [request, control] = check.parseOptions(
    {
      x: check.matrix("x"),
      y: check.numbers("y"),
      names: v.optional(v.array(check.text, "a list")),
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
      penalty: v.optional(check.number),
      rule: v.optional(check.oneOf(["minimum", "one-standard-error"])),
      folds: v.optional(check.count),
      unpenalized: v.optional(
        v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
      ),
      standardize: v.optional(check.boolean),
      pathLength: v.optional(check.count),
      pathRatio: v.optional(check.number),
      tolerance: v.optional(check.number),
      seed: v.optional(check.seed),
      offset: v.optional(check.numbers("offset")),
      weights: v.optional(check.numbers("weights")),
      trials: v.optional(check.numbers("trials")),
      status: v.optional(check.numbers("status")),
      strata: v.optional(convert.labels("strata")),
      ties: v.optional(check.oneOf(["efron", "breslow"])),
      cluster: v.optional(convert.labels("cluster")),
      start: v.optional(check.numbers("start")),
    },
    options,
  );
  return runJob<LassoFit>("fitLasso", request, control);
}

/** Bayesian model averaging of Gaussian regressions on subsets of the columns, under Zellner–Siow priors. */
export async function fitModelAverage(options: ModelAverageOptions): Promise<ModelAverageFit> {
  const [request, control] = check.parseOptions(
    {
      x: check.matrix("x"),
      y: check.numbers("y"),
      names: v.optional(v.array(check.text, "a list")),
      unpenalized: v.optional(
        v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
      ),
      sizePrior: v.optional(check.optionsObject({ a: check.number, b: check.number }, "an object { a, b }")),
      method: v.optional(check.oneOf(["enumerate", "mcmc"])),
      targetMcse: v.optional(check.number),
      maxIterations: v.optional(check.count),
      bestModels: v.optional(check.count),
      seed: v.optional(check.seed),
    },
    options,
  );
  return runJob<ModelAverageFit>("fitModelAverage", request, control);
}

/** Predicts new rows from a saved model. Nothing in it is random. */
export async function predict(options: PredictOptions): Promise<Prediction> {
  const [request, control] = check.parseOptions(
    {
      model: convert.model,
      x: check.matrix("x"),
      names: v.optional(v.array(check.text, "a list")),
      level: v.optional(check.number),
      intervals: v.optional(check.boolean),
      offset: v.optional(check.numbers("offset")),
      cluster: v.optional(convert.labels("cluster")),
      strata: v.optional(convert.labels("strata")),
      times: v.optional(check.numbers("times")),
      groupings: v.optional(
        v.array(
          check.optionsObject(
            {
              labels: convert.labels("groupings.labels"),
              name: v.optional(check.text),
              slopes: v.optional(
                v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
              ),
            },
            "an object { labels, name, slopes }",
          ),
          "a list",
        ),
      ),
    },
    options,
  );
  return callOnce<Prediction>("predict", request, control);
}

/** A posterior predictive check: do data simulated from the fit look like the real data? */
export async function predictiveCheck(options: PredictiveCheckOptions): Promise<PredictiveCheck> {
  const [request, control] = check.parseOptions(
    {
      model: convert.model,
      x: check.matrix("x"),
      y: check.numbers("y"),
      names: v.optional(v.array(check.text, "a list")),
      offset: v.optional(check.numbers("offset")),
      weights: v.optional(check.numbers("weights")),
      trials: v.optional(check.numbers("trials")),
      status: v.optional(check.numbers("status")),
      strata: v.optional(convert.labels("strata")),
      ties: v.optional(check.oneOf(["efron", "breslow"])),
      cluster: v.optional(convert.labels("cluster")),
      seed: v.optional(check.seed),
      start: v.optional(check.numbers("start")),
      groupings: v.optional(
        v.array(
          check.optionsObject(
            {
              labels: convert.labels("groupings.labels"),
              name: v.optional(check.text),
              slopes: v.optional(
                v.array(v.union([check.count, check.text], "a whole number from 0, or a name"), "a list"),
              ),
            },
            "an object { labels, name, slopes }",
          ),
          "a list",
        ),
      ),
    },
    options,
  );
  return callOnce<PredictiveCheck>("predictiveCheck", request, control);
}

/** Replaces each missing value with the median of its column. A column with nothing observed is refused. */
export async function fillMedians(options: FillMediansOptions): Promise<FilledMatrix> {
  const [request, control] = check.parseOptions(
    { x: check.matrix("x"), names: v.optional(v.array(check.text, "a list")) },
    options,
  );
  const result = await callOnce<FilledMatrix>("fillMedians", request, control);
  convert.makePlain(result, "medians");
  return result;
}

/** A sparse regression problem, with its truth. */
export async function simulateRegression(
  options: SimulateRegressionOptions = {},
): Promise<SimulatedRegression> {
  const [request, control] = check.parseOptions(
    {
      n: v.optional(check.count),
      p: v.optional(check.count),
      coefficients: v.optional(check.numbers("coefficients")),
      signals: v.optional(
        check.optionsObject(
          { share: v.optional(check.number), size: v.optional(check.number), df: v.optional(check.number) },
          "an object { share, size, df }",
        ),
      ),
      intercept: v.optional(check.number),
      correlation: v.optional(check.number),
      blockSize: v.optional(check.count),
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
      sigma: v.optional(check.number),
      noiseDf: v.optional(check.number),
      testRows: v.optional(check.count),
      seed: v.optional(check.seed),
      offset: v.optional(check.numbers("offset")),
      trials: v.optional(check.count),
      dispersion: v.optional(check.number),
      classes: v.optional(check.count),
      followUp: v.optional(check.number),
      clusters: v.optional(check.count),
      clusterSd: v.optional(check.number),
    },
    options,
  );
  return callOnce<SimulatedRegression>("simulateRegression", request, control);
}

/** Noisy values of sin(x)/x at points drawn uniformly from −20 to 20. */
export async function simulateSinc(options: SimulateSincOptions = {}): Promise<SimulatedSinc> {
  const [request, control] = check.parseOptions(
    {
      n: v.optional(check.count),
      nTest: v.optional(check.count),
      sigma: v.optional(check.number),
      seed: v.optional(check.seed),
    },
    options,
  );
  return callOnce<SimulatedSinc>("simulateSinc", request, control);
}

/** Monthly returns from a Gaussian factor model. */
export async function simulateReturns(options: SimulateReturnsOptions = {}): Promise<SimulatedReturns> {
  const [request, control] = check.parseOptions(
    {
      n: v.optional(check.count),
      nTest: v.optional(check.count),
      p: v.optional(check.count),
      sectors: v.optional(check.count),
      seed: v.optional(check.seed),
    },
    options,
  );
  return callOnce<SimulatedReturns>("simulateReturns", request, control);
}

/** Ranks priors by their evidence on the data, and says whether the data are sparse. */
export async function comparePriors(options: ComparePriorsOptions): Promise<PriorComparison> {
  const [request, control] = check.parseOptions(
    {
      y: convert.listOrMatrix("y"),
      se: v.optional(check.numbersOr("se", check.number)),
      center: v.optional(v.union([check.number, check.oneOf(["estimate"])], 'a number, or "estimate"')),
      priors: v.optional(v.array(priorSchema, "a list")),
      tauScale: v.optional(check.number),
    },
    options,
  );
  return runJob<PriorComparison>("comparePriors", request, control);
}

/** Shrinks many noisy estimates. It integrates by quadrature, so there is no Monte Carlo error. */
export async function fitMeans(options: MeansOptions): Promise<MeansFit> {
  const [request, control] = check.parseOptions(
    {
      y: convert.listOrMatrix("y"),
      se: v.optional(check.numbersOr("se", check.number)),
      center: v.optional(v.union([check.number, check.oneOf(["estimate"])], 'a number, or "estimate"')),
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
    },
    options,
  );
  return callOnce<MeansFit>("fitMeans", request, control);
}

/** The posterior of θ at each y ~ N(θ, σ²), for a fixed τ. */
export async function shrink(options: ShrinkOptions): Promise<ShrinkResult> {
  const [request, control] = check.parseOptions(
    {
      y: check.numbers("y"),
      tau: check.number,
      prior: v.optional(priorSchema),
      sigma: v.optional(check.number),
      level: v.optional(check.number),
    },
    options,
  );
  return callOnce<ShrinkResult>("shrink", request, control);
}

/** A prior's densities of θ and of κ, for plots. Its score function is `shrink`'s `score`. */
export async function priorDensity(options: PriorDensityOptions): Promise<PriorDensity> {
  const [request, control] = check.parseOptions(
    {
      prior: v.optional(priorSchema),
      tau: v.optional(check.number),
      theta: v.optional(check.numbers("theta")),
      kappa: v.optional(check.numbers("kappa")),
    },
    options,
  );
  return callOnce<PriorDensity>("priorDensity", request, control);
}

/** The marginal likelihood of τ and σ on a grid, for plots. */
export async function meansLikelihood(options: MeansLikelihoodOptions): Promise<MeansLikelihood> {
  const [request, control] = check.parseOptions(
    {
      y: convert.listOrMatrix("y"),
      prior: v.optional(priorSchema),
      tau: check.numbers("tau"),
      sigma: check.numbers("sigma"),
    },
    options,
  );
  return callOnce<MeansLikelihood>("meansLikelihood", request, control);
}

/** Sparse means and noisy observations of them. */
export async function simulateMeans(options: SimulateMeansOptions = {}): Promise<SimulatedMeans> {
  const [request, control] = check.parseOptions(
    {
      n: v.optional(check.count),
      signals: v.optional(
        v.array(
          check.optionsObject(
            {
              count: v.optional(check.count),
              share: v.optional(
                check.optionsObject({ a: check.number, b: check.number }, "an object { a, b }"),
              ),
              size: check.number,
              df: v.optional(check.number),
            },
            "an object { count, share, size, df }",
          ),
          "a list",
        ),
      ),
      sigma: v.optional(check.number),
      replicates: v.optional(check.count),
      seed: v.optional(check.seed),
    },
    options,
  );
  return callOnce<SimulatedMeans>("simulateMeans", request, control);
}

/** How far estimates are from the truth of a simulation. */
export async function estimationError(options: EstimationErrorOptions): Promise<EstimationError> {
  const [request, control] = check.parseOptions(
    { estimate: check.numbers("estimate"), truth: check.numbers("truth") },
    options,
  );
  return callOnce<EstimationError>("estimationError", request, control);
}

/** Judges a whole posterior against the truth of a simulation: its error, its spread and its coverage. */
export async function assessPosterior(options: AssessPosteriorOptions): Promise<PosteriorAssessment> {
  const [request, control] = check.parseOptions(
    {
      fit: v.object(
        {
          mean: check.numbers("fit.mean"),
          sd: check.numbers("fit.sd"),
          lower: check.numbers("fit.lower"),
          upper: check.numbers("fit.upper"),
          draws: v.optional(check.matrix("fit.draws")),
        },
        "given, as in the result of a fit",
      ),
      truth: check.numbers("truth"),
      squaredRadii: v.optional(check.numbers("squaredRadii")),
    },
    options,
  );
  return callOnce<PosteriorAssessment>("assessPosterior", request, control);
}

/** The benchmarks of estimating `n` sparse means under noise of standard deviation 1. */
export async function sparseRates(options: SparseRatesOptions): Promise<SparseRates> {
  const [request, control] = check.parseOptions({ n: check.count, signals: check.count }, options);
  return callOnce<SparseRates>("sparseRates", request, control);
}

/** How large an observation must be to escape shrinkage. */
export async function shrinkageThreshold(options: ShrinkageThresholdOptions): Promise<ShrinkageThreshold> {
  const [request, control] = check.parseOptions(
    { prior: v.optional(priorSchema), tau: check.number },
    options,
  );
  return callOnce<ShrinkageThreshold>("shrinkageThreshold", request, control);
}

/** The posterior of the shrinkage κ = 1/(1 + τ²u), given one observation. */
export async function shrinkagePosterior(options: ShrinkagePosteriorOptions): Promise<ShrinkagePosterior> {
  const [request, control] = check.parseOptions(
    { prior: v.optional(priorSchema), tau: check.number, y: check.number, kappa: check.numbers("kappa") },
    options,
  );
  return callOnce<ShrinkagePosterior>("shrinkagePosterior", request, control);
}

/** The posterior mode of each mean under the Laplace prior: the lasso, or soft thresholding at 1/τ. */
export async function laplaceMode(options: LaplaceModeOptions): Promise<Float64Array> {
  const [request, control] = check.parseOptions({ y: check.numbers("y"), tau: check.number }, options);
  return callOnce<Float64Array>("laplaceMode", request, control);
}
