import * as v from "valibot";
import { type CovarianceFit, type FitCovarianceOptions, fitCovariance } from "../../core.js";
import { FarrierError } from "../../errors.js";
import type { Matrix } from "../../types.js";
import { columnName, columnNames, splitOptions, tableOption } from "../schemas.js";
import { type Column, counted, listed, quoted } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import {
  type Analysis,
  asOutput,
  beside,
  columnsOf,
  fileRowColumn,
  idColumn,
  rounded,
  rowLabels,
  type TableOptions,
} from "./analysis.js";
import { chooseColumns, leftOutWarnings } from "./design.js";
import { repeatedIdWarnings } from "./repeated-ids.js";
import { columnOf, matrixOf, ok, pick, RowStatuses } from "./rows.js";
import { screeningWarnings } from "./screening.js";

export interface AnalyseCovarianceOptions
  extends TableOptions,
    Omit<FitCovarianceOptions, "x" | "names" | "missing"> {
  /** Default: every column but `id`. Columns of text are left out, with a status. */
  columns?: readonly string[];
  /** Columns to take out of `columns`. */
  exclude?: readonly string[];
}

export interface CovarianceTables {
  /** The pairs that are related when all other columns are held fixed, the strongest first. */
  edges: OutputColumn[];
  partialCorrelation: OutputColumn[];
  covariance: OutputColumn[];
  /** Each column's mean and status. */
  columns: OutputColumn[];
  /** The table with its gaps filled, and a status for every row. */
  filled: OutputColumn[];
  /** Each value that was filled in, with its standard error and interval. */
  filledCells: OutputColumn[];
}

export interface CovarianceAnalysis extends Analysis<CovarianceTables> {
  fit: CovarianceFit;
  /** The rows from which the covariance was estimated: all that were not set aside. */
  rows: number[];
}

const entries = {
  table: tableOption,
  id: v.optional(columnName),
  columns: v.optional(columnNames),
  exclude: v.optional(columnNames),
};

/** The least that `fitCovariance` takes of a column. */
const fewestValues = 4;

function whyUnusable({ type, values }: Column, rows: readonly number[]): string | undefined {
  if (type === "text") return "not numbers";
  const observed = pick(values, rows).filter(Number.isFinite);
  if (observed.length === 0) return "no values";
  if (observed.every((value) => value === observed[0])) return "constant";
  return observed.length < Math.min(fewestValues, rows.length) ? "too few values" : undefined;
}

function squareTable(names: string[], matrix: Matrix): OutputColumn[] {
  const columns = names.map((name, j) => ({ name, values: columnOf(matrix, j) }));
  return beside([{ name: "name", values: names }], columns);
}

function edgesTable({ edges, names }: CovarianceFit): OutputColumn[] {
  const optional = (key: "lower" | "upper" | "probability") =>
    edges[0]?.[key] === undefined ? undefined : edges.map((edge) => edge[key] as number);
  return columnsOf({
    from: edges.map(({ from }) => names[from]),
    to: edges.map(({ to }) => names[to]),
    partial_correlation: edges.map(({ partialCorrelation }) => partialCorrelation),
    lower: optional("lower"),
    upper: optional("upper"),
    probability: optional("probability"),
  });
}

function filledTables(
  options: TableOptions,
  { filled }: CovarianceFit,
  columns: Column[],
  rows: number[],
  statuses: string[],
) {
  const { table } = options;
  const id = idColumn(options);
  const none = new Float64Array();
  const { mean = none, se = none, lower = none, upper = none } = filled ?? {};
  const cells = (filled?.row ?? []).map((i, k) => ({
    row: rows[i],
    column: columns[filled?.column[k] ?? 0],
  }));
  const completed = new Map(table.columns.map((column) => [column, Array.from(asOutput(column, id).values)]));
  const counts = new Array<number>(table.rows).fill(0);
  for (const [k, { row, column }] of cells.entries()) {
    (completed.get(column) as (string | number)[])[row] = mean[k];
    counts[row]++;
  }
  const status = statuses.map((status, row) =>
    counts[row] > 0 ? `${counted(counts[row], "value")} filled` : status,
  );
  const labels = rowLabels(table, id);
  return {
    filled: beside(
      [...completed].map(([{ name }, values]) => ({ name, values })),
      [...columnsOf({ status }), ...fileRowColumn(table)],
    ),
    filledCells: beside(
      [{ name: labels.name, values: cells.map(({ row }) => labels.values[row]) }],
      columnsOf({ column: cells.map(({ column }) => column.name), mean, se, lower, upper }),
    ),
  };
}

function describeEdges({ edges, names }: CovarianceFit, rows: number): string[] {
  const pairs = counted((names.length * (names.length - 1)) / 2, "pair");
  const found = `${edges.length === 0 ? "None" : edges.length.toLocaleString("en")} of the ${pairs} of ${counted(names.length, "column")} ${edges.length <= 1 ? "is" : "are"} clearly related when all the other columns are held fixed, from ${counted(rows, "row")}.`;
  if (edges.length === 0) return [found];
  const [{ from, to, partialCorrelation }] = edges;
  return [
    found,
    `The strongest is ${quoted(names[from])} with ${quoted(names[to])}: a partial correlation of ${rounded(partialCorrelation)}.`,
  ];
}

/** `fitCovariance` on every observed cell of a table, with the gaps filled in. */
export async function analyseCovariance(options: AnalyseCovarianceOptions): Promise<CovarianceAnalysis> {
  const rest = splitOptions(entries, options);
  const { table } = options;
  const chosen = chooseColumns(table, options.columns, options.exclude, [idColumn(options)]);
  const statuses = new RowStatuses(table);
  const rows = statuses.used();
  const leftOut = new Map<string, string>();
  for (const column of chosen) {
    const reason = whyUnusable(column, rows);
    if (reason) leftOut.set(column.name, reason);
  }
  const columns = chosen.filter(({ name }) => !leftOut.has(name));
  const names = columns.map(({ name }) => name);
  if (columns.length < 2) {
    const found = names.length > 0 ? `only ${listed(names)}` : "none";
    throw new FarrierError(
      "invalid-data",
      `A covariance needs two columns of numbers that vary, and there is ${found}.`,
    );
  }

  const fit = await fitCovariance({
    ...rest,
    x: matrixOf(
      columns.map(({ values }) => values),
      rows,
    ),
    names,
    missing: "estimate",
  });

  const means = new Map(names.map((name, j) => [name, fit.mean[j]]));
  const tables = {
    edges: edgesTable(fit),
    partialCorrelation: squareTable(names, fit.partialCorrelation),
    covariance: squareTable(names, fit.covariance),
    columns: columnsOf({
      name: chosen.map(({ name }) => name),
      mean: chosen.map(({ name }) => means.get(name) ?? Number.NaN),
      status: chosen.map(({ name }) => (leftOut.has(name) ? `left out: ${leftOut.get(name)}` : ok)),
    }),
    ...filledTables(options, fit, columns, rows, statuses.statuses),
  };
  const summary = describeEdges(fit, rows.length);
  if (fit.filled) {
    const { row } = fit.filled;
    summary.push(
      `Filled ${counted(row.length, "missing cell")} in ${counted(new Set(row).size, "row")}, each from the rest of its row.`,
    );
  }
  const warnings = [
    ...(await screeningWarnings({ columns, predictors: columns, rows, signal: rest.signal })),
    ...(await repeatedIdWarnings(table, idColumn(options), rows)),
    ...statuses.warnings(),
    ...leftOutWarnings(leftOut),
    ...fit.warnings,
  ];
  return { summary, tables, warnings, fit, rows };
}
