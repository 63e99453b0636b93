import * as v from "valibot";
import { type CovarianceFit, type FitCovarianceOptions, fitCovariance, impute } from "../../core.js";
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
import { columnOf, matrixOf, ok, RowStatuses } from "./rows.js";

export interface AnalyseCovarianceOptions extends TableOptions, Omit<FitCovarianceOptions, "x" | "names"> {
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
  /** Each value that was filled in, with its standard error. */
  filledCells: OutputColumn[];
}

export interface CovarianceAnalysis extends Analysis<CovarianceTables> {
  fit: CovarianceFit;
  /** The complete rows, from which the covariance was estimated. */
  rows: number[];
}

const entries = {
  table: tableOption,
  id: v.optional(columnName),
  columns: v.optional(columnNames),
  exclude: v.optional(columnNames),
};

function whyUnusable({ type, values }: Column): string | undefined {
  if (type === "text") return "not numbers";
  const first = values.find(Number.isFinite);
  if (first === undefined) return "no values";
  return values.some((value) => Number.isFinite(value) && value !== first) ? undefined : "constant";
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

interface FilledCell {
  row: number;
  column: Column;
  mean: number;
  se: number;
}

async function fillGaps(
  fit: CovarianceFit,
  columns: Column[],
  rows: number[],
  signal?: AbortSignal,
): Promise<FilledCell[]> {
  if (rows.length === 0) return [];
  const x = matrixOf(
    columns.map(({ values }) => values),
    rows,
  );
  const { values, se } = await impute({ model: fit.model, x, names: fit.names, signal });
  return rows.flatMap((row, i) =>
    columns.flatMap((column, j) => {
      const k = j * rows.length + i;
      return Number.isNaN(x.values[k]) ? [{ row, column, mean: values.values[k], se: se.values[k] }] : [];
    }),
  );
}

function filledTables(options: TableOptions, cells: FilledCell[], statuses: string[]) {
  const { table } = options;
  const id = idColumn(options);
  const filled = new Map(table.columns.map((column) => [column, Array.from(asOutput(column, id).values)]));
  const counts = new Array<number>(table.rows).fill(0);
  for (const { row, column, mean } of cells) {
    (filled.get(column) as (string | number)[])[row] = mean;
    counts[row]++;
  }
  const status = statuses.map((status, row) =>
    counts[row] > 0 ? `${counted(counts[row], "value")} filled` : status,
  );
  const labels = rowLabels(table, id);
  return {
    filled: beside(
      [...filled].map(([{ name }, values]) => ({ name, values })),
      [...columnsOf({ status }), ...fileRowColumn(table)],
    ),
    filledCells: beside(
      [{ name: labels.name, values: cells.map(({ row }) => labels.values[row]) }],
      columnsOf({
        column: cells.map(({ column }) => column.name),
        mean: cells.map(({ mean }) => mean),
        se: cells.map(({ se }) => se),
      }),
    ),
  };
}

function describeEdges({ edges, names }: CovarianceFit, rows: number): string[] {
  const pairs = counted((names.length * (names.length - 1)) / 2, "pair");
  const found = `${edges.length === 0 ? "None" : edges.length.toLocaleString("en")} of the ${pairs} of ${counted(names.length, "column")} ${edges.length <= 1 ? "is" : "are"} clearly related when all the other columns are held fixed, from ${counted(rows, "complete row")}.`;
  if (edges.length === 0) return [found];
  const [{ from, to, partialCorrelation }] = edges;
  return [
    found,
    `The strongest is ${quoted(names[from])} with ${quoted(names[to])}: a partial correlation of ${rounded(partialCorrelation)}.`,
  ];
}

/** `fitCovariance` on a table's complete rows, then `impute` on the others. */
export async function analyseCovariance(options: AnalyseCovarianceOptions): Promise<CovarianceAnalysis> {
  const rest = splitOptions(entries, options);
  const { table } = options;
  const chosen = chooseColumns(table, options.columns, options.exclude, [idColumn(options)]);
  const leftOut = new Map<string, string>();
  for (const column of chosen) {
    const reason = whyUnusable(column);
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

  const statuses = new RowStatuses(table);
  const candidates = statuses.used();
  // Rows with gaps are filled in and not lost, so they need no warning.
  const setAside = statuses.warnings();
  for (const column of columns) statuses.requireNumbers(column);
  const incomplete = candidates.filter((row) => statuses.statuses[row] !== ok);
  if (incomplete.length > 0 && candidates.length - incomplete.length < 3) {
    const sparsest = columns.toSorted((a, b) => b.missing.length - a.missing.length).slice(0, 3);
    throw new FarrierError(
      "invalid-data",
      `The covariance is estimated from complete rows, and there are fewer than 3. Exclude the columns with most gaps, such as ${listed(sparsest.map(({ name }) => name))}.`,
    );
  }
  const rows = statuses.used();
  const fit = await fitCovariance({
    ...rest,
    x: matrixOf(
      columns.map(({ values }) => values),
      rows,
    ),
    names,
  });
  const cells = await fillGaps(fit, columns, incomplete, rest.signal);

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
    ...filledTables(options, cells, statuses.statuses),
  };
  const summary = describeEdges(fit, rows.length);
  if (cells.length > 0) {
    summary.push(
      `Filled ${counted(cells.length, "missing cell")} in ${counted(incomplete.length, "other row")}, each from the rest of its row.`,
    );
  }
  const warnings = [...setAside, ...leftOutWarnings(leftOut), ...fit.warnings];
  return { summary, tables, warnings, fit, rows };
}
