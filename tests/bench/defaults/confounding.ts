// A treatment with no effect, among covariates of which the first `k` act on it (by `a`) and on y (by `b`).
import { type Family, fitRegression, type RegressionOptions } from "farrier";
import { random } from "../workloads.js";
import { averaged, poisson, times } from "./trials.js";

interface Design {
  n: number;
  p: number;
  k: number;
  a: number;
  b: number;
  isBinary?: boolean;
  family?: Family;
}

const binary = { n: 200, p: 50, k: 10, a: 0.5, b: 0.2, isBinary: true };

export const confoundings: Record<string, Design> = {
  strong: { n: 200, p: 100, k: 10, a: 0.6, b: 0.12 },
  many: { n: 200, p: 100, k: 30, a: 0.25, b: 0.1 },
  wide: { n: 150, p: 300, k: 5, a: 0.7, b: 0.2 },
  binary,
  logistic: { ...binary, family: "logistic" },
  poisson: { ...binary, family: "poisson" },
  cox: { ...binary, family: "cox" },
  randomised: { n: 200, p: 100, k: 10, a: 0, b: 0.3 },
};

/** The treatment is the first column of `x`. */
export function confounded({ n, p, k, a, b, isBinary, family }: Design, seed: number): RegressionOptions {
  const { normal, uniform } = random(seed);
  const covariates = times(n, () => times(p, normal));
  const sums = covariates.map((row) => row.slice(0, k).reduce((u, v) => u + v));
  const treatment = sums.map((sum) => a * sum + normal()).map((dose) => (isBinary ? Number(dose > 0) : dose));
  const data = { x: covariates.map((row, i) => [treatment[i], ...row]), family, unpenalized: [0] };
  const eta = sums.map((sum) => b * sum);
  if (family === "logistic")
    return { ...data, y: eta.map((one) => Number(uniform() < 1 / (1 + Math.exp(-one)))) };
  if (family === "poisson") return { ...data, y: eta.map((one) => poisson(Math.exp(one), uniform)) };
  if (family !== "cox") return { ...data, y: eta.map((one) => one + normal()) };
  const ends = eta.map((one) => -Math.log(uniform()) / Math.exp(one));
  return { ...data, y: ends.map((end) => Math.min(end, 1.5)), status: ends.map((end) => Number(end < 1.5)) };
}

/** How often the treatment's 95% interval holds 0, and the error of its estimate. */
export async function treatmentScores(
  design: Design,
  sets: number,
  options: Partial<RegressionOptions> = {},
) {
  const { covered, squared } = await averaged(sets, async (seed) => {
    const { coefficients } = await fitRegression({
      ...confounded(design, seed),
      settleBorderline: false,
      ...options,
    });
    const { lower, upper, mean } = coefficients;
    return { covered: Number(lower[0] < 0 && upper[0] > 0), squared: mean[0] ** 2 };
  });
  return { covered, error: Math.sqrt(squared) };
}
