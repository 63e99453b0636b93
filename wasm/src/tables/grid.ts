// A file's cells as they stand, before any header or type is known.
import { type Cell, type DecimalMark, shortDecimal } from "./numbers.js";

export interface Grid {
  rows: number;
  /** How many cells the file gives the row, empty ones included. */
  width(row: number): number;
  /** Empty beyond the row's width. */
  cell(row: number, column: number): Cell;
  /** The cell's value if it is the plainest kind of number, without the cost of making a string. Otherwise NaN. */
  plainNumber(row: number, column: number, decimal: DecimalMark): number;
}

/** The width of a row without its last empty cells. */
export function extent(grid: Grid, row: number): number {
  let count = grid.width(row);
  while (count > 0 && grid.cell(row, count - 1) === "") count--;
  return count;
}

export function cellsOfRow(grid: Grid, row: number): Cell[] {
  return Array.from({ length: grid.width(row) }, (_, column) => grid.cell(row, column));
}

export function gridOf(rows: readonly (readonly Cell[])[]): Grid {
  return {
    rows: rows.length,
    width: (row) => rows[row].length,
    cell: (row, column) => rows[row][column] ?? "",
    plainNumber: (row, column) => (typeof rows[row][column] === "number" ? rows[row][column] : Number.NaN),
  };
}

/**
 * Rows whose cells stand in `text` with one character after each. Cell k starts at `bounds[k]`, and row i at cell
 * `starts[i]`. Both lists have one more entry, for the end.
 */
export interface PackedRows {
  text: string;
  bounds: Uint32Array;
  starts: Uint32Array;
}

export function packRows(rows: readonly string[][]): PackedRows {
  const starts = new Uint32Array(rows.length + 1);
  for (let i = 0; i < rows.length; i++) starts[i + 1] = starts[i] + rows[i].length;
  const bounds = new Uint32Array(starts[rows.length] + 1);
  let k = 0;
  for (const row of rows) for (const cell of row) bounds[k + 1] = bounds[k++] + cell.length + 1;
  return { text: rows.map((row) => row.join(" ")).join(" "), bounds, starts };
}

/** Lines with no quotes are packed already, and need only their separators found. */
export function packLines(text: string, separator: string): PackedRows {
  const [bounds, starts] = [new Uint32Array(text.length + 1), new Uint32Array(text.length + 1)];
  let [cells, rows] = [0, 0];
  let between = text.indexOf(separator);
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) {
    for (; between >= 0 && between < end; between = text.indexOf(separator, between + 1)) {
      bounds[++cells] = between + 1;
    }
    bounds[++cells] = end + 1;
    starts[++rows] = cells;
  }
  return { text, bounds: bounds.slice(0, cells + 1), starts: starts.slice(0, rows + 1) };
}

interface Block extends PackedRows {
  firstRow: number;
  endRow: number;
  next?: Block;
}

/** Holds text at four bytes a cell beyond its characters, in a few objects that cost the collector nothing. */
export class PackedGrid implements Grid {
  rows = 0;
  cells = 0;
  readonly #blocks: Block[] = [];
  #recent!: Block;

  append({ text, bounds, starts }: PackedRows): void {
    if (starts.length === 1) return;
    const [firstRow, last] = [this.rows, this.#blocks.at(-1)];
    this.rows += starts.length - 1;
    this.cells += bounds.length - 1;
    this.#recent = { text, bounds, starts, firstRow, endRow: this.rows, next: undefined };
    this.#blocks.push(this.#recent);
    if (last) last.next = this.#recent;
  }

  width(row: number): number {
    const { firstRow, starts } = this.#blockOf(row);
    return starts[row - firstRow + 1] - starts[row - firstRow];
  }

  cell(row: number, column: number): string {
    const { firstRow, starts, bounds, text } = this.#blockOf(row);
    const k = starts[row - firstRow] + column;
    return k < starts[row - firstRow + 1] ? text.slice(bounds[k], bounds[k + 1] - 1).trim() : "";
  }

  plainNumber(row: number, column: number, decimal: DecimalMark): number {
    const { firstRow, starts, bounds, text } = this.#blockOf(row);
    const k = starts[row - firstRow] + column;
    return k < starts[row - firstRow + 1]
      ? shortDecimal(text, decimal, bounds[k], bounds[k + 1] - 1)
      : Number.NaN;
  }

  #blockOf(row: number): Block {
    const recent = this.#recent;
    if (row >= recent.firstRow && row < recent.endRow) return recent;
    // In a wide file, going down a column comes to a new block at every row.
    this.#recent = row === recent.endRow && recent.next ? recent.next : this.#search(row);
    return this.#recent;
  }

  #search(row: number): Block {
    let [low, high] = [0, this.#blocks.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (row < this.#blocks[middle].endRow) high = middle;
      else low = middle + 1;
    }
    return this.#blocks[low];
  }
}
