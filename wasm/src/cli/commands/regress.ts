import { Option } from "commander";
import {
  type AnalyseRegressionOptions,
  addAccuracy,
  addShortList,
  analyseRegression,
  optionControls,
} from "../../index.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { addMatrixFlags, type MatrixFlags, readMatrixFlags } from "../matrix.js";
import { saveModel } from "./shared-flags.js";

interface FollowUps {
  accuracy?: boolean;
  folds?: number;
  select?: boolean;
  maxSize?: number;
}

export const regress: Definition<
  Omit<AnalyseRegressionOptions, keyof MatrixFlags> & MatrixFlags & FollowUps
> = {
  name: "regress",
  description: "find the predictors that matter, even among more than there are rows",
  options(command) {
    addCoreFlags(command, optionControls.analyseRegression, {
      keepDraws: { help: "Add the draws to the tables, as R's posterior reads them." },
    });
    addMatrixFlags(command);
    command
      .optionsGroup("Further steps:")
      .option(...saveModel)
      .option("--sensitivity", "find which effects depend on the expected signals and the slab")
      .option("--accuracy", "cross-validate, beside the lasso and the unshrunk columns alone");
    addCoreFlags(command, optionControls.crossValidate);
    command
      .option("--select", "find a short list of predictors that predicts as well as all of them")
      .addOption(
        new Option("--save-short-model <file>", "save the short list's model for farrier predict").implies({
          select: true,
        }),
      );
    addCoreFlags(command, optionControls.selectPredictors);
  },
  tables: [
    "coefficients",
    "ratios",
    "levels",
    "groups",
    "credible-sets",
    "short-list",
    "short-coefficients",
    "curves",
    "smooths",
    "effects",
    "causes",
    "rows",
    "clusters",
    "check",
    "sensitivity",
    "loo",
    "accuracy",
    "draws",
  ],
  inputs: ({ matrix, matrixNames }) => [matrix, matrixNames],
  examples: [
    "farrier regress trial.csv --y response --id patient --save-model model.json",
    "farrier regress expression.tsv --transpose --join clinical.csv --y outcome \\",
    "  --unpenalized age,sex --expected-signals 5 --accuracy --out results",
    "farrier regress trial.csv --y days --status state --event dead --reference arm=placebo",
    "farrier regress biopsies.csv --y relapse --sensitivity --loo --show ratios",
    "farrier regress spectra.csv --y octane --select --save-short-model panel.json",
    "farrier regress claims.csv --y claims --exposure years",
    "farrier regress survey.csv --y rating --levels low,medium,high --cluster school",
    "farrier regress cohort.csv --y relapse --smooth age --log nodes --effect-of treatment",
    "farrier regress labels.csv --y spam --matrix words.mtx --matrix-names words.txt",
  ],
  async run({ accuracy, folds, select, maxSize, matrix, matrixNames, ...options }, show) {
    const { onProgress } = options;
    const selects = select || maxSize !== undefined || show.startsWith("short-");
    const hasFolds = folds !== undefined || options.fold !== undefined;
    const validates = accuracy || (hasFolds && !selects) || show === "accuracy";
    let analysis = await analyseRegression({
      ...options,
      ...(await readMatrixFlags({ matrix, matrixNames }, options.table)),
      needsFolds: validates || selects,
      keepDraws: options.keepDraws || show === "draws",
      loo: options.loo || show === "loo",
      sensitivity: options.sensitivity || show === "sensitivity",
    });
    if (validates) analysis = await addAccuracy({ analysis, folds, onProgress });
    return selects ? addShortList({ analysis, folds, maxSize, onProgress }) : analysis;
  },
};
