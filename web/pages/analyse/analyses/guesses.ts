import type { ColumnGuesses } from "farrier";
import type { Data } from "../data/dataset.js";

/** The IDs besides those in `taken`, to leave out of a fit. */
export function otherIds(
  { numericIds }: ColumnGuesses,
  ...taken: (string | undefined)[]
): string[] | undefined {
  const names = numericIds.filter((name) => !taken.includes(name));
  return names.length > 0 ? names : undefined;
}

export function numericNames(data: Data, id: string | undefined): string[] {
  const numeric = new Set(data.table.columns.filter(({ type }) => type === "number").map(({ name }) => name));
  return data.names.filter((name) => numeric.has(name) && name !== id);
}
