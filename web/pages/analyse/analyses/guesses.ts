// First guesses at the columns' roles. The form shows each, to be changed.
import { type Column, cellAt } from "farrier";
import type { Data } from "../data/dataset.js";

export function guessId({ table }: Data): string | undefined {
  const named = /^id$|[^a-z]id$|^(sample|subject|patient|gene|date|month)$/i;
  const length = Math.min(table.rows, 1000);
  const isDistinct = (column: Column): boolean =>
    new Set(Array.from({ length }, (_, row) => cellAt(column, row))).size === length;
  return table.columns.find(
    (column) => (column.type === "text" || named.test(column.name)) && isDistinct(column),
  )?.name;
}

export function numericNames(data: Data, id: string | undefined): string[] {
  const numeric = new Set(data.table.columns.filter(({ type }) => type === "number").map(({ name }) => name));
  return data.names.filter((name) => numeric.has(name) && name !== id);
}

export function guessStatus(names: readonly string[]): string | undefined {
  return names.find((name) => /^(status|event|dead|death|died)$/i.test(name));
}

export function guessOutcome(names: readonly string[]): string | undefined {
  return names.find((name) => /^(y|outcome|response|target|class)$/i.test(name));
}
