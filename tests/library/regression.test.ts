import { configure, fitRegression, predict, priorNames, readModel, simulateRegression } from "farrier";
import { describe, expect, test } from "vitest";
import { expectProgressAndCancelling, rowsOf } from "./support/linear.js";

const simulate = (options = {}) =>
  simulateRegression({ n: 60, p: 12, coefficients: [3, -2], seed: 1, ...options });
const { x, y } = await simulate();
const rows = rowsOf(x);
const fit = await fitRegression({ x, y });

/** Compares posterior means, in Monte Carlo standard errors. `convert` gives the other fit's mean and MCSE. */
function expectSameMeans(convert) {
  fit.coefficients.mean.forEach((mean, j) => {
    const [other, mcse] = convert(j);
    expect(Math.abs(other - mean)).toBeLessThan(4.5 * Math.hypot(mcse, fit.coefficients.mcse[j]));
  });
}

describe("a default fit", () => {
  test("finds the signals and is unsure of the rest", () => {
    const { lower, upper, lfsr } = fit.coefficients;
    expect([lower[0] < 3 && 3 < upper[0], lower[1] < -2 && -2 < upper[1]]).toEqual([true, true]);
    expect(Array.from(lfsr, (rate) => rate < 0.01)).toEqual([true, true, ...Array(10).fill(false)]);
    expect(fit.effectiveNonzero.mean).toBeGreaterThan(2);
    expect(fit.effectiveNonzero.mean).toBeLessThan(8);
  });

  test("meets its targets, and says so", () => {
    expect(Math.min(...fit.coefficients.essBulk, fit.tau.essBulk, fit.sigma.essBulk)).toBeGreaterThanOrEqual(
      400,
    );
    expect(Math.max(...fit.coefficients.rhat, fit.tau.rhat, fit.sigma.rhat)).toBeLessThan(1.01);
    expect(fit).toMatchObject({ converged: true, warnings: [] });
    expect(fit.convergence.verdict).toMatch(/^Converged/);
  });

  test("records its settings", () => {
    expect(fit.settings).toMatchObject({
      expectedSignals: 6,
      chains: 4,
      seed: 1,
      prior: { name: "horseshoe" },
    });
    expect(fit.settings.tauScale).toBeCloseTo(1 / Math.sqrt(60), 12);
  });

  test("has small traces, and no draws", () => {
    expect(fit.draws).toBeUndefined();
    expect(fit.traces.map(({ name }) => name)).toEqual(expect.arrayContaining(["tau", "sigma", "x1", "x2"]));
    for (const { values, ranks, iterations } of fit.traces) {
      expect([values.rows, values.columns, ranks.rows]).toEqual([iterations.length, 4, 20]);
      expect(values.rows).toBeLessThanOrEqual(250);
      expect(ranks.values.reduce((sum, count) => sum + count)).toBeCloseTo(fit.convergence.draws);
    }
  });

  test("predicts with its own coefficients, after a trip through JSON", async () => {
    const { mean } = await predict({ model: await readModel(JSON.stringify(fit.model)), x: [rows[0]] });
    const expected = rows[0].reduce(
      (sum, value, j) => sum + value * fit.coefficients.mean[j],
      fit.intercept.mean,
    );
    expect(mean[0]).toBeCloseTo(expected, 5);
  });
});

describe("the same fit comes", () => {
  test("from one worker or four, exactly", async () => {
    for (const workers of [1, 4]) {
      configure({ workers });
      expect(await fitRegression({ x, y })).toEqual(fit);
    }
    configure({ workers: 2 });
  });

  test("from a shifted y and a rescaled column, in the new units", async () => {
    const { coefficients, intercept } = await fitRegression({
      x: rows.map(([first, ...rest]) => [first / 1000, ...rest]),
      y: y.map((value) => value + 1e8),
    });
    const unit = (j) => (j === 0 ? 1000 : 1);
    expectSameMeans((j) => [coefficients.mean[j] / unit(j), coefficients.mcse[j] / unit(j)]);
    expect(Math.abs(intercept.mean - 1e8 - fit.intercept.mean)).toBeLessThan(6 * intercept.mcse);
  });

  test("from reversed columns and a negated y", async () => {
    const { coefficients } = await fitRegression({
      x: rows.map((row) => row.toReversed()),
      y: y.map((v) => -v),
    });
    expectSameMeans((j) => [-coefficients.mean[11 - j], coefficients.mcse[11 - j]]);
  });
});

describe("options", () => {
  test("kept draws are those that were summarised", async () => {
    const { draws, coefficients, convergence, sigma } = await fitRegression({
      x,
      y,
      keepDraws: true,
      chains: 3,
    });
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect([draws.chains, draws.tau.length]).toEqual([3, convergence.draws]);
    expect(mean(draws.coefficients[1])).toBeCloseTo(coefficients.mean[1], 9);
    expect(mean(draws.sigma)).toBeCloseTo(sigma.mean, 9);
  });

  test("a fixed tau is reported as given", async () => {
    const { tau, converged } = await fitRegression({ x, y, tau: 0.1 });
    expect([tau.lower, tau.upper, tau.logSd, converged]).toEqual([0.1, 0.1, 0, true]);
  });

  test("a narrow slab shrinks even a large effect", async () => {
    const { coefficients } = await fitRegression({ x, y, slab: 0.1 });
    expect(coefficients.mean[0]).toBeLessThan(0.6 * fit.coefficients.mean[0]);
  });

  test("an unpenalised column escapes a tau that crushes the rest", async () => {
    const { coefficients } = await fitRegression({
      x,
      y,
      prior: "normal",
      tau: 1e-6,
      unpenalized: ["x1"],
      protectUnpenalized: false,
    });
    expect(coefficients.lower[0]).toBeGreaterThan(2);
    expect(Math.abs(coefficients.mean[1])).toBeLessThan(1e-4);
  });

  test.each(priorNames)("the prior %s converges with more columns than rows", async (prior) => {
    const data = await simulate({ n: 30, p: 40 });
    const { converged, coefficients } = await fitRegression({ x: data.x, y: data.y, prior, targetEss: 100 });
    expect(converged).toBe(true);
    expect(coefficients.mean[0]).toBe(Math.max(...coefficients.mean));
    expect(coefficients.inclusion !== undefined).toBe(prior === "discrete-mixture");
  });

  test("student-t noise is not misled by an outlier", async () => {
    const spoilt = y.with(0, 300);
    const robust = await fitRegression({ x, y: spoilt, family: "student-t" });
    expect(Math.abs(robust.coefficients.mean[0] - fit.coefficients.mean[0])).toBeLessThan(0.2);
    expect(robust.sigma.mean).toBeLessThan(1.5);
  });

  test("a logistic fit recovers log odds", async () => {
    const data = await simulate({ n: 400, p: 6, coefficients: [1.5, -1], family: "logistic" });
    const { coefficients, settings, converged } = await fitRegression({
      x: data.x,
      y: data.y,
      family: "logistic",
    });
    expect([converged, settings.slabPriorScale]).toEqual([true, 0.5]);
    expect(Math.abs(coefficients.mean[0] - 1.5)).toBeLessThan(3 * coefficients.sd[0]);
    expect(coefficients.sd[0]).toBeLessThan(0.25);
  });
});

describe("joint effects", () => {
  test("a correlated group is clear when none of its members is", async () => {
    const data = await simulate({ p: 30, coefficients: [1], correlation: 0.99, blockSize: 10 });
    const { groups, coefficients } = await fitRegression({ x: data.x, y: data.y });
    expect(groups.map(({ columns }) => columns.length)).toEqual([10, 10, 10]);
    expect(groups[0].columns[0]).toBe(0);
    expect(groups[0].effect.lower).toBeGreaterThan(0.3);
    expect(Math.min(...coefficients.lfsr)).toBeGreaterThan(0.025);
  });

  test("a given group aligns signs, and is in its first member's units", async () => {
    const mirrored = rows.map(([first, ...rest]) => [first / 10, -first, ...rest]);
    const { groups } = await fitRegression({ x: mirrored, y, groups: [["x1", 1]] });
    expect(groups).toMatchObject([{ names: ["x1", "x2"], signs: [1, -1] }]);
    expect(groups[0].effect.mean / 10).toBeCloseTo(fit.coefficients.mean[0], 1);
  });
});

test("reports progress, and stops when cancelled", () =>
  expectProgressAndCancelling((control) => fitRegression({ x, y, ...control })));

test("a fit cancelled while sampling leaves the next one unharmed", async () => {
  const controller = new AbortController();
  const onProgress = ({ stage }) => stage.startsWith("Sampling") && controller.abort("stop");
  await expect(fitRegression({ x, y, targetEss: 1e5, signal: controller.signal, onProgress })).rejects.toBe(
    "stop",
  );
  expect(await fitRegression({ x, y })).toEqual(fit);
});
