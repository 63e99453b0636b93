// Finds the table below a header: its rows, and which name stands over which cells.
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import type { Warning } from "../types.js";
import { cellsOfRow, extent, type Grid, gridOf } from "./grid.js";
import type { List } from "./lazy.js";
import { checkCount } from "./limits.js";
import { type Cell, type DecimalMark, looksNumeric } from "./numbers.js";
import { inRuns, type Pause } from "./stages.js";
import { counted, quoted } from "./table.js";

export interface Layout {
  grid: Grid;
  /** One per column; empty where the file gives none. */
  names: string[];
  /** The grid's rows that hold the data. They may stop short of the last column. */
  body: Uint32Array;
  /** The most cells that a row needs: those of the header, or of most rows if they end in separators. */
  fullWidth: number;
}

/** The rows from `start` that are not empty, and the last column that any of them fills. */
async function filledRows(
  grid: Grid,
  start: number,
  pause: Pause,
): Promise<{ body: Uint32Array; width: number }> {
  const body = new Uint32Array(Math.max(0, grid.rows - start));
  let [count, width] = [0, 0];
  await inRuns(body.length, pause, (from, to) => {
    for (let row = start + from; row < start + to; row++) {
      const filled = extent(grid, row);
      if (filled > 0) body[count++] = row;
      width = Math.max(width, filled);
    }
  });
  return { body: body.subarray(0, count), width };
}

/** In a single column an empty line is a missing value, and the rows below it must keep their places. */
function withEmptyRows(body: Uint32Array, first: number): Uint32Array {
  return new Uint32Array(body[body.length - 1] + 1 - first).map((_, i) => first + i);
}

function usualWidth(grid: Grid, body: Uint32Array): number {
  const widths = body.slice(0, 1000).map((row) => grid.width(row));
  return widths.sort()[(widths.length - 1) >> 1];
}

function longRow(grid: Grid, body: Uint32Array, expected: number, whose: string): FarrierError {
  const row = body.find((row) => extent(grid, row) > expected) as number;
  return new FarrierError(
    "invalid-data",
    phrase`Row ${row + 1} has ${extent(grid, row)} cells, but ${whose} ${expected}. Put quotes around cells that hold the separator, name every column, or set ${option("separator")} or ${option("header")}.`,
  );
}

const namesLabels =
  /^#|(^|[^a-z])id$|^(rs|[fi]|snp|gene|sample)?id$|^(name|snp|marker|markername|variant|gene|probe|sample|subject|patient|chr|chrom|test|study)$/i;
const namesResults = /^(logFC|baseMean|Estimate)$/;

/**
 * Every row is one cell longer than the header. R's write.table leaves out the name over its row labels, but
 * the name that is lacking may as well be the last, and the wrong choice shifts every column.
 */
function nameTheCorner({ grid, names, body }: Layout, quotesLabels: boolean, warnings: Warning[]): void {
  const sample = Array.from(body.subarray(0, 100));
  const startsWithNumbers =
    sample.filter((row) => looksNumeric(grid.cell(row, 1))).length > sample.length / 2;
  const countsRows = sample.every((row, i) => grid.cell(row, 0) === String(i + 1));
  const isOwnName = namesLabels.test(names[0]) && (startsWithNumbers || !countsRows);
  const endsInGaps = body.some((row) => grid.cell(row, names.length) === "");
  const repeats = new Set(Array.from(body, (row) => grid.cell(row, 0))).size < body.length;
  if (repeats || (!quotesLabels && (isOwnName || endsInGaps))) {
    throw new FarrierError(
      "invalid-data",
      `The rows have ${names.length + 1} cells, but the header has ${counted(names.length, "name")}, so it is not clear which column is which. Add a name for the column that lacks one.`,
    );
  }
  const stem = (name: string): string => name.replace(/\d+/g, "");
  const isSeries = names.length > 1 && stem(names[0]) === stem(names[1]);
  if (!quotesLabels && !isSeries && !namesResults.test(names[0])) {
    const message = `The header has one name too few, so the first column was taken as row labels and ${quoted(names[0])} as the second. If it is the last column that lacks a name, add one.`;
    warnings.push({ code: "unnamed-column", message });
  }
  names.unshift("");
}

/** A lone row of numbers, such as 1.2, 0.3, −4, is a list, and becomes the column "value". */
export function listAsColumn(grid: Grid, missing: ReadonlySet<string>): Grid | undefined {
  let only: number | undefined;
  for (let row = 0; row < grid.rows; row++) {
    if (extent(grid, row) === 0) continue;
    if (only !== undefined) return undefined;
    only = row;
  }
  const cells = only === undefined ? [] : cellsOfRow(grid, only).slice(0, extent(grid, only));
  const fits = (cell: Cell): boolean => looksNumeric(cell) || missing.has(String(cell).toLowerCase());
  return cells.length > 1 && cells.every(fits)
    ? gridOf([["value"], ...cells.map((cell) => [cell])])
    : undefined;
}

export async function layOut(
  { grid, quotesLabels = false }: { grid: Grid; quotesLabels?: boolean },
  header: number,
  warnings: Warning[],
  pause: Pause,
): Promise<Layout> {
  const { body, width } = await filledRows(grid, header, pause);
  if (body.length === 0) {
    const fault = header > 0 ? "The file has no rows below its header." : "The file is empty.";
    throw new FarrierError("invalid-data", fault);
  }
  const usual = usualWidth(grid, body);
  const names = header > 0 ? cellsOfRow(grid, header - 1).map(String) : new Array<string>(width).fill("");
  // In "# id beta se" the mark of a comment is not a name.
  if (names[0] === "#" && names.length === usual + 1) names.shift();
  const layout = { grid, names, body, fullWidth: Math.max(usual, names.length) };

  if (header === 0) {
    if (width > usual) throw longRow(grid, body, usual, "most rows have");
    const said = phrase`The file was read as having no header, so its columns are numbered. Set ${option("header")} to change that.`;
    warnings.push({ code: "no-header", ...said });
  } else {
    let above = 0;
    for (let row = 0; row < header - 1; row++) if (extent(grid, row) > 0) above++;
    if (above > 0) {
      const message = `Row ${header} was taken as the header, leaving out ${counted(above, "row")} above it.`;
      warnings.push({ code: "title-rows", message });
    }
    if (width === names.length + 1 && body.every((row) => grid.width(row) === width)) {
      nameTheCorner(layout, quotesLabels, warnings);
    }
    if (width > names.length) throw longRow(grid, body, names.length, `the header in row ${header} has`);
    names.length = Math.max(width, names.findLastIndex(Boolean) + 1);
  }
  return names.length === 1 ? { ...layout, body: withEmptyRows(body, header || body[0]) } : layout;
}

export interface RawColumn {
  name: string;
  cells: List<Cell>;
  plainNumber(row: number, decimal: DecimalMark): number;
}

/** The columns of the grid that have a name or a value. */
export function usedColumns({ grid, names, body }: Layout): number[] {
  checkCount("The table", names.length * body.length, "cells");
  return [...names.keys()].filter((j) => names[j] !== "" || body.some((row) => grid.cell(row, j) !== ""));
}

/** Transposed, the first column supplies the names. */
export function toColumns({ grid, names, body }: Layout, used: number[], transpose: boolean): RawColumn[] {
  checkCount("The table", transpose ? body.length : used.length, "columns");
  checkCount("The table", transpose ? used.length - 1 : body.length, "rows");
  if (!transpose) {
    return used.map((j) => ({
      name: names[j],
      cells: { length: body.length, item: (i) => grid.cell(body[i], j) },
      plainNumber: (i, decimal) => grid.plainNumber(body[i], j, decimal),
    }));
  }
  const [first, ...rest] = used;
  const { length } = rest;
  return [
    {
      name: "",
      cells: { length, item: (i) => names[rest[i]] || `column ${rest[i] + 1}` },
      plainNumber: () => Number.NaN,
    },
    ...Array.from(body, (row) => ({
      name: String(grid.cell(row, first)),
      cells: { length, item: (i: number) => grid.cell(row, rest[i]) },
      plainNumber: (i: number, decimal: DecimalMark) => grid.plainNumber(row, rest[i], decimal),
    })),
  ];
}
