import {
  families,
  fitLasso,
  fitRegression,
  predict,
  readModel,
  selectPredictors,
  simulateRegression,
} from "farrier";
import { describe, expect, test } from "vitest";
import { rowsOf } from "./support/linear.js";

const quick = { chains: 2, targetEss: 200, folds: 4, maxSize: 5 };
const { folds, maxSize, ...quickFit } = quick;
const rootMeanSquare = (a, b) =>
  Math.hypot(...Array.from(a, (value: number, i) => value - b[i])) / Math.sqrt(a.length);

async function simulated(family, design = {}) {
  const data = await simulateRegression({
    family,
    n: 300,
    p: 12,
    coefficients: [1.2, 0, -1],
    testRows: 40,
    ...design,
  });
  const { x, y, status, cluster } = data;
  return { test: data.test, options: { family, x, y, status, cluster } };
}

test.each(families)(
  "under %s the list is the two signals, and its model predicts as the full one does",
  async (family) => {
    const { test, options } = await simulated(family);
    const { model } = await fitRegression({ ...options, ...quickFit });
    const found = await selectPredictors({ ...options, ...quick, model });
    expect(found.selected.toSorted()).toEqual(["x1", "x3"]);
    expect(found.path.agreement.slice(0, 2)).toEqual(Float64Array.of(1, 1));
    expect(found.path.score[1]).toBeLessThan(found.empty.estimate);
    expect(found.warnings).toEqual([]);

    const saved = await readModel(JSON.stringify(found.model));
    const x = rowsOf(test.x).map((row) => [row[0], row[2]]);
    // What the full model makes of the other columns is noise, so they are held at their mean.
    const padded = x.map(([first, third]) => [first, 0, third, ...Array(9).fill(0)]);
    const times = family === "cox" ? [0.5] : undefined;
    const [small, full] = [
      await predict({ model: saved, x, times }),
      await predict({ model, x: padded, times }),
    ];
    const isCount = ["poisson", "negative-binomial"].includes(family);
    const values = ({ probabilities, survival, mean }) =>
      (probabilities ?? survival)?.values ?? (isCount ? mean.map(Math.log) : mean);
    expect(rootMeanSquare(values(small), values(full))).toBeLessThan(0.1);
  },
);

describe("a measurement", async () => {
  const { test: fresh, options } = await simulated("gaussian");

  test("a projection on to every column changes nothing", async () => {
    const two = await simulated("gaussian", { p: 2, coefficients: [1, 1] });
    const { model } = await fitRegression({ ...two.options, ...quickFit });
    const found = await selectPredictors({ ...two.options, ...quick, model });
    const [small, full] = await Promise.all(
      [found.model, model].map((one) => predict({ model: one, x: two.test.x })),
    );
    for (const part of ["mean", "lower", "predictiveUpper"])
      expect(rootMeanSquare(small[part], full[part])).toBeLessThan(1e-4);
  });

  test("a list that is too short says so, and what it drops widens its intervals", async () => {
    const found = await selectPredictors({ ...options, ...quick, maxSize: 1 });
    expect(found.warnings.map(({ code }) => code)).toEqual(["no-short-list"]);
    const { predictiveLower, predictiveUpper } = await predict({ model: found.model, x: [[0]] });
    // Noise of variance 1, and as much again from the signal that was dropped.
    expect((predictiveUpper[0] - predictiveLower[0]) / 3.92).toBeCloseTo(Math.SQRT2, 0.5);
  });

  test("unpenalised columns are in the model and not on the list, and gaps are filled as in training", async () => {
    const x = rowsOf(options.x).map((row, i) => row.with(2, i % 30 ? row[2] : Number.NaN));
    const found = await selectPredictors({
      ...options,
      ...quick,
      x,
      missing: "median",
      unpenalized: ["x1", "x7"],
    });
    expect(found.selected).toEqual(["x3"]);
    expect(found.model.names).toEqual(["x1", "x3", "x7"]);
    const { mean } = await predict({ model: found.model, x: [[0, Number.NaN, 0]] });
    expect(Math.abs(mean[0])).toBeLessThan(0.3);
  });

  test("noise gives an empty list, whose model predicts the mean", async () => {
    const noise = await simulated("gaussian", { coefficients: [0] });
    const found = await selectPredictors({ ...noise.options, ...quick });
    expect(found).toMatchObject({ size: 0, selected: [], verdict: expect.stringMatching(/^None of/) });
    const { mean } = await predict({ model: found.model, x: [[-3], [3]] });
    for (const value of mean) expect(value).toBeCloseTo(noise.options.y.reduce((a, b) => a + b) / 300, 1);
  });

  test("a copied or constant column is never added", async () => {
    const x = rowsOf(options.x).map((row) => [row[0], row[0], 7, row[2]]);
    const { path } = await selectPredictors({ ...options, ...quick, x });
    expect(path.name).toEqual([expect.stringMatching(/x[12]/), "x4"]);
    expect(path.score).toHaveLength(2);
  });

  test("a model of something else, or nothing to choose from, is refused", async () => {
    const { model } = await fitLasso({ x: fresh.x, y: fresh.y });
    await expect(selectPredictors({ ...options, model })).rejects.toThrow(/^model must be a fit of these/);
    const unpenalized = Array.from({ length: 12 }, (_, j) => j);
    await expect(selectPredictors({ ...options, unpenalized })).rejects.toThrow(/some to choose from/);
  });
});

test("the small model keeps the clusters' intercepts", async () => {
  const { options } = await simulated("gaussian", { clusters: 15, clusterSd: 2 });
  const { model, selected } = await selectPredictors({ ...options, ...quick });
  expect(selected.toSorted()).toEqual(["x1", "x3"]);
  const names = Array.from({ length: 12 }, (_, j) => `x${j + 1}`);
  const { mean } = await predict({ model, x: options.x, names, cluster: options.cluster });
  expect(rootMeanSquare(mean, options.y)).toBeLessThan(1.1);
});
