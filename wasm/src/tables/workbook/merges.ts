// A merged range stores its value in its first cell alone, though it stands for all of them.
import type { Warning } from "../../types.js";
import { type Cell, looksNumeric } from "../numbers.js";
import type { Merge } from "./parts.js";

const filled = (row: Cell[]): Cell[] => row.filter((cell) => cell !== "");
const isName = (cell: Cell = ""): boolean =>
  cell !== "" && (!looksNumeric(cell) || /^(19|20)\d\d$/.test(`${cell}`));

/** A name over several columns is given to each that holds anything. */
function fillAcross(rows: Cell[][], { first, last }: Merge): void {
  const names = rows[first.row];
  for (let j = first.column + 1; j <= Math.min(last.column, names.length - 1); j++) {
    if (rows.some((row, i) => i > first.row && row[j] !== "")) names[j] = names[first.column];
  }
}

/** Moves an upper row of names into the row below. A name there that is enough by itself stays as it is. */
function foldDown(upper: Cell[], lower: Cell[]): void {
  const names = lower.map((name, j) => {
    const isEnough = name !== "" && lower.indexOf(name) === lower.lastIndexOf(name);
    return isEnough ? name : `${upper[j]} ${name}`.trim();
  });
  lower.splice(0, lower.length, ...names);
  upper.fill("");
}

/** Whether the names in `row` go on in the next: some reach down into it, or some are split there. */
function hasTierBelow(rows: Cell[][], row: number, merges: Merge[]): boolean {
  const lower = rows[row + 1];
  if (!lower || !filled(rows[row]).every(isName) || !filled(lower).every(isName)) return false;
  return merges.some(({ first, last }) => {
    if (first.row > row || last.row < row) return false;
    return last.row > row || filled(lower.slice(first.column, last.column + 1)).length > 1;
  });
}

/** Returns the row that holds the names in the end. */
function foldTiers(rows: Cell[][], row: number, merges: Merge[], header: number | undefined): number {
  for (const merge of merges) if (merge.first.row === row) fillAcross(rows, merge);
  if (header === row + 1 || !hasTierBelow(rows, row, merges)) return row;
  foldDown(rows[row], rows[row + 1]);
  return foldTiers(rows, row + 1, merges, header);
}

/** Makes one row of a header in tiers, and repeats a value down the rows that it spans. Rows keep their numbers. */
export function resolveMerges(rows: Cell[][], all: Merge[], header: number | undefined): Warning[] {
  const merges = all.filter(({ first }) => (rows[first.row]?.[first.column] ?? "") !== "");
  // A title has one cell, at the left.
  const left = rows[0]?.findIndex((_, j) => rows.some((row) => row[j] !== "")) ?? 0;
  const top = rows.findIndex((row) => filled(row.slice(left + 1)).length > 0);
  if (merges.length === 0 || top < 0) return [];

  const hasNames = header !== 0 && filled(rows[top]).every(isName);
  const names = hasNames ? foldTiers(rows, top, merges, header) : top - 1;
  for (const { first, last } of merges) {
    if (first.row <= names) continue;
    for (const row of rows.slice(first.row + 1, last.row + 1))
      row[first.column] = rows[first.row][first.column];
  }
  const message = `Rows ${top + 1} to ${names + 1} have merged cells, and were read as one header.`;
  return names > top ? [{ code: "merged-header", message }] : [];
}
