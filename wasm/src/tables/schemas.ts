// The options that refer to a table and its columns.
import * as v from "valibot";
import { parseOptions } from "../options.js";
import type { Source } from "./contents.js";
import type { Table } from "./table.js";

const isSource = (value: unknown): boolean =>
  typeof value === "string" ||
  value instanceof Blob ||
  value instanceof ArrayBuffer ||
  value instanceof Uint8Array ||
  Symbol.asyncIterator in Object(value);

export const sourceOption = v.custom<Source>(
  isSource,
  "text, a Blob, an ArrayBuffer, a Uint8Array or a stream",
);
export const tableOption = v.custom<Table>(
  (value) => Array.isArray((value as Table | undefined)?.columns),
  "a table from readTable or joinTables",
);
export const columnName = v.string("the name of a column");
export const columnNames = v.array(columnName, "a list of column names");
export const columnOrColumns = v.union([columnName, columnNames], "the name of a column, or a list of them");
export const someOrAllColumns = v.union([v.literal("all"), columnNames], 'a list of column names, or "all"');
export const labelOrLabels = v.union([v.string(), v.array(v.string())], "a label, or a list of them");
export const oneOrMoreColumns = v.pipe(
  columnOrColumns,
  v.transform((names) => [names].flat()),
);
export const columnPair = v.union([v.string(), v.strictTuple([v.string(), v.string()])]);
export const interactions = v.union(
  [v.literal("all"), v.array(columnPair)],
  'a list of pairs such as "a:b", or "all"',
);
export const analysis = v.custom(
  (value) => Object(value).request && Object(value).tables,
  "a result of analyseRegression",
);
const cell = v.union([v.string(), v.number()]);
export const conditions = v.record(
  v.string(),
  v.union([cell, v.array(cell)], "text, a number or a list of them"),
  "an object of values by column name",
);

/** Checks the options in `entries`, and returns the others for the fit, which checks them in its turn. */
export function splitOptions<const Entries extends v.ObjectEntries, Options extends object>(
  entries: Entries,
  options: Options,
): Omit<Options, keyof Entries> {
  const pairs = Object.entries(options ?? {});
  parseOptions(entries, Object.fromEntries(pairs.filter(([key]) => key in entries)));
  return Object.fromEntries(pairs.filter(([key]) => !(key in entries))) as Omit<Options, keyof Entries>;
}
