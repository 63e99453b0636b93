import { readFileSync } from "node:fs";
import { comparePriors, fitMeans, meansLikelihood, priorNames, shrink, simulateMeans } from "farrier";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";

const fixture = (name) => readFileSync(new URL(`../fixtures/means/${name}`, import.meta.url), "utf8");
const rowsOf = (name) =>
  Papa.parse(fixture(name), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
const largestGap = (a, b) => a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);

test("shrink matches every row of the 32-digit reference table", async () => {
  const rows = rowsOf("kernel.csv");
  expect(new Set(rows.map((row) => row.prior)).size).toBe(11);
  for (const row of rows) {
    const parameters = (row.params?.split(";") ?? [])
      .map((pair) => pair.split("="))
      .map(([k, v]) => [k, Number(v)]);
    const prior = { name: row.prior, ...Object.fromEntries(parameters) };
    const result = await shrink({ y: [row.y], tau: row.tau, prior });
    const within = (name, expected, allowed) =>
      expect(Math.abs(result[name][0] - expected), `${name} of ${JSON.stringify(row)}`).toBeLessThanOrEqual(
        allowed,
      );
    within("logMarginal", row.log_marginal, 1e-8 * Math.abs(row.log_marginal));
    within("mean", row.mean, 1e-8 * row.mean);
    within("variance", row.variance, 1e-8 * row.variance);
    within("lower", row.q025, 1e-5 * (row.q975 - row.q025));
    within("upper", row.q975, 1e-5 * (row.q975 - row.q025));
  }
});

describe.each(["horseshoe", "laplace"])("fitMeans matches the reference fit under %s", (prior) => {
  const y = rowsOf("means-1000.csv").map((row) => row.y);
  const reference = JSON.parse(fixture("means-1000.json"))[prior];

  test.each([
    ["se_1", 1],
    ["se_estimated", undefined],
  ])("%s", async (name, se) => {
    const fit = await fitMeans({ y, prior, se });
    const expected = reference[name];
    expect(largestGap(fit.mean, expected.theta_mean)).toBeLessThan(1e-5);
    expect(largestGap(fit.sd, expected.theta_sd)).toBeLessThan(1e-5);
    expect(Math.abs(fit.tau.logMean - expected.log_tau_mean)).toBeLessThan(1e-5);
    expect(Math.abs(fit.sigma.mean - expected.sigma_mean)).toBeLessThan(1e-5);
    if (se) expect(Math.abs(fit.logEvidence - expected.log_evidence)).toBeLessThan(1e-5);
    expect(fit.warnings.map(({ code }) => code)).toEqual(
      prior === "laplace" && !se ? ["sigma-collapsed"] : [],
    );
  });

  test("marginal maximum likelihood", async () => {
    const fit = await fitMeans({ y, prior, se: 1, tau: "mmle" });
    expect(Math.abs(fit.tau.median / reference.mmle_tau_se_1 - 1)).toBeLessThan(1e-5);
    expect(fit.tauBounds).toMatchObject({ lower: 0.001, reached: false });
    expect(fit.evidenceComparable).toBe(false);
  });
});

test("the library lists the priors that the core defines", async () => {
  const { ranking } = await comparePriors({ y: [0.2, -0.4, 6], se: 1 });
  expect(ranking.map(({ prior }) => prior.name).sort()).toEqual([...priorNames].sort());
});

test("any list of numbers gives the same fit", async () => {
  const { mean } = await fitMeans({ y: [1, 0, 5], se: 1 });
  for (const y of [Int16Array.of(1, 0, 5), { length: 3, 0: 1, 1: 0, 2: 5 }, [[1], [0], [5]]]) {
    expect((await fitMeans({ y, se: [1, 1, 1] })).mean).toEqual(mean);
  }
});

test("a result is plain data, and its settings reproduce it", async () => {
  const { y } = await simulateMeans({ n: 200 });
  const fit = await fitMeans({ y, se: 1, prior: "student-t", tau: "threshold", draws: 3 });
  expect(structuredClone(fit)).toEqual(fit);
  const { replicates, version, ...settings } = fit.settings;
  expect([replicates, version]).toEqual([2, JSON.parse(readFileSync("package.json", "utf8")).version]);
  expect(settings).toMatchObject({ prior: { name: "student-t", df: 3 }, c1: 2.1, c2: 1.1, seed: 1 });
  expect(await fitMeans({ y, ...settings })).toEqual(fit);
});

test("simulateMeans defaults to the design of Figure 3, and one seed gives one data set", async () => {
  const data = await simulateMeans();
  const countOf = (size) => data.theta.filter((theta) => theta === size).length;
  expect([data.y.rows, data.y.columns, countOf(10), countOf(2), countOf(0)]).toEqual([1000, 2, 10, 90, 900]);
  expect(await simulateMeans({ seed: 1 })).toEqual(data);
  expect((await simulateMeans({ seed: 2 })).observed).not.toEqual(data.observed);
});

test("the joint density of log τ and log σ integrates to the evidence", async () => {
  const { y } = await simulateMeans({ n: 100 });
  const grid = (from, step) => Array.from({ length: 80 }, (_, i) => Math.exp(from + i * step));
  const { logJoint } = await meansLikelihood({ y, tau: grid(-12, 0.2), sigma: grid(-0.8, 0.02) });
  const { logEvidence } = await fitMeans({ y });
  const total = logJoint.values.reduce((sum, value) => sum + Math.exp(value - logEvidence) * 0.2 * 0.02, 0);
  expect(total).toBeCloseTo(1, 5);
});

describe("bad input is refused with the option, the rule and the value, and the next call works", () => {
  const y = [0.1, -0.7, 4];
  test.each([
    [fitMeans, { y: [] }, "invalid-data", /^y must be at least one value; received an empty list/],
    [fitMeans, { y: [1, Number.NaN] }, "invalid-data", /^y\[1\] must be a finite number.*NaN/],
    [
      fitMeans,
      {
        y: [
          [1, 2],
          [3, -Infinity],
        ],
      },
      "invalid-data",
      /^y\[1\]\[1\] must be a finite number.*-Infinity/,
    ],
    [fitMeans, { y: [1, null] }, "invalid-data", /^y\[1\] must be a number; received null/],
    [fitMeans, { y: [1, "2"] }, "invalid-data", /^y\[1\] must be a number; received "2"/],
    [fitMeans, { y: [[1, 2], [3]] }, "invalid-data", /^y\[1\] must be as long as the first row \(2\).*of 1/],
    [fitMeans, { y: { length: 1e9 } }, "too-large", /^y must hold at most/],
    [fitMeans, { y: [1, 2] }, "invalid-data", /^y must be at least 3 values when se is left out/],
    [fitMeans, {}, "invalid-option", /^y must be given/],
    [fitMeans, { y, tau: 0 }, "invalid-option", /^tau must be a finite number greater than 0; received 0/],
    [fitMeans, { y, tau: "bays" }, "invalid-option", /^tau must be a number, or one of bayes.*"bays"/],
    [fitMeans, { y, prior: "horsehoe" }, "invalid-option", /^prior must be one of horseshoe.*"horsehoe"/],
    [fitMeans, { y, prior: { name: "tpb", a: 0 } }, "invalid-option", /^prior.a must be from .*received 0/],
    [fitMeans, { y, prior: { name: "neg", shap: 1 } }, "unknown-option", /^prior.shap is not an option/],
    [fitMeans, { y, sigma: 1 }, "unknown-option", /^sigma is not an option. The options are: y, se,/],
    [fitMeans, { y, se: -1 }, "invalid-option", /^se must be .*greater than 0; received -1/],
    [fitMeans, { y, se: [1, 0, 1] }, "invalid-data", /^se\[1\] must be .*greater than 0.*received 0/],
    [fitMeans, { y, se: [1, 1] }, "invalid-data", /^se must be .*each of the 3 rows.*list of 2/],
    [fitMeans, { y, level: 95 }, "invalid-option", /^level must be .*less than 1; received 95/],
    [
      fitMeans,
      { y, tau: "cv" },
      "invalid-option",
      /^y must be rows of at least 2 replicates when tau is "cv"/,
    ],
    [fitMeans, { y, tau: "known" }, "invalid-option", /^expectedSignals must be given when tau is "known"/],
    [fitMeans, { y, tau: "threshold" }, "invalid-option", /^se must be given when tau is "threshold"/],
    [fitMeans, { y, se: 1, tau: "threshold", c1: 1 }, "invalid-option", /^c1 must be from 2 /],
    [
      fitMeans,
      { y, tau: 1, tauScale: 2 },
      "invalid-option",
      /^tauScale must be left out unless tau is "bayes"/,
    ],
    [fitMeans, { y, draws: 2.5 }, "invalid-option", /^draws must be a whole number.*2.5/],
    [fitMeans, { y: [0, 0, 1, 2] }, "improper-posterior", /2 of the 4 values of y are exactly 0.*se\.$/],
    [fitMeans, { y: [0, 1, 2], prior: "discrete-mixture" }, "improper-posterior", /1 of the 3 values/],
    [
      fitMeans,
      {
        y: [
          [1, 1],
          [2, 2],
        ],
      },
      "improper-posterior",
      /replicates in every row are equal/,
    ],
    [shrink, { y, tau: -1 }, "invalid-option", /^tau must be .*greater than 0; received -1/],
    [shrink, { y, tua: 1 }, "unknown-option", /^tua is not an option/],
    [shrink, { y: [1e20], tau: 1 }, "invalid-data", /^y\[0\] must be within 1e12 standard errors/],
    [comparePriors, { y, priors: ["normal", "cauchy"] }, "invalid-option", /"cauchy"/],
    [
      simulateMeans,
      { n: 5, signals: [{ count: 6, size: 1 }] },
      "invalid-option",
      /^signals.count must be at most/,
    ],
  ])("%#: %o %j", async (call, options, code, message) => {
    await expect(call(options)).rejects.toMatchObject({
      name: "FarrierError",
      code,
      message: expect.stringMatching(message),
    });
    expect((await shrink({ y: [0], tau: 1 })).mean[0]).toBe(0);
  });
});

test("pure noise shows no sign of effects, and the horseshoe is not blamed for it", async () => {
  const { y } = await simulateMeans({ n: 10_000, signals: [], replicates: 1 });
  const { verdict, anyEffects, summary } = await comparePriors({ y, se: 1, priors: ["horseshoe", "normal"] });
  expect([verdict, anyEffects]).toEqual(["unclear", false]);
  expect(summary).toMatch(/sign of any effects/);
});
