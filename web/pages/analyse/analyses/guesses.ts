// First guesses that need the columns' values as well as their names.
import { type Column, cellAt } from "farrier";
import { namesAnId, namesASequence } from "../../../elements/base/column-names.js";
import type { Data } from "../data/dataset.js";

/** Columns of numbers that label or count the rows, and so measure nothing. */
function numericIds({ table, screening }: Data): Column[] {
  return table.columns.filter(({ name, type }) => {
    const found = type === "number" ? screening.get(name) : undefined;
    return found && (namesAnId(name) || (found.isSerial && !namesASequence(name)));
  });
}

export function guessId(data: Data): string | undefined {
  const { table, joined } = data;
  if (joined) return joined.id;
  const length = Math.min(table.rows, 1000);
  const isDistinct = (column: Column): boolean =>
    new Set(Array.from({ length }, (_, row) => cellAt(column, row))).size === length;
  const candidates = [...table.columns.filter(({ type }) => type === "text"), ...numericIds(data)];
  return [...candidates.filter(({ name }) => namesAnId(name)), ...candidates].find(isDistinct)?.name;
}

/** The IDs besides those in `taken`, to leave out of a fit. */
export function otherIds(data: Data, ...taken: (string | undefined)[]): string[] | undefined {
  const names = numericIds(data)
    .map(({ name }) => name)
    .filter((name) => !taken.includes(name));
  return names.length > 0 ? names : undefined;
}

export function numericNames(data: Data, id: string | undefined): string[] {
  const numeric = new Set(data.table.columns.filter(({ type }) => type === "number").map(({ name }) => name));
  return data.names.filter((name) => numeric.has(name) && name !== id);
}
