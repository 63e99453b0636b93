// The predicted classes of rows, as columns of a table.
import type { Matrix } from "../../types.js";
import type { OutputColumn } from "../write-csv.js";
import { columnOf, spread } from "./rows.js";

/** The label of each row's most probable class, and "" in the rows that were not predicted. */
export function likeliestLabels(
  probabilities: Matrix,
  labels: readonly string[],
  rows: readonly number[],
  count: number,
): string[] {
  const likeliest = new Array<string>(count).fill("");
  for (const [i, row] of rows.entries()) {
    const chances = labels.map((_, k) => probabilities.values[k * probabilities.rows + i]);
    likeliest[row] = labels[chances.indexOf(Math.max(...chances))];
  }
  return likeliest;
}

/** The likeliest label under `name`, and then each class's probability. */
export function classColumns(
  name: string,
  probabilities: Matrix,
  labels: readonly string[],
  rows: readonly number[],
  count: number,
): OutputColumn[] {
  return [
    { name, values: likeliestLabels(probabilities, labels, rows, count) },
    ...labels.map((label, k) => ({
      name: `probability_${label}`,
      values: spread(columnOf(probabilities, k), rows, count),
    })),
  ];
}
