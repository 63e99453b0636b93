import Papa from "papaparse";
import { type List, listOf } from "./lazy.js";

/** A column of results. NaN stands for no value. */
export interface OutputColumn {
  name: string;
  values: ArrayLike<string | number>;
}

/** A column of results, a row at a time. On a long column this is far cheaper than `column.values`. */
export function itemsOf(column: OutputColumn): { length: number; item(row: number): string | number } {
  return listOf(column, "values");
}

/** Text that a spreadsheet would run as a formula. A signed number is not one. */
const formula = /^(?![+-](?:[\d.]+(?:e[+-]?\d+)?|inf)?$)[=+\-@\t\r]/i;

/** A negative number starts like a formula, and is too common to leave to the slow way. */
const mayNeedQuotes = /^(?:[=+@\t ]|-(?![\d.]+$))|[",\r\n\uFEFF]| $/;

/** R and pandas both read an empty cell as missing, and Inf as infinite. */
function written(value: string | number, delimiter: string): string {
  if (typeof value === "string") {
    return mayNeedQuotes.test(value)
      ? Papa.unparse([[value]], { delimiter, escapeFormulae: formula })
      : value;
  }
  if (Number.isFinite(value)) return String(value);
  return Number.isNaN(value) ? "" : value > 0 ? "Inf" : "-Inf";
}

/** Some rows of a column. JSON.stringify gives a number the digits that `String` does, in a third of the time. */
function writtenCells(
  { item }: List<string | number>,
  start: number,
  end: number,
  separator: string,
): string[] {
  const values: (string | number)[] = [];
  for (let row = start; row < end; row++) values.push(item(row));
  const suitsJson = values.every((value) => typeof value === "number" && Math.abs(value) !== Infinity);
  return suitsJson
    ? JSON.stringify(values).slice(1, -1).replaceAll("null", "").split(",")
    : values.map((value) => written(value, separator));
}

const cellsPerPiece = 20_000;

/** The text of `writeCsv` in pieces, so that a large table can be streamed or put into a Blob. PLINK wants tabs. */
export function* csvPieces(columns: readonly OutputColumn[], separator: "," | "\t" = ","): Generator<string> {
  yield `${columns.map(({ name }) => written(name, separator)).join(separator)}\n`;
  const lists = columns.map(itemsOf);
  const count = lists[0]?.length ?? 0;
  const step = Math.ceil(cellsPerPiece / columns.length);
  for (let start = 0; start < count; start += step) {
    const cells = lists.map((list) => writtenCells(list, start, Math.min(count, start + step), separator));
    const line = new Array<string>(cells.length);
    const lines = cells[0].map((_, i) => {
      for (let j = 0; j < cells.length; j++) line[j] = cells[j][i];
      return line.join(separator);
    });
    yield `${lines.join("\n")}\n`;
  }
}

/**
 * Writes columns as CSV, with commas, decimal points and every digit. Text that a spreadsheet would run as a
 * formula gets an apostrophe in front.
 */
export function writeCsv(columns: readonly OutputColumn[]): string {
  return [...csvPieces(columns)].join("");
}
