import * as v from "valibot";
import {
  type Family,
  fillMedians,
  fitRegression,
  type Model,
  type ModelEncoding,
  type Prediction,
  predict,
  type RegressionFit,
  type RegressionOptions,
} from "../../core.js";
import { oneOf } from "../../options.js";
import type { Matrix, Warning } from "../../types.js";
import { columnName, columnNames, splitOptions, tableOption } from "../schemas.js";
import { columnNamed, counted, quoted, type Table } from "../table.js";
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
import { classColumns } from "./classes.js";
import {
  clustersTable,
  coefficientsTable,
  groupsTable,
  hasOneIntercept,
  termLabels,
} from "./coefficients.js";
import { type Design, missingRules } from "./design.js";
import { regressionDraws } from "./draws.js";
import { familyFacts } from "./families.js";
import { describeRegression } from "./findings.js";
import { interactionsOption, withProducts } from "./interactions.js";
import { type EventCoding, encodeOutcome, type Outcome, type OutcomeOptions } from "./outcome.js";
import { reversedEventWarnings, survivalWarnings, twoClassWarnings } from "./outcome-doubts.js";
import { repeatedIdWarnings } from "./repeated-ids.js";
import {
  findRoles,
  foldsOf,
  type Role,
  type RoleOptions,
  type Roles,
  renamingRow,
  roleEntries,
  rowInputs,
  rowName,
} from "./roles.js";
import { RowStatuses, spread } from "./rows.js";
import { screeningWarnings } from "./screening.js";
import { chooseTerms, type TermOptions, type Terms } from "./terms.js";

export interface AnalyseRegressionOptions
  extends TableOptions,
    OutcomeOptions,
    RoleOptions,
    TermOptions,
    Omit<RegressionOptions, "x" | "y" | "names" | "unpenalized" | "family" | Role> {
  /** The outcome's column: a measurement, a class, a count, or a time with `status`. */
  y: string;
}

export interface RegressionTables {
  /**
   * Any intercept or cutpoints; every predictor in the table's order, with a status; the interactions; and any
   * dispersion or sd of the clusters. Under `"multinomial"`, all that for each class in turn.
   */
  coefficients: OutputColumn[];
  /** The joint effect of each group of correlated predictors. */
  groups: OutputColumn[];
  /** Each row's outcome, what was fitted to it, and its status. `addAccuracy` adds its held-out prediction. */
  rows: OutputColumn[];
  /** With `cluster`: the intercept of each, about 0. */
  clusters?: OutputColumn[];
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
  /** The numbers before any median filled them. With `fold`, each row's fold from 0. */
  design: Pick<Design, "x" | "rows"> & { fold?: Float64Array };
  /** One per row of the design, as `mean` of `predict`. Under `"logistic"`, the probability of the event. */
  fitted: Float64Array;
  /** Under `"ordinal"` and `"multinomial"`: a row per row of the design, and a column per class. */
  probabilities?: Matrix;
  /** The columns that played other parts, as the table spells them. */
  roles: RoleOptions;
  /** For two classes or a status: what counted as the event. */
  coding?: EventCoding;
}

const entries = {
  table: tableOption,
  id: v.optional(columnName),
  y: columnName,
  family: v.optional(oneOf(Object.keys(familyFacts) as Family[])),
  event: v.optional(v.string("the label of a class")),
  levels: v.optional(v.array(v.string("the label of a class"), "a list of the outcome's labels")),
  ...roleEntries,
  predictors: v.optional(columnNames),
  exclude: v.optional(columnNames),
  unpenalized: v.optional(columnNames),
  missing: v.optional(oneOf(missingRules)),
  reference: v.optional(v.record(v.string(), v.string("a label"), "an object of labels by column name")),
  interactions: v.optional(interactionsOption),
};

/** The matrix to fit, and the same with its gaps, which cross-validation fills inside each fold. */
async function matricesOf({ design, products, names }: Terms, fills: boolean, signal?: AbortSignal) {
  const own = fills ? (await fillMedians({ x: design.x, names: design.names, signal })).x : design.x;
  const x = withProducts(own, products);
  if (!fills) return { x, unfilled: x };
  const unfilled = withProducts(design.x, products, own);
  return { x, unfilled, medians: (await fillMedians({ x: unfilled, names, signal })).medians };
}

function savedModel(fit: RegressionFit, outcome: Outcome, terms: Terms, roles: RoleOptions): Model {
  const encoding: ModelEncoding = { outcome: outcome.variable, predictors: terms.design.variables };
  for (const role of ["offset", "exposure", "cluster", "strata"] as const) {
    if (roles[role] !== undefined) encoding[role] = roles[role];
  }
  // A reader of version 1 would not make the products.
  return terms.pairs.length > 0
    ? { ...fit.model, version: 2, encoding: { ...encoding, interactions: terms.pairs } }
    : { ...fit.model, encoding };
}

/** A time or a class has no residual. */
function fittedColumns(
  table: Table,
  rows: number[],
  { y, variable, status }: Outcome,
  { trials }: Roles,
  { mean, probabilities }: Prediction,
): OutputColumn[] {
  if (probabilities) return classColumns("fitted", probabilities, variable.levels ?? [], rows, table.rows);
  const residuals = y.map((value, i) => value / (trials?.values[rows[i]] ?? 1) - mean[i]);
  return columnsOf({
    fitted: spread(mean, rows, table.rows),
    residual: status ? undefined : spread(residuals, rows, table.rows),
  });
}

function fillingWarnings({ gaps }: Design): Warning[] {
  const message = `Missing values in ${counted(gaps.size, "predictor")} were filled with medians. The intervals do not allow for that uncertainty.`;
  return gaps.size > 0 ? [{ code: "filled-with-medians", message }] : [];
}

/** Whole days of survival also look like counts, and two pieces of advice would conflict. */
function doubtsOf(table: Table, outcome: Outcome, fit: RegressionFit, event?: string): Warning[] {
  const survival = survivalWarnings(table, outcome);
  return [
    ...(event === undefined ? reversedEventWarnings(outcome) : []),
    ...twoClassWarnings(outcome),
    ...survival,
    ...fit.warnings.filter(({ code }) => survival.length === 0 || code !== "looks-like-counts"),
  ];
}

/** `fitRegression` on a table, with categories, missing values and a status for every row and column. */
export async function analyseRegression(options: AnalyseRegressionOptions): Promise<RegressionAnalysis> {
  const { signal, onProgress, ...rest } = splitOptions(entries, options);
  const { table } = options;
  const id = idColumn(options);
  const y = columnNamed(table, options.y);
  const statuses = new RowStatuses(table);
  if (y.type === "number") statuses.requireNumbers(y);
  else statuses.requirePresent(y);
  const roles = findRoles(table, options, y, statuses);

  const terms = chooseTerms(table, options, [y, id, ...Object.values(roles)], statuses);
  const { design, names, unpenalized } = terms;
  const { rows } = design;
  const outcome = encodeOutcome(y, rows, roles, options);
  const { family, status, coding, variable } = outcome;
  const inputs = rowInputs(roles, rows, (row) => rowName(table, row, id));
  const { x, unfilled, medians } = await matricesOf(terms, options.missing === "median", signal);
  const request = {
    ...rest,
    ...inputs,
    ...(status && { status }),
    x,
    y: outcome.y,
    names,
    family,
    unpenalized,
  };

  const sources: Roles & Record<string, typeof id> = { ...roles, y, offset: roles.offset ?? roles.exposure };
  const fit = await fitRegression({ ...request, signal, onProgress }).catch(
    renamingRow(
      (input, i) => sources[input] && `${quoted(sources[input].name)} in ${rowName(table, rows[i], id)}`,
    ),
  );
  const roleNames = Object.fromEntries(Object.entries(roles).map(([role, { name }]) => [role, name]));
  const model = savedModel(fit, outcome, terms, roleNames);
  if (medians) model.medians = Array.from(medians);
  const { offset, cluster } = inputs;
  const prediction = await predict({ model, x, names, offset, cluster, intervals: false, signal });

  const given = [y, roles.status, roles.trials, roles.exposure].flatMap((column) => column ?? []);
  const tables: RegressionTables = {
    coefficients: coefficientsTable(fit, terms.predictors, design, variable.levels),
    groups: groupsTable(fit),
    rows: beside(
      [rowLabels(table, id), ...given.map((column) => asOutput(column))],
      [
        ...fittedColumns(table, rows, outcome, roles, prediction),
        { name: "status", values: statuses.statuses },
        ...fileRowColumn(table),
      ],
    ),
  };
  if (fit.clusters) tables.clusters = clustersTable(fit.clusters);
  if (fit.draws) {
    const has = { intercept: hasOneIntercept(fit), noise: familyFacts[family].outcome === "measurement" };
    tables.draws = regressionDraws(fit.draws, termLabels(fit, model), has, variable.levels);
  }
  return {
    summary: describeRegression(fit, outcome, roles),
    tables,
    warnings: [
      ...(await screeningWarnings({
        columns: [...given, roles.offset, roles.weights],
        predictors: terms.predictors,
        rows,
        signal,
      })),
      ...repeatedIdWarnings(table, roles.cluster ? undefined : id, rows, true),
      ...statuses.warnings(),
      ...design.warnings,
      ...doubtsOf(table, outcome, fit, options.event),
      ...fillingWarnings(design),
    ],
    fit,
    model,
    request,
    design: { x: unfilled, rows, fold: roles.fold && foldsOf(roles.fold, rows) },
    fitted: prediction.mean,
    probabilities: prediction.probabilities,
    roles: roleNames,
    coding,
  };
}
