// Columns that share one local scale.
import { fitRegression } from "farrier";
import { expect, test } from "vitest";
import { times } from "../bench/defaults/trials.js";
import { random } from "../bench/workloads.js";

const n = 40;
/** Centred and orthogonal, each with a sum of squares of n. */
const x = times(n, (i) => times(6, (j) => Math.SQRT2 * Math.cos((Math.PI * (j + 1) * (i + 0.5)) / n)));
const { normal } = random(1);
const y = x.map((row) => 0.7 * row[0] + 0.2 * row[1] + normal());
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const estimates = times(6, (j) => sum(x.map((row, i) => row[j] * y[i])) / n);

test("on orthogonal columns, they are shrunk by the one factor that a quadrature gives", async () => {
  const tau = 0.05;
  const explained = n * sum(estimates.map((value) => value ** 2));
  const total = sum(y.map((value) => value ** 2)) - sum(y) ** 2 / n;
  // A half-Cauchy variable is the tangent of a uniform angle. σ and the coefficients are integrated out.
  const kappas = times(20_000, (k) => 1 / (1 + n * (tau * Math.tan(((k + 0.5) * Math.PI) / 40_000)) ** 2));
  const weights = kappas.map((kappa) => kappa ** 3 * (total - (1 - kappa) * explained) ** (-(n - 1) / 2));
  const kept = 1 - sum(kappas.map((kappa, k) => kappa * weights[k])) / sum(weights);

  const { coefficients } = await fitRegression({
    x,
    y,
    tau,
    standardize: false,
    sharedScales: [[0, 1, 2, 3, 4, 5]],
    targetEss: 4000,
  });
  for (const [j, estimate] of estimates.entries())
    expect(Math.abs(coefficients.mean[j] - kept * estimate)).toBeLessThan(4.5 * coefficients.mcse[j]);
});

test("a list counts as one among the expected signals, wherever its columns are", async () => {
  const { settings, coefficients } = await fitRegression({ x, y, sharedScales: [["x1", "x3", "x5"]] });
  expect(settings.expectedSignals).toBe(2);
  expect(settings.protectUnpenalized).toBeUndefined();
  const kept = coefficients.mean[0] / estimates[0];
  for (const j of [2, 4])
    expect(Math.abs(coefficients.mean[j] - kept * estimates[j])).toBeLessThan(4.5 * coefficients.mcse[j]);
});

test.each([{ sharedScales: [["x1", "x2"], ["x2"]] }, { sharedScales: [["x1", "x2"]], unpenalized: ["x2"] }])(
  "a column that could not take the list's scale is named: %j",
  async (options) => {
    await expect(fitRegression({ x, y, ...options })).rejects.toThrow(/sharedScales.*"x2"/);
  },
);
