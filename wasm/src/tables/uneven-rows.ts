// A row of text with too few or too many cells may have them under the wrong names.
import { FarrierError } from "../errors.js";
import type { Warning } from "../types.js";
import type { Layout } from "./layout.js";
import type { Separator } from "./separator.js";
import { type Column, counted } from "./table.js";

/** Rows of the grid as the file numbers them, for a message. */
function numbered(rows: number[]): string {
  const shown = rows.slice(0, 10).map((row) => row + 1);
  const others = rows.length > shown.length ? ` and ${counted(rows.length - shown.length, "other")}` : "";
  return `${rows.length === 1 ? "row" : "rows"} ${shown.join(", ")}${others}`;
}

/** Transposed, such a row would be a whole column of values given to the wrong samples. One cell alone is a note. */
export function refuseUnevenRows({ grid, names, body, fullWidth }: Layout): void {
  const row = body.find((row) => {
    const width = grid.width(row);
    return width > fullWidth ? grid.cell(row, names.length - 1) === "" : width > 1 && width < names.length;
  });
  if (row === undefined) return;
  throw new FarrierError(
    "invalid-data",
    `Row ${row + 1} has ${grid.width(row)} cells, but the table has ${names.length} columns. Give it one for each, with NA for a missing value.`,
  );
}

/**
 * The table's rows whose cells may have shifted, each with the reason. Two kinds are harmless: a row that only
 * leaves off notes at its end, and one that only has spare separators there.
 */
export function unevenRows(
  { grid, names, body, fullWidth }: Layout,
  columns: Column[],
  used: number[],
  separator: Separator,
  warnings: Warning[],
): Map<number, string> {
  const isNote = ({ type, missing }: Column): boolean => type === "text" || missing.length === body.length;
  const neededWidth = separator === " " ? names.length : used[columns.findLastIndex((c) => !isNote(c))] + 1;
  const mayEndEmpty = columns[columns.length - 1].missing.length > 0;
  let misfits: Set<number> | undefined;
  const [setAside, padded] = [new Map<number, string>(), [] as number[]];
  body.forEach((row, i) => {
    const width = grid.width(row);
    if (names.length === 1 || (width >= names.length && width <= fullWidth)) return;
    misfits ??= new Set(columns.flatMap(({ unreadable }) => unreadable));
    const isShort = width < names.length;
    const isDoubtful = isShort ? width < neededWidth || grid.cell(row, width - 1) === "" : mayEndEmpty;
    if (isDoubtful || misfits.has(i)) setAside.set(i, isShort ? "too few cells" : "too many cells");
    else if (isShort) padded.push(row);
  });

  if (setAside.size > 0) {
    const rows = numbered(Array.from(setAside.keys(), (i) => body[i]));
    const message = `Set aside ${rows} of the file: without one cell for each of the ${names.length} columns, values may be under the wrong names. Write NA for a missing value, and put quotes around a cell that holds the separator.`;
    warnings.push({ code: "uneven-rows", message });
  }
  if (padded.length > 0) {
    const message = `There are fewer cells than columns in ${numbered(padded)} of the file. The last columns were taken to be empty there.`;
    warnings.push({ code: "short-rows", message });
  }
  return setAside;
}
