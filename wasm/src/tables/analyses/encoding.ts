// How a column of the table becomes columns of numbers, both in a fit and later in a prediction.

import type { EncodedColumn } from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import { type Column, finder, fold, listed, quoted } from "../table.js";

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

export interface Outcome {
  /** With `levels` if the outcome is one of two classes. The second is coded 1. */
  variable: EncodedColumn;
  values: Float64Array;
}

/** The distinct values of an outcome, and each row's place among them. Yes and yes are one class. */
function classesOf(column: Column, rows: readonly number[]): { labels: string[]; codes: () => Float64Array } {
  if (column.type === "number") {
    const distinct = [...new Set(rows.map((row) => column.values[row]))].sort((a, b) => a - b);
    return {
      labels: distinct.map(String),
      codes: () => column.values.map((value) => distinct.indexOf(value)),
    };
  }
  const all = levelsOf(column, rows);
  const labels = all.length > 2 ? [...new Map(all.map((label) => [fold(label), label])).values()] : all;
  return { labels, codes: () => levelCodes(column, labels) };
}

/** Two distinct values make two classes, unless `family` asks for a numeric outcome. */
export function encodeOutcome(
  column: Column,
  rows: readonly number[],
  family?: string,
  event?: string,
): Outcome {
  const { name, type, values } = column;
  const { labels, codes } = classesOf(column, rows);
  const wantsClasses =
    family === undefined ? labels.length === 2 || event !== undefined : family === "logistic";
  if (!wantsClasses && type === "number") {
    if (event === undefined) return { variable: { name }, values };
    throw new FarrierError(
      "invalid-option",
      phrase`${option("event")} applies only to the logistic family; received ${String(family)}.`,
    );
  }
  if (!wantsClasses || labels.length !== 2) {
    const rule = family === undefined ? "numbers or two classes" : wantsClasses ? "two classes" : "numbers";
    throw new FarrierError(
      "invalid-data",
      `The outcome ${quoted(name)} must hold ${rule}, but it holds ${listed(labels)}.`,
    );
  }

  const chosen = event === undefined ? labels[1] : finder(labels, (label) => label)(event);
  if (chosen === undefined) {
    throw new FarrierError(
      "invalid-option",
      phrase`${option("event")} must be one of ${listed(labels)}; received ${quoted(event)}.`,
    );
  }
  return chosen === labels[1]
    ? { variable: { name, levels: labels }, values: codes() }
    : { variable: { name, levels: labels.toReversed() }, values: codes().map((code) => 1 - code) };
}
