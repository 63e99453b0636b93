import { InvalidArgumentError, Option } from "commander";
import {
  type AnalyseRegressionOptions,
  addAccuracy,
  addShortList,
  analyseRegression,
  optionControls,
} from "../../index.js";
import { list } from "../arguments.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { exclude, saveModel } from "./shared-flags.js";

/** COLUMN=LEVEL. A level such as <=2cm may hold the sign too, so the first one divides. */
function reference(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, column, level] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (column !== undefined) return { ...earlier, [column.trim()]: level.trim() };
  throw new InvalidArgumentError("It must be a column and a level, as in arm=placebo.");
}

function interactions(text: string, earlier: string[] | "all" = []): string[] | "all" {
  return text === "all" || earlier === "all" ? "all" : list(text, earlier);
}

interface FollowUps {
  accuracy?: boolean;
  folds?: number;
  select?: boolean;
  maxSize?: number;
}

export const regress: Definition<AnalyseRegressionOptions & FollowUps> = {
  name: "regress",
  description: "find the predictors that matter, even among more than there are rows",
  options(command) {
    command
      .requiredOption("--y <column>", "the outcome: a measurement, a class, a count or a time")
      .option("--predictors <columns>", "between commas (default: all that play no other part)", list)
      .option(...exclude)
      .option("--unpenalized <columns>", "predictors or interactions not to shrink", list)
      .option(
        "--reference <column=level>",
        "the level that the others are compared with; repeatable",
        reference,
      )
      .option("--interactions <pairs>", "such as age:sex,age:dose, or all (up to 5,000 terms)", interactions)
      .option("--missing <rule>", "for missing predictors: drop-rows, drop-columns or median")
      .option(...saveModel)
      .option("--sensitivity", "find which effects depend on the expected signals and the slab")
      .option("--accuracy", "cross-validate, beside the lasso and the unshrunk columns alone")
      .option("--fold <column>", "cross-validate, holding out the rows of each label together");
    addCoreFlags(command, optionControls.crossValidate);
    command
      .option("--select", "find a short list of predictors that predicts as well as all of them")
      .addOption(
        new Option("--save-short-model <file>", "save the short list's model for farrier predict").implies({
          select: true,
        }),
      );
    addCoreFlags(command, optionControls.selectPredictors);
    command
      .optionsGroup("The outcome and the rows:")
      .option(
        "--event <label>",
        "the class or the status that is modelled (default: the last of two in order)",
      )
      .option("--status <column>", "for a time: whether it ended in the event or was censored")
      .option("--strata <column>", "for a time: each label has its own baseline hazard")
      .option("--exposure <column>", "for a count: the time or size that it is of")
      .option("--trials <column>", "for a number of successes: out of how many")
      .option("--levels <labels>", "for grades: their order, the lowest first", list)
      .option("--cluster <column>", "each label gets a random intercept")
      .option("--weights <column>", "how often each row counts")
      .option("--offset <column>", "added to the linear predictor");
    addCoreFlags(command.optionsGroup("The model and the sampler:"), optionControls.fitRegression, {
      family: {
        byDefault:
          "cox with --status, poisson with --exposure, ordinal with --levels, logistic with --trials or for two classes, else gaussian",
      },
      keepDraws: { help: "Add the draws to the tables, as R's posterior reads them." },
    });
  },
  tables: [
    "coefficients",
    "ratios",
    "groups",
    "credible-sets",
    "short-list",
    "rows",
    "clusters",
    "check",
    "sensitivity",
    "loo",
    "accuracy",
    "draws",
  ],
  examples: [
    "farrier regress trial.csv --y response --id patient --missing median --save-model model.json",
    "farrier regress expression.tsv --transpose --join clinical.csv --y outcome \\",
    "  --unpenalized age,sex --expected-signals 5 --accuracy --out results",
    "farrier regress trial.csv --y days --status state --event dead --reference arm=placebo",
    "farrier regress biopsies.csv --y relapse --slab learn --sensitivity --loo --show ratios",
    "farrier regress spectra.csv --y octane --select --save-short-model panel.json",
    "farrier regress claims.csv --y claims --exposure years --family negative-binomial",
    "farrier regress survey.csv --y rating --levels low,medium,high --cluster school",
  ],
  async run({ accuracy, folds, select, maxSize, ...options }, show) {
    const { onProgress } = options;
    const selects = select || maxSize !== undefined || show === "short-list";
    const hasFolds = folds !== undefined || options.fold !== undefined;
    let analysis = await analyseRegression({
      ...options,
      keepDraws: options.keepDraws || show === "draws",
      loo: options.loo || show === "loo",
      sensitivity: options.sensitivity || show === "sensitivity",
    });
    if (accuracy || (hasFolds && !selects) || show === "accuracy")
      analysis = await addAccuracy({ analysis, folds, onProgress });
    return selects ? addShortList({ analysis, folds, maxSize, onProgress }) : analysis;
  },
};
