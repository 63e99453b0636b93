// Keeps some of a table's rows.
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { parseOptions } from "../options.js";
import { parseNumber } from "./numbers.js";
import { conditions, tableOption } from "./schemas.js";
import { type Column, cellsOf, columnNamed, fold, lazyColumn, listed, quoted, type Table } from "./table.js";

/** By column name, the value that a row must have, or a list of which it must have one. */
export type Conditions = Readonly<Record<string, string | number | readonly (string | number)[]>>;

export interface FilterOptions {
  table: Table;
  where: Conditions;
}

/** The cells at `rows`, where -1 stands for a row that the column does not have. */
export function gathered(column: Column, rows: readonly number[], name = column.name): Column {
  const [isMissing, isUnreadable] = [new Set([-1, ...column.missing]), new Set(column.unreadable)];
  const [{ item }, from] = [cellsOf(column), column.values];
  const [values, missing, unreadable] = [new Float64Array(rows.length), [] as number[], [] as number[]];
  rows.forEach((row, place) => {
    values[place] = row < 0 ? Number.NaN : from[row];
    if (!Number.isNaN(values[place])) return;
    if (isMissing.has(row)) missing.push(place);
    if (isUnreadable.has(row)) unreadable.push(place);
  });
  const cells = { length: rows.length, item: (place: number) => (rows[place] < 0 ? "" : item(rows[place])) };
  const { type, hasGapsSpeltNa } = column;
  return lazyColumn(
    { name, type, missing, unreadable, hasGapsSpeltNa: hasGapsSpeltNa && missing.length > 0 },
    cells,
    values,
  );
}

/** Numbers match by value. Text matches as typed, or else in any letter case, since Aa and AA may both be labels. */
function matcher(column: Column, wanted: string): (row: number) => boolean {
  const { length, item } = cellsOf(column);
  const number = column.type === "number" ? parseNumber(wanted, ".") : Number.NaN;
  const folded = fold(wanted);
  const asTyped = (row: number): boolean => item(row) === wanted;
  const ways = Number.isNaN(number)
    ? [asTyped, (row: number) => fold(item(row)) === folded]
    : [(row: number) => column.values[row] === number || asTyped(row)];
  for (const matches of ways) for (let row = 0; row < length; row++) if (matches(row)) return matches;
  const present = new Set(Array.from({ length: Math.min(length, 1000) }, (_, row) => item(row)));
  throw new FarrierError(
    "invalid-option",
    phrase`${option("where")} asks for ${quoted(wanted)} in ${quoted(column.name)}, which no row has. It holds ${listed([...present])}.`,
  );
}

/** The rows that meet every condition. Throws if there is none. */
export function rowsWhere(table: Table, where: Conditions): number[] {
  const tests = Object.entries(where).map(([name, wanted]) =>
    [wanted].flat().map((value) => matcher(columnNamed(table, name), String(value).trim())),
  );
  const rows: number[] = [];
  for (let row = 0; row < table.rows; row++) {
    if (tests.every((choices) => choices.some((matches) => matches(row)))) rows.push(row);
  }
  if (rows.length > 0) return rows;
  throw new FarrierError("invalid-option", phrase`No row meets every condition of ${option("where")}.`);
}

/** What a table's `filter` becomes once it has met these conditions too. */
export const filterAfter = (tables: Table[], where: Conditions): Table["filter"] => [
  ...tables.flatMap(({ filter = [] }) => filter),
  ...Object.entries(where).map(([column, wanted]) => ({ column, values: [wanted].flat().map(String) })),
];

/** A table of the rows that meet every condition, such as `{ TEST: "ADD" }`. `fileRows` says which they were. */
export function filterRows(options: FilterOptions): Table {
  const [{ table, where }] = parseOptions({ table: tableOption, where: conditions }, options);
  const rows = rowsWhere(table, where);
  const setAside = new Map<number, string>();
  rows.forEach((row, place) => {
    const reason = table.setAside?.get(row);
    if (reason) setAside.set(place, reason);
  });
  const { fileRows } = table;
  return {
    rows: rows.length,
    columns: table.columns.map((column) => gathered(column, rows)),
    setAside,
    filter: filterAfter([table], where),
    ...(fileRows && { fileRows: Uint32Array.from(rows, (row) => fileRows[row]) }),
  };
}
