import * as v from "valibot";
import {
  fillMedians,
  fitRegression,
  type Model,
  predict,
  type RegressionFit,
  type RegressionOptions,
} from "../../core.js";
import { oneOf } from "../../options.js";
import { columnName, columnNames, splitOptions, tableOption } from "../schemas.js";
import { columnNamed, columnsNamed, counted } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import {
  type Analysis,
  asOutput,
  beside,
  columnsOf,
  fileRowColumn,
  idColumn,
  rowLabels,
  type TableOptions,
} from "./analysis.js";
import { coefficientsTable, describeRegression, groupsTable } from "./coefficients.js";
import { buildDesign, chooseColumns, type Design, type MissingRule, missingRules } from "./design.js";
import { regressionDraws } from "./draws.js";
import { encodeOutcome, termsOf } from "./encoding.js";
import { pick, RowStatuses, spread } from "./rows.js";

export interface AnalyseRegressionOptions
  extends TableOptions,
    Omit<RegressionOptions, "x" | "y" | "names" | "unpenalized"> {
  /** The outcome's column. If it has two distinct values, `family` defaults to `"logistic"`. */
  y: string;
  /** The class whose probability a logistic fit models. Default: the one that sorts last. */
  event?: string;
  /** Default: every column but `y` and `id`. A column of text becomes indicators, named `column=label`. */
  predictors?: readonly string[];
  /** Columns to take out of `predictors`. */
  exclude?: readonly string[];
  /** Predictors not to shrink. */
  unpenalized?: readonly string[];
  /** Required if a predictor has a missing value. A row with no outcome is always left out. */
  missing?: MissingRule;
}

export interface RegressionTables {
  /** The intercept, then every predictor in the table's order, with a status. */
  coefficients: OutputColumn[];
  /** The joint effect of each group of correlated predictors. */
  groups: OutputColumn[];
  /** Each row's outcome, fitted value, residual and status. `addAccuracy` adds its held-out prediction. */
  rows: OutputColumn[];
  /** From `addAccuracy`. */
  accuracy?: OutputColumn[];
  /** From `addSensitivity`. */
  sensitivity?: OutputColumn[];
  /** With `keepDraws`, in the form that R's posterior package reads. */
  draws?: OutputColumn[];
}

export interface RegressionAnalysis extends Analysis<RegressionTables> {
  fit: RegressionFit;
  /** For `predictTable`. It holds the labels of the categories and any medians, and survives `JSON.stringify`. */
  model: Model;
  /** The options that `fitRegression` was given. */
  request: RegressionOptions;
  /** The numbers before any median filled them. */
  design: Pick<Design, "x" | "rows">;
  /** One per row of the design. Under `"logistic"`, the probability of the event. */
  fitted: Float64Array;
}

const entries = {
  table: tableOption,
  id: v.optional(columnName),
  y: columnName,
  event: v.optional(v.string("the label of a class")),
  predictors: v.optional(columnNames),
  exclude: v.optional(columnNames),
  unpenalized: v.optional(columnNames),
  missing: v.optional(oneOf(missingRules)),
};

/** `fitRegression` on a table, with categories, missing values and a status for every row and column. */
export async function analyseRegression(options: AnalyseRegressionOptions): Promise<RegressionAnalysis> {
  const { signal, onProgress, ...rest } = splitOptions(entries, options);
  const { table, missing, unpenalized = [] } = options;
  const id = idColumn(options);
  const y = columnNamed(table, options.y);
  const statuses = new RowStatuses(table);
  if (y.type === "number") statuses.requireNumbers(y);
  else statuses.requirePresent(y);

  const wanted = options.predictors && [...options.predictors, ...unpenalized];
  const predictors = chooseColumns(table, wanted, options.exclude, [y, id]);
  const design = buildDesign(predictors, statuses, missing);
  const { names, rows, variables } = design;
  const outcome = encodeOutcome(y, rows, rest.family, options.event);
  const unshrunk = new Set(columnsNamed(table, unpenalized).map(({ name }) => name));
  const { x, medians } =
    missing === "median"
      ? await fillMedians({ x: design.x, names, signal })
      : { x: design.x, medians: undefined };
  const request = {
    ...rest,
    x,
    y: pick(outcome.values, rows),
    names,
    family: outcome.variable.levels ? "logistic" : rest.family,
    unpenalized: variables.filter(({ name }) => unshrunk.has(name)).flatMap(termsOf),
  } satisfies RegressionOptions;

  const fit = await fitRegression({ ...request, signal, onProgress });
  const model: Model = { ...fit.model, encoding: { outcome: outcome.variable, predictors: variables } };
  if (medians) model.medians = Array.from(medians);
  const { mean: fitted } = await predict({ model, x, names, intervals: false, signal });

  const byRow = columnsOf({
    fitted: spread(fitted, rows, table.rows),
    residual: spread(
      request.y.map((value, i) => value - fitted[i]),
      rows,
      table.rows,
    ),
    status: statuses.statuses,
  });
  const tables: RegressionTables = {
    coefficients: coefficientsTable(fit, predictors, design),
    groups: groupsTable(fit),
    rows: beside([rowLabels(table, id), asOutput(y)], [...byRow, ...fileRowColumn(table)]),
  };
  if (fit.draws) tables.draws = regressionDraws(fit.draws, names, !outcome.variable.levels);

  const warnings = [...statuses.warnings(), ...design.warnings, ...fit.warnings];
  if (design.gaps.size > 0) {
    const message = `Missing values in ${counted(design.gaps.size, "predictor")} were filled with medians. The intervals do not allow for that uncertainty.`;
    warnings.push({ code: "filled-with-medians", message });
  }
  const summary = describeRegression(fit, outcome.variable, rows.length);
  return { summary, tables, warnings, fit, model, request, design: { x: design.x, rows }, fitted };
}
