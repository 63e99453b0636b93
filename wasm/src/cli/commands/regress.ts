import {
  type AnalyseRegressionOptions,
  addAccuracy,
  addSensitivity,
  analyseRegression,
  optionControls,
} from "../../index.js";
import { list } from "../arguments.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { exclude, saveModel } from "./shared-flags.js";

interface FollowUps {
  accuracy?: boolean;
  folds?: number;
  sensitivity?: boolean;
}

export const regress: Definition<AnalyseRegressionOptions & FollowUps> = {
  name: "regress",
  description: "find the predictors that matter, even among more than there are rows",
  options(command) {
    command
      .requiredOption("--y <column>", "the outcome: numbers, or two classes")
      .option("--predictors <columns>", "between commas (default: all but --y and --id)", list)
      .option(...exclude)
      .option("--unpenalized <columns>", "predictors not to shrink", list)
      .option("--missing <rule>", "for missing predictors: drop-rows, drop-columns or median")
      .option("--event <label>", "the class whose probability is modelled (default: the last in order)")
      .option(...saveModel)
      .option("--sensitivity", "refit with a third of and three times the expected signals")
      .option("--accuracy", "cross-validate, beside the lasso and the unshrunk columns alone");
    addCoreFlags(command, optionControls.crossValidate);
    addCoreFlags(command.optionsGroup("The model and the sampler:"), optionControls.fitRegression, {
      family: { byDefault: "logistic for two classes, else gaussian" },
      keepDraws: { help: "Add the draws to the tables, as R's posterior reads them." },
    });
  },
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
