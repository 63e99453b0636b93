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
import type { Warning } from "../../types.js";
import { columnName, columnNames, splitOptions, tableOption } from "../schemas.js";
import { columnNamed, counted, quoted, type Table } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import { withLeaveOneOut } from "./accuracy.js";
import {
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
  credibleSetsTable,
  groupsTable,
  hasOneIntercept,
  ratiosTable,
  termLabels,
} from "./coefficients.js";
import { type Design, missingRules } from "./design.js";
import { regressionDraws } from "./draws.js";
import { familyFacts } from "./families.js";
import { describeRegression } from "./findings.js";
import { interactionsOption, withProducts } from "./interactions.js";
import { encodeOutcome, type Outcome, type OutcomeOptions } from "./outcome.js";
import { reversedEventWarnings, survivalWarnings, twoClassWarnings } from "./outcome-doubts.js";
import type { RegressionAnalysis, RegressionTables } from "./regression-result.js";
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
import { withEncoding } from "./saved-model.js";
import { screeningWarnings } from "./screening.js";
import { withSensitivity } from "./sensitivity.js";
import { chooseTerms, type TermOptions, type Terms } from "./terms.js";
import { checkFit, checkTable, withVerdicts } from "./trust.js";

export interface AnalyseRegressionOptions
  extends TableOptions,
    OutcomeOptions,
    RoleOptions,
    TermOptions,
    Omit<RegressionOptions, "x" | "y" | "names" | "unpenalized" | "family" | Role> {
  /** The outcome's column: a measurement, a class, a count, or a time with `status`. */
  y: string;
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
  return withEncoding(fit.model, { ...encoding, interactions: terms.pairs });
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
  const check = await checkFit(fit, request, signal);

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
    credibleSets: credibleSetsTable(fit),
    check: checkTable(check),
  };
  const ratios = ratiosTable(fit);
  if (ratios) tables.ratios = ratios;
  if (fit.clusters) tables.clusters = clustersTable(fit.clusters);
  if (fit.draws) {
    const has = { intercept: hasOneIntercept(fit), noise: familyFacts[family].outcome === "measurement" };
    tables.draws = regressionDraws(fit.draws, termLabels(fit, model), has, variable.levels);
  }
  const summary = describeRegression(fit, outcome, roles);
  const analysis: RegressionAnalysis = {
    summary,
    answers: { trust: [], accuracy: [], effects: summary.map((message) => ({ message })) },
    tables,
    warnings: [
      ...(await screeningWarnings({
        columns: [...given, roles.offset, roles.weights],
        predictors: terms.predictors,
        rows,
        signal,
      })),
      ...(await repeatedIdWarnings(table, roles.cluster ? undefined : id, rows, true)),
      ...statuses.warnings(),
      ...design.warnings,
      ...doubtsOf(table, outcome, fit, options.event),
      ...fillingWarnings(design),
    ],
    fit,
    check,
    model,
    request,
    design: { x: unfilled, rows, fold: roles.fold && foldsOf(roles.fold, rows) },
    fitted: prediction.mean,
    probabilities: prediction.probabilities,
    roles: roleNames,
    coding,
  };
  return withLeaveOneOut(withSensitivity(withVerdicts(analysis)));
}
