import Papa from "papaparse";
import { type List, listOf } from "./lazy.js";

/** A column of results. NaN stands for no value. */
export interface OutputColumn {
  name: string;
  values: ArrayLike<string | number>;
}

/** Text that a spreadsheet would run as a formula. A signed number is not one. */
const formula = /^(?![+-](?:[\d.]+(?:e[+-]?\d+)?|inf)?$)[=+\-@\t\r]/i;

const mayNeedQuotes = /^[=+\-@\t ]|[",\r\n\uFEFF]| $/;
const negativeNumber = /^-[\d.]+$/;

function writtenText(text: string): string {
  if (!mayNeedQuotes.test(text) || negativeNumber.test(text)) return text;
  return Papa.unparse([[text]], { escapeFormulae: formula });
}

/** R and pandas both read an empty cell as missing, and Inf as infinite. */
function writtenNonFinite(value: number): string {
  return Number.isNaN(value) ? "" : value > 0 ? "Inf" : "-Inf";
}

/** Neighbouring numbers go through JSON.stringify together, which gives `String`'s digits in a third of the time. */
function line(columns: readonly List<string | number>[], row: number): string {
  let text = "";
  let numbers: number[] = [];
  for (const column of columns) {
    const value = column.item(row);
    if (typeof value === "number" && Number.isFinite(value)) {
      numbers.push(value);
      continue;
    }
    if (numbers.length > 0) {
      text += `${JSON.stringify(numbers).slice(1, -1)},`;
      numbers = [];
    }
    text += `${typeof value === "string" ? writtenText(value) : writtenNonFinite(value)},`;
  }
  return numbers.length > 0 ? text + JSON.stringify(numbers).slice(1, -1) : text.slice(0, -1);
}

const cellsPerPiece = 20_000;

/** The text of `writeCsv` in pieces, so that a large table can be streamed or put into a Blob. */
export function* csvPieces(columns: readonly OutputColumn[]): Generator<string> {
  yield `${columns.map(({ name }) => writtenText(name)).join(",")}\n`;
  const lists = columns.map((column) => listOf(column, "values"));
  const count = lists[0]?.length ?? 0;
  const step = Math.ceil(cellsPerPiece / columns.length);
  for (let start = 0; start < count; start += step) {
    const length = Math.min(step, count - start);
    yield `${Array.from({ length }, (_, i) => line(lists, start + i)).join("\n")}\n`;
  }
}

/**
 * Writes columns as CSV, with commas, decimal points and every digit. Text that a spreadsheet would run as a
 * formula gets an apostrophe in front.
 */
export function writeCsv(columns: readonly OutputColumn[]): string {
  return [...csvPieces(columns)].join("");
}
