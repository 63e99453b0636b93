// Lays the results for variants beside the study's own columns.
import { uniqueNamer } from "../tables/names.js";
import { fold, type Table } from "../tables/table.js";
import type { OutputColumn } from "../tables/write-csv.js";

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
