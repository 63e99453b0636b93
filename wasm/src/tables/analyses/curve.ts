import * as v from "valibot";
import { type FitKernelOptions, fitKernel, type KernelFit, type Model, predict } from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import { columnName, columnNames, splitOptions, tableOption } from "../schemas.js";
import { type Column, columnNamed, columnsNamed, counted, listed, quoted } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import {
  type Analysis,
  asOutput,
  beside,
  columnsOf,
  fileRowColumn,
  idColumn,
  rounded,
  type TableOptions,
} from "./analysis.js";
import { datesAsDays, dateText, holdsDates } from "./dates.js";
import { repeatedIdWarnings } from "./repeated-ids.js";
import { matrixOf, pick, RowStatuses, spread } from "./rows.js";
import { screeningWarnings } from "./screening.js";

export interface AnalyseCurveOptions extends TableOptions, Omit<FitKernelOptions, "x" | "y" | "names"> {
  /** The input's column, or several. Dates are measured in days. */
  x: string | readonly string[];
  y: string;
}

export interface CurveTables {
  /** The table's own columns, then the curve at each row, its band and a status. */
  rows: OutputColumn[];
  /** With one input: the curve at evenly spaced values of it. */
  curve?: OutputColumn[];
}

export interface CurveAnalysis extends Analysis<CurveTables> {
  fit: KernelFit;
  /** For `predictTable`. */
  model: Model;
  /** The table's row for each entry of `fit.fitted`. */
  rows: number[];
}

const entries = {
  table: tableOption,
  id: v.optional(columnName),
  x: v.union([columnName, columnNames], "the name of a column, or a list of them"),
  y: columnName,
};

const gridPoints = 401;

/** Evenly spaced over the range of `x`. Dates fall on whole days where those are close enough together. */
function gridOver(x: Float64Array, isDates: boolean): Float64Array {
  const [lowest, highest] = [x.reduce((a, b) => Math.min(a, b)), x.reduce((a, b) => Math.max(a, b))];
  const step = (highest - lowest) / (gridPoints - 1);
  const snap = isDates && step >= 1 ? Math.round : (value: number) => value;
  return new Float64Array(gridPoints).map((_, i) =>
    Math.min(Math.max(snap(lowest + i * step), lowest), highest),
  );
}

async function curveTable(
  fit: KernelFit,
  input: Column,
  x: Float64Array,
  signal?: AbortSignal,
): Promise<OutputColumn[]> {
  const isDates = holdsDates(input);
  const values = gridOver(x, isDates);
  const grid = { rows: gridPoints, columns: 1, values };
  const at = await predict({ model: fit.model, x: grid, level: fit.settings.level, signal });
  const { mean, lower, upper, predictiveLower, predictiveUpper } = at;
  return beside(
    [{ name: input.name, values: isDates ? Array.from(values, dateText) : values }],
    columnsOf({ mean, lower, upper, predictive_lower: predictiveLower, predictive_upper: predictiveUpper }),
  );
}

/** `fitKernel` on a table. Rows that cannot be used keep their place, with a status. */
export async function analyseCurve(options: AnalyseCurveOptions): Promise<CurveAnalysis> {
  const rest = splitOptions(entries, options);
  const { table } = options;
  const id = idColumn(options);
  const given = columnsNamed(table, [options.x].flat());
  const y = columnNamed(table, options.y);
  if (given.includes(y)) {
    throw new FarrierError(
      "invalid-option",
      phrase`${quoted(y.name)} cannot be fitted against itself. Take it out of ${option("x")}, or choose another ${option("y")}.`,
    );
  }
  const inputs = given.map(datesAsDays);
  const statuses = new RowStatuses(table);
  for (const column of [y, ...inputs]) statuses.requireNumbers(column);
  const rows = statuses.used();
  const names = inputs.map(({ name }) => name);
  const x = matrixOf(
    inputs.map(({ values }) => values),
    rows,
  );
  const fit = await fitKernel({ ...rest, x, y: pick(y.values, rows), names });

  const placed = (values: Float64Array) => spread(values, rows, table.rows);
  const { mean, lower, upper } = fit.fitted;
  const results = columnsOf({
    mean: placed(mean),
    lower: placed(lower),
    upper: placed(upper),
    status: statuses.statuses,
  });
  const tables: CurveTables = {
    rows: beside(
      table.columns.map((column) => asOutput(column, id)),
      [...results, ...fileRowColumn(table)],
    ),
  };
  if (inputs.length === 1) tables.curve = await curveTable(fit, given[0], x.values, rest.signal);
  const widths = given.map((column, j) => `${rounded(fit.bandwidth[j])}${holdsDates(column) ? " days" : ""}`);
  const summary = [
    `${quoted(y.name)} follows the fitted curve in ${listed(names)} with a scatter of about ${rounded(fit.sigma)}, over ${counted(rows.length, "row")}.`,
    `The curve is a sum of ${counted(fit.centers.rows, "Gaussian kernel")} of bandwidth ${widths.join(", ")}.`,
  ];
  const model = {
    ...fit.model,
    encoding: { outcome: { name: y.name }, predictors: names.map((name) => ({ name })) },
  };
  const warnings = [
    ...(await screeningWarnings({ columns: [y, ...given], rows, signal: rest.signal })),
    ...(await repeatedIdWarnings(table, id, rows)),
    ...statuses.warnings(),
    ...fit.warnings,
  ];
  return { summary, tables, warnings, fit, model, rows };
}
