import type { Warning } from "../../types.js";
import { type List, toArray, withList } from "../lazy.js";
import { uniqueNamer } from "../names.js";
import { shortDecimal } from "../numbers.js";
import { type Column, cellsOf, columnNamed, fold, type Table } from "../table.js";
import type { OutputColumn } from "../write-csv.js";

/** What every analysis of a table returns, beside its fit. */
export interface Analysis<Tables> {
  /** The answer in plain words, the main finding first. */
  summary: string[];
  /** Results by name, each ready for `writeCsv`. The first is the main one. */
  tables: Tables;
  /** The fit's own, and those about rows and columns that were left out. */
  warnings: Warning[];
}

export interface TableOptions {
  table: Table;
  /** The column that names the rows. It is kept exactly as typed, and takes no part in the fit. */
  id?: string;
}

export function idColumn({ table, id }: TableOptions): Column | undefined {
  return id === undefined ? undefined : columnNamed(table, id);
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

export function asOutput(column: Column, id?: Column): OutputColumn {
  const cells = cellsOf(column);
  if (column.type === "text" || column === id) return lazyOutput(column.name, cells);
  const { values } = column;
  return lazyOutput(column.name, {
    length: cells.length,
    item: (row) => plainly(cells.item(row), values[row]),
  });
}

/** The user's columns and then the results. A result keeps its name, so that scripts can rely on it. */
export function beside(originals: OutputColumn[], results: OutputColumn[]): OutputColumn[] {
  const taken = new Set(results.map(({ name }) => fold(name)));
  const unique = uniqueNamer();
  const renamed = originals.map((column) => {
    const name = unique(taken.has(fold(column.name)) ? `${column.name} (input)` : column.name);
    return name === column.name ? column : { name, values: column.values };
  });
  return [...renamed, ...results];
}

/** The column `file_row`, if rows of the file were passed over, so that a result's place no longer gives its row. */
export function fileRowColumn({ fileRows, rows }: Table): OutputColumn[] {
  const isInPlace = !fileRows || (fileRows[0] <= 2 && fileRows[rows - 1] === fileRows[0] + rows - 1);
  return isInPlace ? [] : [{ name: "file_row", values: fileRows }];
}

/** Columns from an object's entries, leaving out those that are absent. */
export function columnsOf(entries: Record<string, OutputColumn["values"] | undefined>): OutputColumn[] {
  return Object.entries(entries).flatMap(([name, values]) => (values ? [{ name, values }] : []));
}

/** Each row's ID, or its number if there are none. */
export function rowLabels(table: Table, id: Column | undefined): OutputColumn {
  return id ? asOutput(id, id) : { name: "row", values: Array.from({ length: table.rows }, (_, i) => i + 1) };
}

/** For a sentence. */
export function rounded(value: number): string {
  return String(Number(value.toPrecision(3))).replace(/^-/, "−");
}

export function percent(share: number): string {
  return `${rounded(100 * share)}%`;
}
