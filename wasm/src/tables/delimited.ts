// Splits text into rows of cells, a piece at a time, so that the whole text is never held.
import Papa from "papaparse";
import { FarrierError } from "../errors.js";
import { notText } from "./contents.js";
import { extent, type Grid, PackedGrid, type PackedRows, packLines, packRows } from "./grid.js";
import { checkCount, tableLimits } from "./limits.js";
import { looksNumeric } from "./numbers.js";
import { detectSeparator, type Separator, withoutPadding } from "./separator.js";
import { counted } from "./table.js";

/** The first piece is long enough to show the separator. The others are short, so that their cells die young. */
const [firstPiece, laterPiece] = [2_000_000, 100_000];
const longestRow = 20_000_000;
/** Titles, the header and empty lines do not count toward the limit on rows. */
const spareRows = 1000;

/** Pieces that end where a line does. Every line, even the last, ends in "\n". */
async function* wholeLines(text: AsyncIterable<string>, encoding?: string): AsyncGenerator<string> {
  let [held, wanted] = ["", firstPiece];
  const normalised = (lines: string): string =>
    lines.includes("\r") ? lines.replace(/\r+\n?/g, "\n") : lines;
  for await (const part of text) {
    if (part.includes("\0")) throw notText(encoding);
    // A "\r" at the very end may be half of a line end.
    const end = part.lastIndexOf("\n") + 1 || part.search(/\r[^\r]+\r*$/) + 1;
    if (end > 0 && held.length + end >= wanted) {
      yield normalised(held + part.slice(0, end));
      [held, wanted] = [part.slice(end), laterPiece];
    } else held += part;
    if (held.length > longestRow) {
      const limit = counted(longestRow, "character");
      throw new FarrierError("too-large", `A line of the file is longer than the limit of ${limit}.`);
    }
  }
  if (held !== "") yield normalised(held).replace(/\n?$/, "\n");
}

const notATable = (): FarrierError =>
  new FarrierError(
    "invalid-data",
    "The file is JSON, not a table. If it is a saved model, give it as the model, with a table of the rows to predict.",
  );

function strayQuote(row: number, fault = "is not closed where its cell ends"): FarrierError {
  return new FarrierError(
    "invalid-data",
    `Row ${row + 1} has a quotation mark that ${fault}. Remove it, or double it if it is part of the text.`,
  );
}

/** Two stray quotes make one valid cell of all the rows between them. Unlike a note, it has rows' worth of numbers. */
function swallowsRows(cell: string, row: string[], separator: Separator): boolean {
  if (!cell.includes("\n")) return false;
  const lines = cell.split("\n");
  const inner = lines.flatMap((line) => line.split(separator)).map((text) => text.trim());
  const swallowed = lines.length - 1;
  return (
    inner.length > swallowed * row.length &&
    inner.filter(looksNumeric).length >= swallowed * Math.max(1, row.filter(looksNumeric).length)
  );
}

/** Takes the quotes off the cells that do not need them, such as the labels that R writes. */
function withoutIdleQuotes(text: string, separator: Separator): string {
  if (!text.includes('"')) return text;
  return text.replace(
    new RegExp(`"(?<=(?:^|[${separator}\\n])")([^"${separator}\\n]*)"(?=[${separator}\\n])`, "g"),
    "$1",
  );
}

/** The whole rows at the start of `text`, and the rest, in which a quote is still open. */
function split(text: string, separator: Separator, firstRow: number): { rows: PackedRows; rest: string } {
  const unquoted = withoutIdleQuotes(text, separator);
  if (!unquoted.includes('"')) return { rows: packLines(unquoted, separator), rest: "" };
  const parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
  const { data: rows, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
  if (errors.length > 0) throw strayQuote(firstRow + (errors[0].row ?? 0));
  const merged = rows.findIndex((row) => row.some((cell) => swallowsRows(cell, row, separator)));
  if (merged >= 0) throw strayQuote(firstRow + merged, "is closed only in a later row");
  return { rows: packRows(rows), rest: text.slice(meta.cursor) };
}

function checkSize(grid: PackedGrid, firstNewRow: number, transpose: boolean | undefined): void {
  const [down, across] = transpose ? (["columns", "rows"] as const) : (["rows", "columns"] as const);
  checkCount("The file", grid.cells, "cells");
  checkCount("The file", grid.rows - spareRows, down);
  for (let row = firstNewRow; row < grid.rows; row++) {
    if (grid.width(row) > tableLimits[across]) checkCount("The file", extent(grid, row) - 1, across);
  }
}

export interface DelimitedText {
  grid: Grid;
  separator: Separator;
  /** Whether the header and the label that starts the next row are quoted, and its numbers not, as R writes them. */
  quotesLabels: boolean;
}

export async function readDelimited(
  text: AsyncIterable<string>,
  format: { separator?: Separator; encoding?: string; transpose?: boolean },
): Promise<DelimitedText> {
  const grid = new PackedGrid();
  let { separator } = format;
  let [rest, isSeriesMatrix, quotesLabels] = ["", false, false];
  for await (let lines of wholeLines(text, format.encoding)) {
    if (grid.rows === 0 && rest === "") {
      lines = lines.replace(/^\uFEFF/, "");
      if (/^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:/.test(lines)) throw notATable();
      isSeriesMatrix = /^\s*!(series|sample)_/i.test(lines);
      quotesLabels = /^".*"\n"[^"\n]*".*[\t ,;|]-?\d/.test(lines);
    }
    // GEO's notes start with "!". They are emptied and not removed, so that rows keep their numbers.
    if (isSeriesMatrix) lines = lines.replace(/^!.*/gm, "");
    separator ??= isSeriesMatrix ? "\t" : detectSeparator(lines);
    const firstRow = grid.rows;
    const piece = split(withoutPadding(rest + lines, separator), separator, firstRow);
    grid.append(piece.rows);
    checkSize(grid, firstRow, format.transpose);
    rest = piece.rest;
    if (rest.length > longestRow) break;
  }
  if (rest !== "") throw strayQuote(grid.rows);
  return { grid, separator: separator ?? "\t", quotesLabels };
}
