import { analyseCovariance, configure, fitCovariance, readTable, simulateReturns } from "farrier";
import fc from "fast-check";
import { expect, test } from "vitest";
import { random } from "../bench/workloads.js";
import { expectFiniteOrRefused, expectProgressAndCancelling, rowsOf } from "./support/linear.js";

const { train, names } = await simulateReturns({ n: 100, p: 24, sectors: 3 });
const truth = rowsOf(train);
const { uniform } = random(1);
const rows = truth.map((row) => row.map((value) => (uniform() < 0.15 ? Number.NaN : value)));
const tableOf = (lines) => readTable({ source: lines.join("\n").replaceAll("NaN", "") });
const small = {
  x: rows.slice(0, 30).map((row) => row.slice(0, 4)),
  missing: "estimate",
  targetEss: 50,
} as const;

test("a table with few complete rows is fitted from all of them, and its gaps are filled well", async () => {
  expect(rows.filter((row) => row.every(Number.isFinite)).length).toBeLessThan(6);
  const analysis = await analyseCovariance({ table: await tableOf([names, ...rows]) });
  const [row, column, mean, , lower, upper] = analysis.tables.filledCells.map(({ values }) =>
    Array.from(values),
  );
  const places = column.map((name) => names.indexOf(name));
  const values = places.map((j, k) => truth[row[k] - 1][j]);
  const error = (guesses) => Math.hypot(...values.map((value, k) => value - guesses[k]));
  expect(error(mean) / error(places.map((j) => analysis.fit.mean[j]))).toBeLessThan(0.75);
  expect(
    values.filter((value, k) => lower[k] < value && value < upper[k]).length / values.length,
  ).toBeGreaterThan(0.9);
  expect(analysis.rows).toHaveLength(100);
  expect(analysis.warnings).toEqual([]);
});

test("a column with too few values is left out, with a status", async () => {
  const table = await tableOf([["a", "b", "c"], ...truth.map(([a, b, c], i) => [a, b, i < 3 ? c : ""])]);
  const { fit, tables } = await analyseCovariance({ table, method: "sample" });
  expect(fit.names).toEqual(["a", "b"]);
  expect(tables.columns.at(-1).values[2]).toBe("left out: too few values");
});

test("level sets the intervals of any method's filled cells", async () => {
  const { filled } = await fitCovariance({ ...small, targetEss: undefined, method: "lasso-or", level: 0.5 });
  expect((filled.upper[0] - filled.mean[0]) / filled.se[0]).toBeCloseTo(0.67449, 4);
});

test("it reports progress and can be cancelled", () =>
  expectProgressAndCancelling((control) => fitCovariance({ ...small, ...control })));

test("any data with gaps give a finite fit or a clear error", () => {
  const cell = fc.oneof(
    { weight: 6, arbitrary: fc.integer({ min: -3, max: 3 }) },
    fc.constantFrom(Number.NaN, Number.NaN, 1e9),
  );
  const x = fc
    .integer({ min: 1, max: 6 })
    .chain((p) => fc.array(fc.array(cell, { minLength: p, maxLength: p }), { minLength: 5, maxLength: 10 }));
  const methods = fc.constantFrom(
    { targetEss: 10 },
    { method: "model-average", iterations: 1000 },
    ...["lasso-cholesky", "lasso-and", "lasso-or", "sample"].map((method) => ({ method })),
  );
  return expectFiniteOrRefused(fc.tuple(x, methods), 100, ([x, options]) =>
    fitCovariance({ x, missing: "estimate", ...options }),
  );
});

test("the result does not depend on the number of workers", async () => {
  configure({ workers: 3 });
  const fit = await fitCovariance(small);
  configure({ workers: 1 });
  expect(await fitCovariance(small)).toEqual(fit);
});
