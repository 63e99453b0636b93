// Draws as R's posterior::as_draws_df reads them: a row per draw, and a column per parameter.
import type { MeansFit, RegressionDraws } from "../../core.js";
import type { OutputColumn } from "../write-csv.js";
import { columnsOf } from "./analysis.js";

function counters(count: number, chains: number): OutputColumn[] {
  const draws = Array.from({ length: count }, (_, i) => i);
  const perChain = count / chains;
  return columnsOf({
    ".chain": draws.map((i) => Math.floor(i / perChain) + 1),
    ".iteration": draws.map((i) => (i % perChain) + 1),
    ".draw": draws.map((i) => i + 1),
  });
}

/** `theta[i]` is the table's row i, counted from 1. */
export function meansDraws(theta: NonNullable<MeansFit["draws"]>, rows: number[]): OutputColumn[] {
  const thetas = rows.map((row, i) => ({
    name: `theta[${row + 1}]`,
    values: new Float64Array(theta.columns).map((_, draw) => theta.values[draw * theta.rows + i]),
  }));
  return [...counters(theta.columns, 1), ...thetas];
}

/** `terms` names each coefficient, and `classes` are the outcome's. */
export function regressionDraws(
  { chains, intercept, tau, sigma, coefficients, others, otherNames }: RegressionDraws,
  terms: readonly string[],
  has: { intercept: boolean; noise: boolean },
  classes: readonly string[] = [],
): OutputColumn[] {
  const relabel = (name: string): string =>
    name
      .replace(/^cluster sd$/, "cluster_sd")
      .replace(/^intercept\[(\d+)\]$/, (_, k) => `intercept[${classes[k]}]`)
      .replace(/^cutpoint\[(\d+)\]$/, (_, k) => `cutpoint[${classes[k]}|${classes[Number(k) + 1]}]`);
  return [
    ...counters(tau.length, chains),
    ...columnsOf({
      intercept: has.intercept ? intercept : undefined,
      tau,
      sigma: has.noise ? sigma : undefined,
    }),
    ...coefficients.map((values, j) => ({ name: `b_${terms[j]}`, values })),
    ...others.map((values, k) => ({ name: relabel(otherNames[k]), values })),
  ];
}
