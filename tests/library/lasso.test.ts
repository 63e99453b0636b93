import { FarrierError, fitLasso, predict, simulateRegression } from "farrier";
import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardData, expectFiniteOrRefused, expectProgressAndCancelling, rowsOf } from "./support/linear.js";

const { x, y, beta, test: fresh } = await simulateRegression({ n: 80, p: 120, testRows: 20 });

test("cross-validation finds the signals, and its two rules order as they should", async () => {
  const [fit, sparser] = await Promise.all([
    fitLasso({ x, y }),
    fitLasso({ x, y, rule: "one-standard-error" }),
  ]);
  for (let j = 0; j < 10; j++) expect(Math.abs(fit.coefficients.estimate[j] - beta[j])).toBeLessThan(1);
  expect(fit.penalty).toBe(fit.validation?.minimum);
  expect(sparser.penalty).toBeGreaterThan(fit.penalty);
  expect(fit.settings).toMatchObject({ folds: 10, rule: "minimum", pathRatio: 0.01, seed: 1 });
});

test("on orthogonal columns it soft-thresholds the least-squares estimates", async () => {
  const x = [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ];
  const fit = await fitLasso({ x, y: x.map(([a, b]) => 7 + 3 * a - 0.4 * b), penalty: 0.5 });
  expect([fit.intercept, ...fit.coefficients.estimate]).toEqual([
    expect.closeTo(7, 9),
    expect.closeTo(2.5, 9),
    0,
  ]);
  expect(fit.validation).toBeUndefined();
});

test("its model predicts with its coefficients, and gives no intervals", async () => {
  const { model, intercept, coefficients } = await fitLasso({ x, y, penalty: 0.3 });
  const rows = rowsOf(fresh?.x ?? x);
  const result = await predict({ model, x: rows });
  rows.forEach((row, i) => {
    expect(result.mean[i]).toBeCloseTo(
      row.reduce((sum, value, j) => sum + value * coefficients.estimate[j], intercept),
      9,
    );
  });
  expect(result.lower).toBeUndefined();
});

test("a constant column gets 0 and is named", async () => {
  const fit = await fitLasso({ x: rowsOf(x).map((row) => [0.1, row[9]]), y, names: ["flat", "dose"] });
  expect(fit.coefficients.estimate[0]).toBe(0);
  expect(fit.warnings).toEqual([{ code: "constant-columns", message: expect.stringContaining('"flat"') }]);
});

test.each([
  ["separation", { x: [[1], [2], [3], [4]], y: [0, 0, 1, 1], family: "logistic", penalty: 0 }],
  ["interpolation", { x, y, penalty: 1e-6 }],
  ["end-of-path", { x, y, pathRatio: 0.5 }],
] as const)("it warns of %s", async (code, options) => {
  expect((await fitLasso(options)).warnings.map((warning) => warning.code)).toEqual([code]);
});

test("with fewer than ten rows, each is a fold", async () => {
  expect((await fitLasso({ x: [[1], [2], [4]], y: [1, 2, 3] })).settings.folds).toBe(3);
});

test.each([
  [{ folds: 81 }, "folds must be from 2 to the number of rows (80); received 81."],
  [{ penalty: -1 }, "penalty must be from 0"],
  [{ penalty: 1, rule: "minimum" }, "rule must be left out when penalty is given"],
  [{ lambda: 1 }, "lambda is not an option"],
  [{ family: "student-t" }, "one that has a lasso, such as gaussian; received student-t"],
  [{ family: "logistic", y: y.map((_, i) => Number(i === 0)) }, "at least 2 rows of each class"],
])("bad input %# is refused by name", async (options, message) => {
  const error = await fitLasso({ x, y, ...(options as object) }).catch((error) => error);
  expect(error).toBeInstanceOf(FarrierError);
  expect(error.message).toContain(message);
});

test("it reports progress and can be cancelled", () =>
  expectProgressAndCancelling((control) => fitLasso({ x, y, ...control })));

test("any data give a finite fit or a clear error", () =>
  expectFiniteOrRefused(
    fc.tuple(awkwardData, fc.option(fc.constantFrom(0, 1e-9, 1), { nil: undefined }), fc.boolean()),
    300,
    ([data, penalty, standardize]) => fitLasso({ ...data, penalty, standardize, pathLength: 20 }),
  ));
