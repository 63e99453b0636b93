// The user's own columns, as columns of results.
import type { Warning } from "../types.js";
import { type List, toArray, withList } from "./lazy.js";
import { shortDecimal } from "./numbers.js";
import { type Column, cellsOf, type Table } from "./table.js";
import type { OutputColumn } from "./write-csv.js";

/** What every analysis of a table returns, beside its fit. */
export interface Analysis<Tables> {
  /** The answer in plain words, the main finding first. */
  summary: string[];
  /** Results by name, each ready for `writeCsv`. The first is the main one. */
  tables: Tables;
  /** The fit's own, and those about rows and columns that were left out. */
  warnings: Warning[];
}

/** What every analysis of a table takes. */
export interface TableOptions {
  table: Table;
  /** The column that names the rows. It is kept exactly as typed, and takes no part in the fit. */
  id?: string;
}

/** A column of results whose array is made only if a program asks for it. */
export function lazyOutput(name: string, list: List<string | number>): OutputColumn {
  return withList({ name }, "values", list, toArray);
}

/** Numbers keep the digits that were typed, but are written with a decimal point and no grouping or unit. */
function plainly(cell: string, value: number): string {
  if (!Number.isFinite(value) || shortDecimal(cell, ".") === value) return cell;
  const text = cell.replace(",", ".");
  return Number(text) === value ? text : String(value);
}

export function asOutput(column: Column, asTyped: boolean): OutputColumn {
  const cells = cellsOf(column);
  if (column.type === "text" || asTyped) return lazyOutput(column.name, cells);
  const { values } = column;
  return lazyOutput(column.name, {
    length: cells.length,
    item: (row) => plainly(cells.item(row), values[row]),
  });
}
