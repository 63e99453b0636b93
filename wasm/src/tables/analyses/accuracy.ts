// How well a regression predicts rows that it has not seen: by folds, or from its own draws.
import * as v from "valibot";
import { type CrossValidation, crossValidate } from "../../core.js";
import { verdictOf } from "../../messages.js";
import { count, parseOptions } from "../../options.js";
import type { OutputColumn } from "../write-csv.js";
import { beside, columnsOf } from "./analysis.js";
import { answering } from "./answers.js";
import { analysisOption, type FollowUpOptions, foldRequest } from "./follow-ups.js";
import type { RegressionAnalysis } from "./regression-result.js";
import { spread } from "./rows.js";
import { calibrationNote, headline, heldOutValues, scoreColumns } from "./scores.js";

function methodNames({ fit }: RegressionAnalysis): Record<string, string> {
  const { prior, unpenalized } = fit.settings;
  return {
    regression: prior.name,
    lasso: "lasso",
    unpenalized: unpenalized.length > 0 ? "unshrunk columns alone" : "no predictors",
  };
}

function accuracyTable({ methods }: CrossValidation, names: Record<string, string>): OutputColumn[] {
  const scores = scoreColumns(methods.map(({ scores }) => scores));
  // A script may take a column by its place, so new ones go last.
  const isNew = ({ name }: OutputColumn): boolean => /^(brier|calibration)/.test(name);
  return [
    { name: "method", values: methods.map(({ method }) => names[method]) },
    ...scores.filter((column) => !isNew(column)),
    ...columnsOf({
      extra_error: methods.map(({ difference }) => difference?.estimate ?? Number.NaN),
      extra_error_se: methods.map(({ difference }) => difference?.se ?? Number.NaN),
    }),
    ...scores.filter(isNew),
  ];
}

/** A difference counts as clear beyond two of its standard errors. */
function describeAccuracy({ methods }: CrossValidation, names: Record<string, string>): string {
  const [own, ...rivals] = methods;
  const comparisons = rivals.toReversed().map((rival) => {
    const { estimate = 0, se = 0 } = rival.difference ?? {};
    const verdict =
      estimate > 2 * se ? "better than" : estimate < -2 * se ? "worse than" : "about as well as";
    const name = names[rival.method];
    return `${verdict} ${name === "no predictors" ? "a model with" : "the"} ${name} (${headline(rival.scores).brief})`;
  });
  const criterion = "concordance" in own.scores ? ", judged by log loss," : "";
  return `On held-out rows${criterion} this model (${headline(own.scores).full}) predicts ${comparisons.join(", and ")}.${calibrationNote(own.scores)}`;
}

/**
 * Cross-validates the model, the lasso and the unshrunk columns alone, on the analysis's `fold` if it has one.
 * Medians are found inside each fold.
 */
export async function addAccuracy<Earlier extends RegressionAnalysis>(
  options: FollowUpOptions<Earlier> & { folds?: number },
): Promise<Earlier & { accuracy: CrossValidation }> {
  const [{ folds }, control] = parseOptions({ analysis: analysisOption, folds: v.optional(count) }, options);
  const { analysis } = options;
  const accuracy = await crossValidate({ ...foldRequest(analysis), folds, ...control });
  const names = methodNames(analysis);
  const tables = {
    rows: beside(analysis.tables.rows, columnsOf({ held_out: heldOutValues(analysis, accuracy.methods[0]) })),
    accuracy: accuracyTable(accuracy, names),
  };
  const sentences = [describeAccuracy(accuracy, names)];
  return { ...answering(analysis, "accuracy", sentences, tables, accuracy.warnings), accuracy };
}

/** Scores that cannot be trusted are in the table, which says so, but not in the summary. */
export function withLeaveOneOut(analysis: RegressionAnalysis): RegressionAnalysis {
  const { fit, design, tables } = analysis;
  const { loo } = fit;
  if (!loo) return analysis;
  const { scores, elpd, reliable } = loo;
  const placed = (values: Float64Array) => spread(values, design.rows, tables.rows[0].values.length);
  const sentences = [
    { ...verdictOf(loo), trusted: reliable },
    reliable
      ? `Leaving out one row at a time gives: ${headline(scores).full}.${calibrationNote(scores)}`
      : undefined,
  ];
  return answering(analysis, "accuracy", sentences, {
    rows: beside(
      tables.rows,
      columnsOf({
        loo_prediction: heldOutValues(analysis, loo),
        loo_elpd: placed(loo.pointwise),
        pareto_k: placed(loo.paretoK),
      }),
    ),
    loo: [{ name: "reliable", values: [reliable ? "yes" : "no"] }, ...scoreColumns([{ elpd, ...scores }])],
  });
}
