import { analyseRegression, predictTable } from "farrier";
import { tableOf } from "../../library/support/tables.js";
import { timed } from "../timing.js";
import { random } from "../workloads.js";

export const shapes: Record<string, ((v: number) => number)[]> = {
  curved: [
    (v) => 2 * Math.sin(Math.PI * v),
    (v) => Math.exp(2 * v) / 2,
    (v) => 4 * Math.max(0, v - 0.6),
    (v) => Math.sin(4 * Math.PI * v),
    (v) => 1.5 * v,
  ],
  straight: [(v) => 3 * v, (v) => -2 * v, (v) => 1.5 * v],
};

/** The first few of `p` predictors act, with noise of sd 1. A skewed input is e^(5v) for a uniform v. */
export function additive(shape: string, isSkewed: boolean, seed: number, n = 300, p = 20) {
  const { normal, uniform } = random(seed);
  const rows = (count: number) => {
    const x = Array.from({ length: count }, () => Array.from({ length: p }, uniform));
    const truth = x.map((row) => shapes[shape].reduce((sum, f, j) => sum + f(row[j]), 0));
    const inputs = x[0].map((_, j) => [
      `x${j + 1}`,
      x.map((row) => (isSkewed ? Math.exp(5 * row[j]) : row[j])),
    ]);
    return { truth, columns: { y: truth.map((mean) => mean + normal()), ...Object.fromEntries(inputs) } };
  };
  return { train: rows(n), test: rows(1000) };
}

export async function additiveScores({ train, test }: ReturnType<typeof additive>) {
  const table = await tableOf(train.columns);
  const [analysis, seconds] = await timed(() => analyseRegression({ table, y: "y", smooth: "all" }));
  const { tables } = await predictTable({ model: analysis.model, table: await tableOf(test.columns) });
  const means = tables.predictions.find(({ name }) => name === "mean")?.values ?? [];
  const squares = test.truth.reduce((sum, mean, i) => sum + (Number(means[i]) - mean) ** 2, 0);
  return { analysis, seconds, error: Math.sqrt(squares / test.truth.length) };
}
