// Held-out scores and predictions, as columns and in words.
import type { ClassScores, MethodAccuracy, NumericScores, Score } from "../../core.js";
import type { OutputColumn } from "../write-csv.js";
import { columnsOf, percent, rounded } from "./analysis.js";
import { likeliestLabels } from "./classes.js";
import type { RegressionAnalysis } from "./regression-result.js";
import { spread } from "./rows.js";

export const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Each score that some row has, and its standard error. */
export function scoreColumns(rows: object[]): OutputColumn[] {
  const scores = rows as Record<string, Score | undefined>[];
  const keys = new Set(scores.flatMap((own) => Object.keys(own).filter((key) => own[key])));
  // Where there is a concordance, `auc` only repeats it.
  if (keys.has("concordance")) keys.delete("auc");
  return [...keys].flatMap((key) =>
    columnsOf({
      [snakeCase(key)]: scores.map((own) => own[key]?.estimate ?? Number.NaN),
      [`${snakeCase(key)}_se`]: scores.map((own) => own[key]?.se ?? Number.NaN),
    }),
  );
}

/** A prediction for each row of the table. Among several classes it is the likeliest label. */
export function heldOutValues(
  { design, model, tables }: RegressionAnalysis,
  { predictions, probabilities }: Pick<MethodAccuracy, "predictions" | "probabilities">,
): OutputColumn["values"] {
  const { length } = tables.rows[0].values;
  return probabilities
    ? likeliestLabels(probabilities, model.encoding?.outcome?.levels ?? [], design.rows, length)
    : spread(predictions, design.rows, length);
}

/**
 * The loss that methods are compared by, in brief for a rival and in full for the model. A concordance is in both,
 * since it can rank the methods differently.
 */
export function headline(scores: NumericScores | ClassScores): { brief: string; full: string } {
  if ("rmse" in scores) {
    const loss = rounded((scores.deviance ?? scores.rmse).estimate);
    return {
      brief: loss,
      full: `${scores.deviance ? "deviance per row" : "root mean squared error"} ${loss}`,
    };
  }
  const { logLoss, auc, concordance, accuracy, brier } = scores;
  const loss = rounded(logLoss.estimate);
  const familiar = [
    accuracy && `${percent(accuracy.estimate)} in the right class`,
    concordance ? `concordance ${rounded(concordance.estimate)}` : `AUC ${rounded(auc.estimate)}`,
    brier && `Brier score ${rounded(brier.estimate)}`,
  ];
  const full = [...familiar.filter(Boolean), `log loss ${loss}`].join(", ");
  return { brief: concordance ? full : loss, full };
}

/** To follow a sentence on the same scores. */
export function calibrationNote({ calibrationSlope: slope }: NumericScores | ClassScores): string {
  return slope
    ? ` The calibration slope is ${rounded(slope.estimate)} (standard error ${rounded(slope.se)}): 1 is ideal, and less means that the predictions are too extreme.`
    : "";
}
