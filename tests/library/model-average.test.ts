import { fitModelAverage, predict, simulateRegression } from "farrier";
import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardData, expectFiniteOrRefused, expectProgressAndCancelling, rowsOf } from "./support/linear.js";

const { x, y } = await simulateRegression({ n: 100, p: 40, coefficients: [2, 0, -2], correlation: 0.5 });
const few = rowsOf(x).map((row) => row.slice(0, 5));

test("MCMC finds the true model among many columns", async () => {
  const fit = await fitModelAverage({ x, y });
  expect(fit.settings.method).toBe("mcmc");
  expect(fit.bestModels[0]).toMatchObject({ columns: [0, 2], names: ["x1", "x3"] });
  expect(Math.max(...fit.coefficients.inclusionMcse)).toBeLessThanOrEqual(0.01);
  expect(fit).toMatchObject({ converged: true, warnings: [] });
});

test("few columns are enumerated, and the probabilities add up", async () => {
  const fit = await fitModelAverage({ x: few, y, bestModels: 32 });
  expect(fit.visits).toBe(32);
  expect(fit.bestModels.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
  const meanSize = fit.sizeProbability.reduce((sum, probability, size) => sum + size * probability, 0);
  expect(fit.coefficients.inclusion.reduce((sum, inclusion) => sum + inclusion)).toBeCloseTo(meanSize, 12);
});

test("one seed gives one result", async () => {
  const [a, b, c] = await Promise.all([1, 1, 2].map((seed) => fitModelAverage({ x, y, seed })));
  expect(a).toEqual(b);
  expect(a.coefficients.mean).not.toEqual(c.coefficients.mean);
});

test("intervals for new observations cover at their level", async () => {
  const data = await simulateRegression({ n: 2000, p: 4, coefficients: [1], sigma: 3, testRows: 2000 });
  const { model } = await fitModelAverage({ x: data.x, y: data.y });
  const fresh = data.test ?? data;
  const { predictiveLower = [], predictiveUpper = [] } = await predict({ model, x: fresh.x, level: 0.8 });
  const covered = fresh.y.filter((value, i) => value > predictiveLower[i] && value < predictiveUpper[i]);
  expect(Math.abs(covered.length / 2000 - 0.8)).toBeLessThan(0.04);
});

test.each([
  ["not-converged", { x, y, targetMcse: 1e-4, maxIterations: 100 }],
  ["interpolation", { x: few, y: few.map(([a, b]) => a - b) }],
  ["constant-columns", { x: few.map((row) => [...row, 3]), y }],
])("it warns of %s", async (code, options) => {
  expect((await fitModelAverage(options)).warnings.map((warning) => warning.code)).toEqual([code]);
});

test.each([
  [{ method: "enumerate" }, "too-large", "mcmc with more than 25 columns"],
  [{ x: [[1], [2], [4]], y: [1, 2, 3] }, "invalid-data", "at least 4 values"],
  [{ x: few.map(([a]) => [a, 2 * a]), unpenalized: [0, 1] }, "invalid-data", '"x2" is a combination'],
  [{ sizePrior: { a: 0, b: 1 } }, "invalid-option", "sizePrior.a"],
])("bad input %# is refused by name", async (options, code, message) => {
  await expect(fitModelAverage({ x, y, ...(options as object) })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test("it reports progress and can be cancelled", () =>
  expectProgressAndCancelling((control) => fitModelAverage({ x, y, ...control })));

test("any data give a finite fit or a clear error", () =>
  expectFiniteOrRefused(
    fc.tuple(awkwardData, fc.constantFrom("enumerate", "mcmc")),
    150,
    async ([{ x, y, unpenalized }, method]) => {
      const fit = await fitModelAverage({ x, y, unpenalized, method, maxIterations: 100 });
      return [fit, await predict({ model: fit.model, x })];
    },
  ));
