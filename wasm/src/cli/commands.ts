import {
  type AnalyseCovarianceOptions,
  type AnalyseCurveOptions,
  type AnalyseMeansOptions,
  type AnalyseRegressionOptions,
  addAccuracy,
  addSensitivity,
  analyseCovariance,
  analyseCurve,
  analyseMeans,
  analyseRegression,
  configure,
  covarianceMethods,
  type PredictTableOptions,
  predictTable,
  priorNames,
  type Table,
  tableLimits,
  tauRules,
} from "../index.js";
import { list, number, numberOrName, prior } from "./arguments.js";
import type { Definition } from "./command.js";
import { readBytes } from "./input.js";

const level = ["--level <probability>", "of each interval, such as 0.9", number] as const;
const seed = ["--seed <n>", "one seed gives one result", number] as const;
const exclude = ["--exclude <columns>", "columns to leave out", list] as const;
const targetEss = ["--target-ess <n>", "sample until this effective sample size", number] as const;
const saveModel = ["--save-model <file>", "save the model for farrier predict"] as const;

function priorsToCompare(text: string): unknown[] {
  if (text === "all") return [...priorNames];
  return text === "none" ? [] : list(text).map(prior);
}

/** A column may be named 2, so a column's name comes before a number. */
function standardError(se: string | undefined, { columns }: Table): string | number | undefined {
  return se === undefined || columns.some(({ name }) => name === se) ? se : numberOrName(se);
}

/** Every worker that weighs a prior keeps its own copy of the data, which past this costs more than it saves. */
const mostRowsInParallel = 1_000_000;

export const means: Definition<AnalyseMeansOptions & { se?: string }> = {
  name: "means",
  description: "shrink many noisy estimates",
  options: (command) =>
    command
      .requiredOption("--y <column>", "the estimates")
      .option("--se <column>", "their standard errors, or one number (default: estimate the noise)")
      .option("--prior <name>", `${priorNames.join(", ")}; with parameters, as in student-t:df=3`, prior)
      .option("--center <value>", 'the value to shrink toward, or "estimate"', numberOrName)
      .option("--compare <priors>", 'the priors to rank by evidence, "all" or "none"', priorsToCompare)
      .option("--tau <rule>", `the global scale: a number, or ${tauRules.join(", ")}`, numberOrName)
      .option("--tau-scale <value>", "the scale of its half-Cauchy prior", number)
      .option("--expected-signals <n>", "for the rules known and known-log", number)
      .option("--false-sign-rate <share>", "the share of listed signals that may have the wrong sign", number)
      .option("--signal-rule <rule>", "false-sign-rate or shrinkage")
      .option("--draws <n>", "how many draws to make, for --show draws", number)
      .option(...level)
      .option(...seed),
  tables: ["estimates", "priors", "draws"],
  examples: [
    "farrier means effects.csv --y estimate --se se --id id > shrunk.csv",
    "farrier means effects.xlsx --y estimate --se se --compare all --show priors",
    "cat z.txt | farrier means --y z --se 1 --json",
  ],
  run(options) {
    if (options.table.rows > mostRowsInParallel) configure({ workers: 1 });
    return analyseMeans({ ...options, se: standardError(options.se, options.table) });
  },
};

interface FollowUps {
  accuracy?: boolean;
  folds?: number;
  sensitivity?: boolean;
}

export const regress: Definition<AnalyseRegressionOptions & FollowUps> = {
  name: "regress",
  description: "find the predictors that matter, even among more than there are rows",
  options: (command) =>
    command
      .requiredOption("--y <column>", "the outcome: numbers, or two classes")
      .option("--predictors <columns>", "between commas (default: all but --y and --id)", list)
      .option(...exclude)
      .option("--unpenalized <columns>", "predictors not to shrink", list)
      .option("--expected-signals <n>", "about how many predictors matter", number)
      .option("--missing <rule>", "for missing predictors: drop-rows, drop-columns or median")
      .option("--family <name>", "gaussian, logistic or student-t (default: logistic for two classes)")
      .option("--event <label>", "the class whose probability is modelled (default: the last in order)")
      .option("--accuracy", "cross-validate, beside the lasso and the unshrunk columns alone")
      .option("--folds <n>", "of that cross-validation", number)
      .option("--sensitivity", "refit with a third of and three times the expected signals")
      .option(...saveModel)
      .optionsGroup("The prior and the sampler:")
      .option("--prior <name>", "such as horseshoe or laplace", prior)
      .option("--tau-scale <value>", "in place of --expected-signals", number)
      .option("--slab <scale>", "bounds the largest coefficients, or Infinity for none", number)
      .option("--noise-df <n>", "for the student-t family", number)
      .option("--group-correlation <r>", "columns this correlated get a joint effect", number)
      .option("--no-standardize", "shrink the columns in their own units")
      .option("--chains <n>", "how many chains to run", number)
      .option(...targetEss)
      .option("--max-iterations <n>", "the most iterations of each chain", number)
      .option("--keep-draws", "add the draws to the tables, as R's posterior reads them")
      .option(...level)
      .option(...seed),
  tables: ["coefficients", "groups", "rows", "accuracy", "sensitivity", "draws"],
  examples: [
    "farrier regress trial.csv --y response --id patient --missing median --save-model model.json",
    "farrier regress expression.tsv --transpose --join clinical.csv --y outcome \\",
    "  --unpenalized age,sex --expected-signals 5 --accuracy --out results",
  ],
  async run({ accuracy, folds, sensitivity, ...options }, show) {
    const { onProgress } = options;
    let analysis = await analyseRegression({ ...options, keepDraws: options.keepDraws || show === "draws" });
    if (accuracy || folds !== undefined || show === "accuracy")
      analysis = await addAccuracy({ analysis, folds, onProgress });
    if (sensitivity || show === "sensitivity") analysis = await addSensitivity({ analysis, onProgress });
    return analysis;
  },
};

export const predict: Definition<PredictTableOptions & { model: string }> = {
  name: "predict",
  description: "predict new rows from a saved model",
  options: (command) =>
    command.requiredOption("--model <file>", "saved by regress, curve or the Analyse page").option(...level),
  tables: ["predictions"],
  examples: ["farrier predict next-cohort.csv --model model.json --id patient"],
  async run(options) {
    const bytes = await readBytes(options.model, tableLimits.modelBytes);
    return predictTable({ ...options, model: bytes.toString() });
  },
};

export const curve: Definition<AnalyseCurveOptions> = {
  name: "curve",
  description: "fit a smooth curve, with bands",
  options: (command) =>
    command
      .requiredOption("--x <columns>", "the input, or several between commas", list)
      .requiredOption("--y <column>", "the outcome")
      .option("--method <name>", "horseshoe or rvm")
      .option("--bandwidth <value>", 'in the units of x, "evidence" or "median"', numberOrName)
      .option("--max-centers <n>", "the most kernels", number)
      .option(...saveModel)
      .option(...targetEss)
      .option(...level)
      .option(...seed),
  tables: ["rows", "curve"],
  examples: ["farrier curve growth.csv --x age --y height --show curve"],
  run: analyseCurve,
};

export const covariance: Definition<AnalyseCovarianceOptions> = {
  name: "covariance",
  description: "find which columns are related, and fill in missing cells",
  options: (command) =>
    command
      .option("--columns <columns>", "between commas (default: every column of numbers but --id)", list)
      .option(...exclude)
      .option("--method <name>", covarianceMethods.join(", "))
      .option(...targetEss)
      .option(...level)
      .option(...seed),
  tables: ["edges", "partial-correlation", "covariance", "columns", "filled", "filled-cells"],
  examples: [
    "farrier covariance returns.csv --id month",
    "farrier covariance returns.csv --id month --show filled",
  ],
  run: analyseCovariance,
};
