import * as v from "valibot";
import type { EncodedColumn } from "../../core.js";
import { type Model, predict, readModel } from "../../core.js";
import { FarrierError } from "../../errors.js";
import { optionalNumber, parseOptions } from "../../options.js";
import type { Control } from "../../types.js";
import { columnName, tableOption } from "../schemas.js";
import { type Column, counted, finder, listed, quoted, type Table } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import {
  type Analysis,
  asOutput,
  beside,
  columnsOf,
  fileRowColumn,
  idColumn,
  type TableOptions,
} from "./analysis.js";
import { datesAsDays } from "./dates.js";
import { encode, levelCodes, termsOf } from "./encoding.js";
import { matrixOf, ok, RowStatuses, spread } from "./rows.js";

export interface PredictTableOptions extends TableOptions, Control {
  /** From a regression or a curve, or its JSON text. */
  model: Model | string;
  /** The probability of each interval. Default 0.95. */
  level?: number;
}

export interface PredictionTables {
  /** The table's own columns, then the predictions and a status for every row. */
  predictions: OutputColumn[];
}

export interface PredictionAnalysis extends Analysis<PredictionTables> {
  settings: { level: number };
}

const entries = { table: tableOption, id: v.optional(columnName), model: v.unknown(), level: optionalNumber };

function matchColumns(table: Table, variables: readonly EncodedColumn[]): Column[] {
  const find = finder(table.columns, ({ name }) => name);
  const absent = variables.filter(({ name }) => !find(name)).map(({ name }) => name);
  if (absent.length === 0) return variables.map(({ name }) => find(name) as Column);
  const hint = absent.length > variables.length / 2 ? " If the file has them in rows, transpose it." : "";
  throw new FarrierError(
    "invalid-data",
    `The file lacks ${counted(absent.length, "column")} that the model needs: ${listed(absent)}.${hint}`,
  );
}

/** Leaves out the rows that cannot be predicted, and counts in `filled` the values that a median must supply. */
function screen(
  column: Column,
  { levels }: EncodedColumn,
  statuses: RowStatuses,
  filled: number[] | undefined,
): void {
  if (!levels && !filled) {
    statuses.requireNumbers(column);
    return;
  }
  const missing = new Set(column.missing);
  (levels ? levelCodes(column, levels) : column.values).forEach((value, row) => {
    if (Number.isFinite(value)) return;
    if (levels && !missing.has(row)) {
      statuses.leaveOut(row, `${column.name} has the unseen level ${quoted(column.cells[row])}`);
    } else if (filled) filled[row]++;
    else statuses.leaveOut(row, `${column.name} is missing`);
  });
}

/** Predicts a table's rows from a saved model, matching columns by name and categories by label. */
export async function predictTable(options: PredictTableOptions): Promise<PredictionAnalysis> {
  const [{ table, level }, control] = parseOptions(entries, options);
  const model = await readModel(options.model);
  const id = idColumn(options);
  const variables: EncodedColumn[] = model.encoding?.predictors ?? model.names.map((name) => ({ name }));
  const columns = matchColumns(table, variables).map((column, j) =>
    variables[j].levels ? column : datesAsDays(column),
  );
  const statuses = new RowStatuses(table);
  const filled = model.medians && new Array<number>(table.rows).fill(0);
  for (const [j, column] of columns.entries()) screen(column, variables[j], statuses, filled);

  const rows = statuses.used();
  const warnings = statuses.warnings();
  const x = matrixOf(
    columns.flatMap((column, j) => encode(column, variables[j])),
    rows,
  );
  const result = await predict({ model, x, names: variables.flatMap(termsOf), level, ...control });
  for (const { row, name } of result.outside ?? [])
    statuses.leaveOut(rows[row], `${name} is outside the training range`);
  const placed = (values?: Float64Array) => values && spread(values, rows, table.rows);
  const results = columnsOf({
    mean: placed(result.mean),
    lower: placed(result.lower),
    upper: placed(result.upper),
    predictive_lower: placed(result.predictiveLower),
    predictive_upper: placed(result.predictiveUpper),
    status: statuses.statuses.map((status, row) =>
      status === ok && filled?.[row] ? `${counted(filled[row], "value")} filled` : status,
    ),
  });

  const { name, levels } = model.encoding?.outcome ?? {};
  const outcome = name === undefined ? "the outcome" : quoted(name);
  const target = levels ? `the probability that ${outcome} is ${quoted(levels[1])}` : outcome;
  warnings.push(...result.warnings);
  const patched = rows.filter((row) => filled?.[row]).length;
  if (patched > 0) {
    const message = `Missing or unreadable values in ${counted(patched, "row")} were filled with the training medians.`;
    warnings.push({ code: "filled-with-medians", message });
  }
  return {
    summary: [
      `Predicted ${target} for ${rows.length.toLocaleString("en")} of ${counted(table.rows, "row")}.`,
    ],
    tables: {
      predictions: beside(
        table.columns.map((column) => asOutput(column, id)),
        [...results, ...fileRowColumn(table)],
      ),
    },
    warnings,
    settings: { level: result.level },
  };
}
