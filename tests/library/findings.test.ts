// What a fit says beyond its coefficients: leave-one-out, sensitivity, credible sets and the predictive check.
import {
  crossValidate,
  families,
  fitLasso,
  fitRegression,
  predictiveCheck,
  simulateRegression,
} from "farrier";
import { describe, expect, test } from "vitest";
import { rowsOf } from "./support/linear.js";

const quick = { chains: 2, targetEss: 200, settleBorderline: false };
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const sum = (values) => values.reduce((a, b) => a + b, 0);

async function simulated(family, design = {}) {
  const { x, y, status, cluster } = await simulateRegression({
    family,
    n: 400,
    p: 4,
    coefficients: [1, -0.7],
    ...design,
  });
  return { family, x, y, status, cluster };
}

async function check({ family, ...data }) {
  const { model } = await fitRegression({ family, ...data, ...quick } as never);
  return predictiveCheck({ model, ...data } as never);
}

describe("leave-one-out", () => {
  test("with a flat prior it matches the closed form of least squares", async () => {
    const { x, y } = await simulated("gaussian", { n: 60, p: 1, coefficients: [1] });
    const { loo } = await fitRegression({ x, y, unpenalized: [0], loo: true, targetEss: 4000 });
    const centred = x.values.map((value) => value - sum(x.values) / 60);
    const squares = sum(centred.map((value) => value ** 2));
    const slope = sum(centred.map((value, i) => value * y[i])) / squares;
    for (const [i, value] of centred.entries()) {
      const leftOut = (y[i] - sum(y) / 60 - slope * value) / (1 - 1 / 60 - value ** 2 / squares);
      expect(Math.abs(y[i] - loo.predictions[i] - leftOut)).toBeLessThan(0.03);
    }
    expect(loo.reliable).toBe(true);
  });

  test.each(families)("under %s it agrees with ten folds", async (family) => {
    const options = { ...(await simulated(family, { n: 200 })), ...quick };
    const { loo } = await fitRegression({ ...options, loo: true });
    const scoreOf = ({ scores }) => scores.deviance ?? scores.logLoss ?? scores.rmse;
    // One deal of the rows into folds can be half a standard error from the next.
    const deals = await Promise.all([1, 2, 3].map((seed) => crossValidate({ ...options, folds: 10, seed })));
    const folded = deals.map(({ methods }) => scoreOf(methods[0]));
    const mean = sum(folded.map(({ estimate }) => estimate)) / folded.length;
    expect(Math.abs(scoreOf(loo).estimate - mean)).toBeLessThan(folded[0].se / 2);
  });

  test("a row that sets a coefficient alone makes it unreliable", async () => {
    const { x, y } = await simulated("gaussian", { n: 50 });
    const rows = rowsOf(x).map((row, i) => [...row, Number(i === 7)]);
    const { loo } = await fitRegression({ x: rows, y: y.with(7, 30), loo: true, targetEss: 4000 });
    expect(loo.reliable).toBe(false);
    expect(loo.paretoK[7]).toBeGreaterThan(0.7);
  });
});

describe("the prior", () => {
  test("reweighting and refitting give what a fit under the other prior gives", async () => {
    const options = await simulated("logistic", { n: 120, p: 10, coefficients: [3, -1] });
    const base = { ...options, slab: 1, expectedSignals: 2, targetEss: 2000 };
    const { sensitivity } = await fitRegression({ ...base, sensitivity: true });
    expect(sensitivity.alternatives.map(({ option, value }) => [option, value])).toEqual([
      ["expectedSignals", 2 / 3],
      ["expectedSignals", 6],
      ["slab", 0.5],
      ["slab", 2],
    ]);
    expect(new Set(sensitivity.alternatives.map(({ refitted }) => refitted)).size).toBe(2);
    for (const { option, value, mean } of sensitivity.alternatives) {
      const { coefficients } = await fitRegression({ ...base, [option]: value });
      for (const [j, sd] of coefficients.sd.entries())
        expect(Math.abs(mean[j] - coefficients.mean[j])).toBeLessThan(sd / 4);
    }
    expect(sensitivity.dependent).toContain("x1");
  });

  test("with plenty of rows nothing depends on it", async () => {
    const fit = await fitRegression({ ...(await simulated("logistic")), sensitivity: true });
    expect(fit.sensitivity.dependent).toEqual([]);
    expect(fit.warnings).toEqual([]);
  });

  test("a slab that holds large effects down is named, and a learnt one grows to them", async () => {
    const options = await simulated("logistic", { n: 100, p: 6, coefficients: [2.5, -2.5, 2.5] });
    expect(codes(await fitRegression({ ...options, slab: 0.5 }))).toEqual(["set-by-slab"]);
    const learnt = await fitRegression({ ...options, slab: "learn" });
    expect(learnt.warnings).toEqual([]);
    expect(learnt.slab.median).toBeGreaterThan(learnt.settings.slabPriorScale);
  });
});

describe("credible sets", () => {
  test("one holds near copies of a signal, and another a signal that stands alone", async () => {
    const { x, y } = await simulated("gaussian", { n: 200, p: 30, coefficients: [0.6, -0.6] });
    const rows = rowsOf(x).map((row) =>
      row.with(10, row[0] + 0.02 * row[10]).with(20, row[0] + 0.02 * row[20]),
    );
    const { credibleSets } = await fitRegression({ x: rows, y });
    expect(credibleSets.map(({ columns }) => columns.toSorted((a, b) => a - b))).toEqual([[1], [0, 10, 20]]);
    for (const { coverage } of credibleSets) expect(coverage).toBeGreaterThanOrEqual(0.95);
    expect(credibleSets[1].purity).toBeGreaterThan(0.99);
  });

  test("noise among correlated columns gives none", async () => {
    const options = await simulated("gaussian", { n: 100, p: 100, coefficients: [0], correlation: 0.95 });
    expect((await fitRegression({ ...options, ...quick })).credibleSets).toEqual([]);
  });
});

describe("the predictive check", () => {
  test.each(families)("passes a true %s model, whose expected counts follow the data's", async (family) => {
    const { fits, panels, rows } = await check(await simulated(family));
    expect([fits, rows]).toEqual([true, 400]);
    for (const { observed, lower, upper } of panels) {
      const inside = observed.filter((count, bin) => count >= lower[bin] - 1 && count <= upper[bin] + 1);
      expect(inside.length).toBeGreaterThanOrEqual(observed.length - 1);
    }
  });

  test("finds heavy tails, overdispersion, a curved risk and hazards that cross", async () => {
    const tails = await check({ ...(await simulated("student-t", { noiseDf: 1.5 })), family: "gaussian" });
    expect(tails.verdict).toMatch(/^The model fits poorly.*noise/);
    const spread = await check({
      ...(await simulated("negative-binomial", { dispersion: 0.7 })),
      family: "poisson",
    });
    expect(spread.fits).toBe(false);

    const binary = await simulated("logistic", { n: 1000, p: 1, coefficients: [3] });
    const folded = binary.y.map((y, i) => (binary.x.values[i] < -1 ? 1 : y));
    expect((await check({ ...binary, y: folded })).verdict).toMatch(/events.*curved/);

    const timed = await simulated("cox", { n: 600, p: 1, coefficients: [2], followUp: 50 });
    const reversed = timed.y.map((time, i) =>
      time > 0.5 ? 0.5 + time * Math.exp(2 * timed.x.values[i]) : time,
    );
    expect((await check({ ...timed, y: reversed })).verdict).toMatch(/change over time/);
  });

  test("takes trials, clusters and weights, and refuses a model with no draws", async () => {
    const options = await simulated("logistic", { trials: 200, clusters: 10 });
    const trials = Array(400).fill(200);
    expect((await check({ ...options, trials })).fits).toBe(true);
    const plain = await simulated("gaussian");
    expect((await check({ ...plain, weights: plain.y.map((_, i) => i % 2) })).rows).toBe(200);
    const { model } = await fitLasso(plain);
    await expect(predictiveCheck({ model, x: plain.x, y: plain.y })).rejects.toThrow(/with draws/);
  });
});

describe("held-out scores and curves", () => {
  test("the Brier score, the ROC curve and the calibration of a true logistic model", async () => {
    const options = await simulated("logistic", { n: 2000 });
    const { methods, curves } = await crossValidate({ ...options, ...quick });
    const { scores, predictions } = methods[0];
    expect(scores.brier.estimate).toBeCloseTo(
      sum(predictions.map((p, i) => (p - options.y[i]) ** 2)) / 2000,
      12,
    );
    expect(Math.abs(scores.calibrationSlope.estimate - 1)).toBeLessThan(scores.calibrationSlope.se);
    const { falsePositiveRate: x, truePositiveRate: y } = curves.roc;
    const area = sum(x.slice(1).map((right, k) => ((right - x[k]) * (y[k] + y[k + 1])) / 2));
    expect(area).toBeCloseTo(scores.auc.estimate, 2);
    expect(sum(curves.calibration.observed) / 10).toBeCloseTo(sum(options.y) / 2000, 2);
  });

  test("risk groups divide the rows and the events, and survive in order", async () => {
    const options = await simulated("cox", { n: 300 });
    const { riskGroups } = (await crossValidate({ ...options, ...quick })).curves;
    expect(riskGroups.map(({ rows }) => rows)).toEqual([100, 100, 100]);
    expect(sum(riskGroups.map(({ events }) => events))).toBe(sum(options.status));
    const atHalf = riskGroups.map(
      ({ times, survival }) => survival[times.findLastIndex((time) => time <= 0.5)],
    );
    expect(atHalf).toEqual(atHalf.toSorted().toReversed());
  });
});
