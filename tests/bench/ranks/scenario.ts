import { type Generator, regression } from "../workloads.js";

export interface Scenario {
  name: string;
  /** The chance of each rank, if the sampler is right. */
  shares: number[];
  /** Draws parameters from the prior and data from them, fits those, and ranks some true quantities. */
  rankTruth(seed: number, source: Generator): Promise<{ ranks: Record<string, number>; converged: boolean }>;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const dot = (a: number[], b: number[]): number => sum(a.map((value, j) => value * b[j]));
export const several = <Value>(length: number, make: (k: number) => Value): Value[] =>
  Array.from({ length }, (_, k) => make(k));

export const halfCauchy = ({ uniform }: Generator): number => Math.tan((Math.PI / 2) * uniform());
export const chiSquare = ({ normal }: Generator, df: number): number => sum(several(df, () => normal() ** 2));

/** Neighbours have correlation 0.8. Centred, since an intercept's prior applies at the columns' means. */
export function centredRows(n: number, p: number, seed: number): number[][] {
  const { x } = regression({ n, p, rho: 0.8, signals: [], sigma: 1 }, seed);
  const means = several(p, (j) => sum(x.map((row) => row[j])) / n);
  return x.map((row) => row.map((value, j) => value - means[j]));
}

/** A likelihood can round to exactly 1, so ties are broken at random. */
export function rankAmong(drawn: number[], value: number, { uniform }: Generator): number {
  const ties = drawn.filter((one) => one === value).length;
  return drawn.filter((one) => one < value).length + Math.floor(uniform() * (ties + 1));
}
