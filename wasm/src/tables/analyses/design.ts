// Turns a table's predictors into a matrix, and says what became of each.

import type { EncodedColumn } from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import type { Matrix, Warning } from "../../types.js";
import { checkCount } from "../limits.js";
import { type Column, columnsNamed, counted, fold, listed, quoted, type Table } from "../table.js";
import { encode, levelsOf, termsOf, variableOf } from "./encoding.js";
import { matrixOf, type RowStatuses } from "./rows.js";

export const missingRules = ["drop-rows", "drop-columns", "median"] as const;

/** What to do about missing predictors. `"median"` fills each with its column's median in the training rows. */
export type MissingRule = (typeof missingRules)[number];

export interface Design {
  /** NaN marks what the median rule has yet to fill. */
  x: Matrix;
  names: string[];
  /** The table's row for each row of `x`. */
  rows: number[];
  variables: EncodedColumn[];
  /** The reason why each unused column is not in `x`, by name. */
  leftOut: Map<string, string>;
  /** How many values each column lacks, by name, if the median is to fill them. */
  gaps: Map<string, number>;
  warnings: Warning[];
}

/** The columns in `include`, or by default all of them, less those in `exclude` or `reserved`. */
export function chooseColumns(
  table: Table,
  include: readonly string[] | undefined,
  exclude: readonly string[] | undefined,
  reserved: readonly (Column | undefined)[],
): Column[] {
  const unwanted = new Set([...reserved, ...columnsNamed(table, exclude ?? [])]);
  return [...new Set(include ? columnsNamed(table, include) : table.columns)].filter((c) => !unwanted.has(c));
}

export function chosenReferences(
  table: Table,
  reference: Readonly<Record<string, string>>,
  predictors: readonly Column[],
): Map<Column, string> {
  const levels = Object.values(reference);
  const columns = columnsNamed(table, Object.keys(reference));
  const stray = columns.find((column) => !predictors.includes(column));
  if (!stray) return new Map(columns.map((column, k) => [column, levels[k]]));
  throw new FarrierError(
    "invalid-option",
    phrase`${option("reference")} is for predictors, and ${quoted(stray.name)} is not one. An outcome takes ${option("event")} or ${option("levels")}.`,
  );
}

export function leftOutWarnings(leftOut: ReadonlyMap<string, string>): Warning[] {
  return [...new Set(leftOut.values())].map((reason) => {
    const names = [...leftOut.keys()].filter((name) => leftOut.get(name) === reason);
    return { code: "columns-left-out", message: `Left out ${listed(names)}: ${reason}.` };
  });
}

function countGaps(column: Column, rows: readonly number[]): number {
  if (column.type === "number") return rows.filter((row) => !Number.isFinite(column.values[row])).length;
  const missing = new Set(column.missing);
  return rows.filter((row) => missing.has(row)).length;
}

/** A constant column of numbers stays in, because the fit itself names it. */
function whyUnusable(column: Column, rows: readonly number[]): string | undefined {
  if (countGaps(column, rows) === rows.length) return "no values";
  if (column.type === "number") return undefined;
  const { length } = levelsOf(column, rows);
  if (length === 1) return "the same label in every row";
  return length > Math.max(2, rows.length / 2) ? "too many different labels to be categories" : undefined;
}

/** Aa and AA are different genotypes, so labels are never merged. */
function lookalikeWarnings(variables: readonly EncodedColumn[]): Warning[] {
  const names = variables.filter(({ levels = [] }) => new Set(levels.map(fold)).size < levels.length);
  const message = `Labels that differ only in letter case or spacing were kept as separate categories in ${listed(names.map(({ name }) => name))}.`;
  return names.length > 0 ? [{ code: "similar-labels", message }] : [];
}

export function buildDesign(
  predictors: Column[],
  statuses: RowStatuses,
  rule: MissingRule | undefined,
  references: ReadonlyMap<Column, string>,
): Design {
  const leftOut = new Map<string, string>();
  const usableIn = (rows: readonly number[]) => (column: Column) => {
    const reason = leftOut.get(column.name) ?? whyUnusable(column, rows);
    if (reason) leftOut.set(column.name, reason);
    return reason === undefined;
  };

  const candidates = statuses.used();
  const gaps = new Map<string, number>();
  for (const column of predictors.filter(usableIn(candidates))) {
    const count = countGaps(column, candidates);
    if (count === 0) continue;
    if (rule === "drop-columns") leftOut.set(column.name, "missing values");
    else if (rule !== "drop-rows") gaps.set(column.name, count);
    else if (column.type === "number") statuses.requireNumbers(column);
    else statuses.requirePresent(column);
  }
  if (rule === undefined && gaps.size > 0) {
    const total = [...gaps.values()].reduce((sum, count) => sum + count);
    throw new FarrierError(
      "invalid-data",
      phrase`The predictors have ${counted(total, "missing or unreadable value")}, in ${listed([...gaps.keys()])}. Set ${option("missing")} to one of ${missingRules.join(", ")}.`,
    );
  }

  // Dropping rows can take away a level, or all but one.
  const rows = statuses.used();
  const columns = predictors.filter(usableIn(rows));
  const warnings = leftOutWarnings(leftOut);
  if (columns.length === 0) {
    const reasons = warnings.map(({ message }) => ` ${message}`).join("");
    throw new FarrierError("invalid-data", `There is no column to use as a predictor.${reasons}`);
  }
  const variables = columns.map((column) => variableOf(column, rows, references.get(column)));
  const names = variables.flatMap(termsOf);
  checkCount("With an indicator for each category, the design", names.length * statuses.rows, "designCells");
  const x = matrixOf(
    columns.flatMap((column, j) => encode(column, variables[j])),
    rows,
  );
  return {
    x,
    names,
    rows,
    variables,
    leftOut,
    gaps,
    warnings: [...warnings, ...lookalikeWarnings(variables)],
  };
}
