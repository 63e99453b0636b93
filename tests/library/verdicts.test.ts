import { crossValidate, fitRegression, renderMessage, simulateRegression } from "farrier";
import { expect, test } from "vitest";

const seeds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

test("a fit that converged has reached its target in the tails too, and quotes the lesser", async () => {
  const { x, y } = await simulateRegression({ n: 40, p: 60, coefficients: [0.6, -0.5], correlation: 0.7 });
  for (const seed of seeds) {
    const { converged, convergence } = await fitRegression({ x, y, seed, settleBorderline: false });
    const least = Math.min(convergence.minEssBulk, convergence.minEssTail);
    expect(converged).toBe(true);
    expect(least).toBeGreaterThanOrEqual(400);
    expect(convergence.verdict).toContain(`at least ${Math.floor(least)} effective`);
  }
});

test("an effect near the cut is borderline, so no seed calls clear what another calls unclear", async () => {
  const { x, y } = await simulateRegression({
    n: 80,
    p: 30,
    coefficients: Array.from({ length: 12 }, (_, j) => 0.2 + 0.03 * j),
  });
  // The level puts the cut on one effect: the interval of the one nearest to the usual cut then ends at 0.
  const { lfsr } = (await fitRegression({ x, y, seed: 0, targetEss: 8000 })).coefficients;
  const level = 1 - 2 * [...lfsr].sort((a, b) => Math.abs(a - 0.025) - Math.abs(b - 0.025))[0];
  const fitEach = (options) =>
    Promise.all(seeds.map((seed) => fitRegression({ x, y, level, seed, ...options })));
  const distinct = (fits, of) =>
    fits[0].coefficients.name.map((_, j) => new Set(fits.map((fit) => of(fit.coefficients, j))));
  const [unsettled, settled] = [await fitEach({ settleBorderline: false }), await fitEach({})];
  // The intervals alone do change their verdict with the seed.
  const byInterval = distinct(unsettled, ({ lower, upper }, j) => lower[j] > 0 || upper[j] < 0);
  expect(byInterval.some(({ size }) => size > 1)).toBe(true);
  for (const fits of [unsettled, settled]) {
    const seen = distinct(fits, ({ clarity }, j) => clarity[j]);
    expect(seen.filter((verdicts) => verdicts.has("clear") && verdicts.has("unclear"))).toEqual([]);
  }

  const total = (fits, of) => fits.reduce((sum, fit) => sum + of(fit), 0);
  const iterations = (fit) => fit.convergence.iterations;
  expect(total(settled, iterations)).toBeGreaterThan(2 * total(unsettled, iterations));
});

test("with no effects at all, none is clear and sampling is not prolonged", async () => {
  const { x, y } = await simulateRegression({ n: 80, p: 30, coefficients: [] });
  const fit = await fitRegression({ x, y });
  expect(new Set(fit.coefficients.clarity)).toEqual(new Set(["unclear"]));
  expect(fit.convergence).toEqual((await fitRegression({ x, y, settleBorderline: false })).convergence);
});

test("a noise level that has collapsed is not called converged, and its cause is named", async () => {
  const { x, y } = await simulateRegression({ n: 100, p: 5, coefficients: [1] });
  const fit = await fitRegression({
    x,
    y: y.map((value, i) => (i % 10 === 0 ? value : 0)),
    family: "student-t",
    maxIterations: 2000,
  });
  expect(fit.converged).toBe(false);
  expect(fit.warnings).toMatchObject([
    { code: "sigma-on-floor", message: expect.stringContaining("90% of y is exactly 0") },
  ]);
  expect(fit.convergence.verdict).toMatch(/^Do not rely/);
});

test("with two events, the advice is not to use more folds", async () => {
  const { x, y } = await simulateRegression({ n: 30, p: 3 });
  const withEvents = (count) => ({ x, y: y.map((_, i) => Number(i < count)), family: "logistic" });
  await expect(crossValidate(withEvents(2))).rejects.toThrow(
    "at least 3 rows of each class, however many folds",
  );
  await expect(crossValidate({ ...withEvents(3), folds: 2 })).rejects.toThrow("or more folds");
});

test("a host can respell the options in a message, and a column's name is never taken for one", async () => {
  const shout = (message) => renderMessage(message, (name) => `<${name}>`);
  const { x, y } = await simulateRegression({ n: 30, p: 2 });
  const error = await fitRegression({ x, y, unpenalized: ["`tau` {}"] }).catch((caught) => caught);
  expect(shout(error)).toBe('<unpenalized> must be among the names of the columns; received "`tau` {}".');
  const { warnings } = await crossValidate({ x, y, maxIterations: 20, folds: 2 });
  expect(shout(warnings[0])).toMatch(/^In 2 of the 2 folds: .* Raise <maxIterations>/);
});
