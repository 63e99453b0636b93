import {
  configure,
  crossValidate,
  fillMedians,
  fitLasso,
  fitRegression,
  predict,
  simulateRegression,
} from "farrier";
import { expect, test } from "vitest";
import { awkwardData, expectFiniteOrRefused, expectProgressAndCancelling, rowsOf } from "./support/linear.js";

const data = await simulateRegression({ n: 60, p: 12, coefficients: [1, 3, -3] });
const options = { x: rowsOf(data.x), y: [...data.y], unpenalized: [0], folds: 3 };
const result = await crossValidate(options);

test("the regression nears the true noise, and clearly beats the unpenalised column alone", () => {
  const [regression, lasso, alone] = result.methods;
  expect(result.methods.map(({ method }) => method)).toEqual(["regression", "lasso", "unpenalized"]);
  const rmse = ({ predictions }: typeof lasso) =>
    Math.hypot(...predictions.map((value, i) => value - data.y[i])) / Math.sqrt(60);
  expect(regression.scores).toMatchObject({ rmse: { estimate: expect.closeTo(rmse(regression), 12) } });
  expect(Math.abs(rmse(regression) - 1)).toBeLessThan(0.3);
  expect(lasso.difference?.estimate).toBeCloseTo(rmse(lasso) - rmse(regression), 12);
  expect(alone.difference?.estimate).toBeGreaterThan(4 * Number(alone.difference?.se));
  expect(result).toMatchObject({ converged: true, warnings: [], settings: { folds: 3, missing: "refuse" } });
});

test("a fold is predicted from the other rows alone, with their medians", async () => {
  const x = options.x.map((row, i) => row.map((value, j) => ((i + j) % 7 === 0 ? Number.NaN : value)));
  const { fold, methods } = await crossValidate({ ...options, x, missing: "median" });
  const training = (_: unknown, i: number) => fold[i] !== 1;
  const heldOut = (_: unknown, i: number) => fold[i] === 1;
  const filled = await fillMedians({ x: x.filter(training) });
  const rest = { y: options.y.filter(training), unpenalized: [0] };
  const fits = [
    await fitRegression({ x: filled.x, ...rest }),
    await fitLasso({ x: filled.x, ...rest }),
    await fitRegression({ x: rowsOf(filled.x).map(([first]) => [first]), ...rest }),
  ];
  for (const [k, { model }] of fits.entries()) {
    const medians = filled.medians.slice(0, model.names.length);
    const { mean, lower, upper } = await predict({
      model: { ...model, medians },
      x: x.filter(heldOut),
      names: data.names,
    });
    // A fold stops at 50 effective draws or more, so four Monte Carlo errors are a seventh of a 95% interval.
    for (const [i, value] of methods[k].predictions.filter(heldOut).entries())
      expect(Math.abs(value - mean[i])).toBeLessThan(lower ? (upper[i] - lower[i]) / 7 : 1e-3);
  }
  const byHand = x.map((row) => row.map((value, j) => (Number.isNaN(value) ? filled.medians[j] : value)));
  const again = await crossValidate({ ...options, x: byHand });
  for (const [k, { predictions }] of again.methods.entries())
    expect(methods[k].predictions.filter(heldOut)).toEqual(predictions.filter(heldOut));
});

test("a column observed in one row only does no harm", async () => {
  const x = options.x.map((row, i) => [...row, i === 0 ? 5 : Number.NaN]);
  const { methods, warnings } = await crossValidate({ ...options, x, missing: "median" });
  expect(
    methods[0].predictions.every((value, i) => Math.abs(value - result.methods[0].predictions[i]) < 0.3),
  ).toBe(true);
  expect(warnings).toEqual([]);
});

test("classes get stratified folds, log loss and AUC", async () => {
  const { x, y } = await simulateRegression({
    n: 80,
    p: 6,
    coefficients: [3],
    intercept: -2,
    family: "logistic",
  });
  const { fold, methods } = await crossValidate({ x, y, family: "logistic", folds: 4 });
  const ones = [0, 1, 2, 3].map((k) => y.filter((value, i) => value === 1 && fold[i] === k).length);
  expect(Math.max(...ones) - Math.min(...ones)).toBeLessThanOrEqual(1);
  const [regression, , intercept] = methods;
  expect("auc" in regression.scores && regression.scores.auc.estimate).toBeGreaterThan(0.8);
  expect(intercept.scores).toMatchObject({ auc: { estimate: 0.5 } });
  expect(intercept.difference?.estimate).toBeGreaterThan(0);
});

test("folds that do not converge give one warning", async () => {
  const { converged, warnings } = await crossValidate({ ...options, maxIterations: 20 });
  expect(converged).toBe(false);
  expect(warnings).toMatchObject([
    { code: "not-converged", message: expect.stringMatching(/^In 3 of the 3 folds: /) },
  ]);
});

test.each([
  [{ folds: 61 }, "folds must be from 2 to the number of rows (60)"],
  [{ x: [[1], [2], [4]], y: [1, 2, 3] }, "fewer than 3 rows"],
  [{ family: "logistic", y: options.y.map((_, i) => Number(i < 2)) }, "at least 3 rows of each class"],
  [{ x: options.x.with(7, options.x[7].with(2, Number.NaN)) }, "x[7][2] must be a finite number"],
  [{ y: options.y.map((_, i) => Number(i === 0)) }, "In the training rows of fold"],
  [{ expectedSignals: 2, tauScale: 1 }, "not both"],
])("bad input %# is refused by name", async (bad, message) => {
  await expect(crossValidate({ ...options, ...(bad as object) })).rejects.toThrow(message);
});

test("it reports progress and can be cancelled", () =>
  expectProgressAndCancelling((control) => crossValidate({ ...options, ...control })));

test("any data give finite scores or a clear error", () =>
  expectFiniteOrRefused(awkwardData, 60, (data) =>
    crossValidate({ ...data, folds: 3, chains: 1, maxIterations: 20 }),
  ));

test("the result does not depend on the number of workers", async () => {
  configure({ workers: 1 });
  expect(await crossValidate(options)).toEqual(result);
});
