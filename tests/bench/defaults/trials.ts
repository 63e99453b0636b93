// What the measures of the defaults share.
import { readTable, type Table } from "farrier";

export type Cells = Record<string, ArrayLike<string | number>>;

/** NaN is an empty cell. */
export function tableFrom(columns: Cells): Promise<Table> {
  const lists = Object.values(columns);
  const rows = Array.from(lists[0], (_, row) =>
    lists.map((list) => (Number.isNaN(list[row]) ? "" : list[row])),
  );
  return readTable({ source: [Object.keys(columns), ...rows].join("\n") });
}

export const times = <Item>(length: number, make: (k: number) => Item): Item[] =>
  Array.from({ length }, (_, k) => make(k));

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Runs a trial on each seed from 1, and averages each of its scores. */
export async function averaged<Scores extends Record<string, number>>(
  sets: number,
  trial: (seed: number) => Promise<Scores>,
): Promise<Scores> {
  const all: Scores[] = [];
  for (let seed = 1; seed <= sets; seed++) all.push(await trial(seed));
  return Object.fromEntries(
    Object.keys(all[0]).map((name) => [name, mean(all.map((one) => one[name]))]),
  ) as Scores;
}

export function poisson(rate: number, uniform: () => number): number {
  let count = 0;
  for (let product = uniform(); product > Math.exp(-rate); product *= uniform()) count++;
  return count;
}
