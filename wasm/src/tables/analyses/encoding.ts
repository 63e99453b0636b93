// How a column of the table becomes columns of numbers, both in a fit and later in a prediction.

import type { EncodedColumn } from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import { type Column, finder, listed, quoted } from "../table.js";

/** The first level is the reference, and each of the others gets an indicator. */
export function termsOf({ name, levels }: EncodedColumn): string[] {
  return levels ? levels.slice(1).map((level) => `${name}=${level}`) : [name];
}

/** Sorted, so that the reference level does not depend on the order of the rows. */
export function levelsOf({ cells, missing }: Column, rows: readonly number[]): string[] {
  const absent = new Set(missing);
  const labels = new Set(rows.filter((row) => !absent.has(row)).map((row) => cells[row].normalize()));
  return [...labels].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** Each row's place among `levels`, or NaN if its label is not one of them. */
export function levelCodes({ cells }: Column, levels: readonly string[]): Float64Array {
  const find = finder([...levels.keys()], (k) => levels[k]);
  return new Float64Array(cells.map((cell) => find(cell.normalize()) ?? Number.NaN));
}

/** One array per term, over all the table's rows, with NaN where there is no usable value. */
export function encode(column: Column, { levels }: EncodedColumn): Float64Array[] {
  if (!levels) return [column.values];
  const codes = levelCodes(column, levels);
  return levels
    .slice(1)
    .map((_, k) => codes.map((code) => (Number.isNaN(code) ? code : Number(code === k + 1))));
}

/** Text is a category, whose reference is the level that sorts first unless another is chosen. */
export function variableOf(column: Column, rows: readonly number[], reference?: string): EncodedColumn {
  const { name, type } = column;
  if (reference === undefined) return type === "text" ? { name, levels: levelsOf(column, rows) } : { name };
  if (type === "number") {
    throw new FarrierError(
      "invalid-option",
      phrase`${quoted(name)} holds numbers, so it has no ${option("reference")} level. If they are codes for groups, have the column read as text (see ${option("types")}).`,
    );
  }
  const levels = levelsOf(column, rows);
  const first = finder(levels, (level) => level)(reference.normalize());
  if (first !== undefined) return { name, levels: [first, ...levels.filter((level) => level !== first)] };
  throw new FarrierError(
    "invalid-option",
    phrase`The ${option("reference")} level of ${quoted(name)} must be one of ${listed(levels)}; received ${quoted(reference)}.`,
  );
}
