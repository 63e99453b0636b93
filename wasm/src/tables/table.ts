import { FarrierError } from "../errors.js";
import { describe } from "../options.js";
import { type List, listOf, toArray, withList } from "./lazy.js";

export type ColumnType = "number" | "text";

export interface Column {
  /** Unique in its table. */
  name: string;
  /** `"number"` if most of the cells that are not missing are numbers. */
  type: ColumnType;
  /** Each cell as it was typed, less the spaces around it. Made on first use: `cellAt` reads one without that cost. */
  cells: string[];
  /** Each cell as a number, or NaN where it is not one. */
  values: Float64Array;
  /** The rows whose cell is empty, or spells a missing value. */
  missing: number[];
  /** In a column of numbers, the rows whose cell is neither a number nor missing. */
  unreadable: number[];
  /** In text, some cells read "NA" and were taken as missing by default. An analysis asks if that may be a region. */
  hasGapsSpeltNa?: boolean;
}

export interface Table {
  rows: number;
  columns: Column[];
  /** The rows that no analysis should use, each with the reason. */
  setAside?: ReadonlyMap<number, string>;
  /** Each row's number in its file, from 1, as a spreadsheet shows it. Absent once transposed or joined. */
  fileRows?: ArrayLike<number>;
  /** The conditions by which its rows were chosen, for the methods to state. */
  filter?: readonly { column: string; values: string[] }[];
}

export const cellsOf = (column: Column): List<string> => listOf(column, "cells");

/** One cell as it was typed. On a long column this is far cheaper than `column.cells[row]`. */
export function cellAt(column: Column, row: number): string {
  return cellsOf(column).item(row);
}

/** A column whose `cells` are made on first use. So are its `values`, if it is given none: they are all NaN. */
export function lazyColumn(
  column: Omit<Column, "cells" | "values">,
  cells: List<string>,
  values?: Float64Array,
): Column {
  const { name, type, missing, unreadable, hasGapsSpeltNa } = column;
  const marks = { missing, unreadable, ...(hasGapsSpeltNa && { hasGapsSpeltNa }) };
  const noNumbers = { length: cells.length, item: () => Number.NaN };
  const withValues = values
    ? { name, type, values, ...marks }
    : withList({ name, type, ...marks }, "values", noNumbers, ({ length }) =>
        new Float64Array(length).fill(Number.NaN),
      );
  return withList(withValues, "cells", cells, toArray);
}

/** What names and labels are matched by, when no exact match exists. */
export function fold(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** Finds items by name: exactly, or else in any letter case and spacing if only one item fits. */
export function finder<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): (name: string) => Item | undefined {
  const exact = new Map(items.map((item) => [nameOf(item), item]));
  const folded = new Map<string, Item | undefined>();
  for (const item of items) {
    const key = fold(nameOf(item));
    folded.set(key, folded.has(key) ? undefined : item);
  }
  return (name) => exact.get(name) ?? folded.get(fold(name));
}

/** Text in quotes for a message, cut short if it is long. */
export const quoted: (value: unknown) => string = describe;

/** The first few of `names`, quoted, for a message. */
export function listed(names: readonly string[], most = 6): string {
  const shown = names.slice(0, most).map(quoted).join(", ");
  return names.length > most ? `${shown} and ${counted(names.length - most, "other")}` : shown;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function columnsNamed(table: Table, names: readonly string[]): Column[] {
  const find = finder(table.columns, (column) => column.name);
  return names.map((name) => {
    const column = find(name);
    if (column) return column;
    const present = listed(table.columns.map((column) => column.name));
    throw new FarrierError(
      "invalid-option",
      `No column is named ${quoted(name)}. The columns are ${present}.`,
    );
  });
}

/** The column of that name, in any letter case. Throws a `FarrierError` that lists the columns if none has it. */
export function columnNamed(table: Table, name: string): Column {
  return columnsNamed(table, [name])[0];
}
