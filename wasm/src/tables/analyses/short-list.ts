// The fewest predictors that predict as well as all of them.
import * as v from "valibot";
import { type Selection, selectPredictors } from "../../core.js";
import { verdictOf } from "../../messages.js";
import { count, parseOptions } from "../../options.js";
import type { OutputColumn } from "../write-csv.js";
import { columnsOf } from "./analysis.js";
import { answering } from "./answers.js";
import { analysisOption, type FollowUpOptions, foldRequest } from "./follow-ups.js";
import type { RegressionAnalysis } from "./regression-result.js";
import { encodedLike } from "./saved-model.js";
import { snakeCase } from "./scores.js";

function shortListTable({ path, size, criterion, empty, full }: Selection): OutputColumn[] {
  const between = (values: Iterable<number>, first = Number.NaN, last = Number.NaN) => [
    first,
    ...values,
    last,
  ];
  const sizes = path.name.map((_, k) => k + 1);
  return columnsOf({
    name: ["(None)", ...path.name, "(All)"],
    size: between(sizes, 0),
    selected: ["", ...sizes.map((own) => (own <= size ? "yes" : "no")), ""],
    [snakeCase(criterion)]: between(path.score, empty.estimate, full.estimate),
    [`${snakeCase(criterion)}_se`]: between(path.se, empty.se, full.se),
    difference: between(path.difference),
    difference_se: between(path.differenceSe),
    agreement: between(path.agreement),
  });
}

/**
 * `selectPredictors` on the analysis's fit, and on its `fold` if it has one. `selection.model` is for `predictTable`,
 * and needs only the columns that it uses.
 */
export async function addShortList<Earlier extends RegressionAnalysis>(
  options: FollowUpOptions<Earlier> & { folds?: number; maxSize?: number },
): Promise<Earlier & { selection: Selection }> {
  const entries = { analysis: analysisOption, folds: v.optional(count), maxSize: v.optional(count) };
  const [{ folds, maxSize }, control] = parseOptions(entries, options);
  const { analysis } = options;
  const { model } = analysis.fit;
  const found = await selectPredictors({ ...foldRequest(analysis), folds, maxSize, model, ...control });
  const tables = { shortList: shortListTable(found) };
  return {
    ...answering(analysis, "effects", [verdictOf(found)], tables, found.warnings),
    selection: { ...found, model: encodedLike(analysis.model, found.model) },
  };
}
