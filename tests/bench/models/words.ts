import type { SparseMatrix } from "farrier";
import { random } from "../workloads.js";

export const texts = {
  messages: { n: 4000, p: 7000, length: 15 },
  documents: { n: 50_000, p: 50_000, length: 40 },
};

/** Like counts of words: a few columns are common, and most are rare. Sixty of the commonest change the odds. */
export function words({ n, p, length }: typeof texts.messages, seed = 1) {
  const { normal, uniform } = random(seed);
  const beta = new Float64Array(p);
  for (let k = 0; k < 60; k++)
    beta[20 + Math.floor(1480 * uniform() ** 2)] = (1.5 + 2.5 * uniform()) * Math.sign(normal() + 0.7);
  const draw = (rows: number): { x: SparseMatrix; y: number[] } => {
    const columns = Array.from({ length: p }, (): number[] => []);
    const y = Array.from({ length: rows }, (_, i) => {
      let logOdds = -2.5;
      for (const j of new Set(Array.from({ length }, () => Math.floor((p + 1) ** uniform()) - 1))) {
        columns[j].push(i);
        logOdds += beta[j];
      }
      return Number(uniform() < 1 / (1 + Math.exp(-logOdds)));
    });
    const columnStarts = [0];
    for (const [j, own] of columns.entries()) columnStarts.push(columnStarts[j] + own.length);
    const rowIndices = columns.flat();
    return { x: { rows, columns: p, columnStarts, rowIndices, values: rowIndices.map(() => 1) }, y };
  };
  return { train: draw(n), test: draw(4000) };
}
