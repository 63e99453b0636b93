// What stands between a text file's cells.
import Papa from "papaparse";
import { looksNumeric } from "./numbers.js";

/** In order of preference: commas are as likely to sit inside numbers as between them. */
export const separators = ["\t", ";", ",", "|", " "] as const;
export type Separator = (typeof separators)[number];

const sampleLines = 60;

/** A quoted cell, which may run past the end of the text at hand. */
const quotedCell = '"[^"]*(?:""[^"]*)*(?:"|(?![^]))';

/**
 * Takes out the spaces that the parser would misread: runs of them between columns that are lined up, and those
 * before a quoted cell, which hide its quotes. Quoted cells are matched whole, so that theirs stay.
 */
export function withoutPadding(text: string, separator: Separator): string {
  if (separator === " ") {
    return text.replace(new RegExp(`(?<=^| )(${quotedCell})|^ +| +$|(?<= ) +`, "gm"), "$1");
  }
  if (!text.includes(' "')) return text;
  const padded = ` +(${quotedCell})(?= *(?:[${separator}]|$))`;
  return text.replace(new RegExp(`(?<=^|[${separator}])(?:(${quotedCell})|${padded})`, "gm"), "$1$2");
}

/** The share of lines that `separator` splits into the commonest number of cells above one. */
function regularity(sample: string, separator: Separator): number {
  const rows = Papa.parse<string[]>(withoutPadding(sample, separator), {
    delimiter: separator,
    newline: "\n",
  }).data;
  if (separator === " " && !rows.at(-1)?.some(looksNumeric)) return 0;
  const widths = new Map<number, number>();
  for (const { length } of rows) if (length > 1) widths.set(length, (widths.get(length) ?? 0) + 1);
  return Math.max(0, ...widths.values()) / rows.length;
}

export function detectSeparator(text: string): Separator {
  const lines = text
    .replace(/^(?:##.*\n)+/, "")
    .split("\n", sampleLines)
    .filter((line) => line.trim() !== "");
  // One column of numbers such as 0,435 or 1 286 is not two columns, unless a header says so.
  const body = lines.findIndex((line) => looksNumeric(line.trim()));
  const isSingle = (line: string): boolean => looksNumeric(line.trim()) || !/[\t;,| ]/.test(line.trim());
  const underOneName = body === 0 || (body > 0 && !/[\t;,|]/.test(lines[body - 1]));
  if (underOneName && lines.slice(body).every(isSingle)) return "\t";

  const sample = lines.join("\n");
  const marks = separators.filter((separator) => separator !== " ");
  const scores = marks.map((separator) => regularity(sample, separator));
  const best = Math.max(...scores);
  if (best < 0.5 && regularity(sample, " ") > Math.max(best, 0.5)) return " ";
  return marks[scores.indexOf(best)];
}
