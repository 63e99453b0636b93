// Readings of a column that the user should hear of.
import type { Warning } from "../types.js";
import { type Column, cellAt, cellsOf, counted, listed, quoted } from "./table.js";

const namesOf = (columns: Column[]): string => listed(columns.map(({ name }) => name));

/** An analysis asks what to do with limits such as <0.14 or 4+. */
const isLimit = (cell: string): boolean => /^[<>≤≥]=?\s*-?[\d.,]+(e[+-]?\d+)?$|^[\d.,]+\s*\+$/i.test(cell);

function unreadableCells(columns: Column[]): Warning[] {
  const strays = (column: Column): number[] =>
    column.unreadable.filter((row) => !isLimit(cellAt(column, row)));
  const affected = columns.filter((column) => strays(column).length > 0);
  if (affected.length === 0) return [];
  const total = affected.reduce((sum, column) => sum + strays(column).length, 0);
  const example = cellAt(affected[0], strays(affected[0])[0]);
  const message = `${counted(total, "cell")} in ${namesOf(affected)} could not be read as a number like the others, such as ${quoted(example)}.`;
  return [{ code: "unreadable-cells", message }];
}

/** Tables in papers put standard errors in brackets, and those are not negative. */
function bracketedColumns(columns: Column[]): Warning[] {
  const affected = columns.filter((column) => {
    if (column.type !== "number") return false;
    const { values } = column;
    const isBracketed = (value: number, row: number): boolean =>
      value < 0 && cellAt(column, row).includes("(");
    return values.every((value, row) => !value || isBracketed(value, row)) && values.some(Boolean);
  });
  const message = `Every number in ${namesOf(affected)} is in brackets, and was read as negative. If they are not negative, remove the brackets.`;
  return affected.length > 0 ? [{ code: "bracketed-numbers", message }] : [];
}

export const columnWarnings = (columns: Column[]): Warning[] => [
  ...unreadableCells(columns),
  ...bracketedColumns(columns),
];

/** A last row of totals would pass for the largest effect in the file. */
export function summaryRows(first: Column, warnings: Warning[]): Map<number, string> {
  const { length, item } = cellsOf(first);
  const label = length > 0 ? item(length - 1) : "";
  if (!/^(grand )?(totals?|sum|average|mean):?$/i.test(label)) return new Map();
  for (let row = 0; row < length - 1; row++) if (item(row) === label) return new Map();
  const message = `The last row, ${quoted(label)}, was set aside as a summary of the others. If it is data, rename it.`;
  warnings.push({ code: "summary-row", message });
  return new Map([[length - 1, "a summary row"]]);
}
