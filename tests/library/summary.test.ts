import { configure, fitRegression, fitSummary, simulateRegression } from "farrier";
import { expect, test } from "vitest";
import { genome } from "../bench/genome.js";
import { random } from "../bench/workloads.js";
import { codesOf } from "./support/tables.js";

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

function centred(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.map((value) => value - mean);
}

/** What a study would publish of its rows. */
function summariesOf({ rows: n, columns, values }, outcome) {
  const xs = Array.from({ length: columns }, (_, j) => centred(values.slice(j * n, (j + 1) * n)));
  const y = centred(outcome);
  const effects = xs.map((x) => dot(x, y) / dot(x, x));
  const se = xs.map((x, j) => Math.sqrt((dot(y, y) / dot(x, x) - effects[j] ** 2) / (n - 2)));
  const correlations = xs.map((a) => xs.map((b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))));
  return { effects, se, n, correlations };
}

test.each([
  [150, 40],
  [50, 70],
])("a study's own correlations give the posterior of its %i rows and %i columns", async (n, p) => {
  const { x, y } = await simulateRegression({
    n,
    p,
    correlation: 0.9,
    coefficients: Array.from({ length: p }, (_, j) => ({ 3: 2, 30: -1.5 })[j] ?? 0),
    sigma: 1,
    seed: 1,
  });
  const settings = { expectedSignals: 3, targetEss: 1000 };
  const rows = await fitRegression({ x, y, ...settings });
  const fit = await fitSummary({ ...summariesOf(x, y), ...settings });
  expect(fit.correlations).toMatchObject({ exact: true, shrinkage: 0, contradicted: [] });
  expect(fit.warnings).toEqual([]);
  const gaps = rows.coefficients.mean.map((mean, j) => {
    const mcse = (fit.coefficients.mcse[j] * fit.weights.mean[j]) / fit.coefficients.mean[j];
    return (fit.weights.mean[j] - mean) / Math.hypot(mcse, rows.coefficients.mcse[j]);
  });
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(4.5);
  expect(Math.abs(fit.tau.logMean - rows.tau.logMean)).toBeLessThan(
    4 * Math.hypot(fit.tau.mcse, rows.tau.mcse),
  );
  const leaders = ({ credibleSets }) => credibleSets.map(({ columns }) => columns[0]).sort();
  expect(leaders(fit)).toEqual(leaders(rows));
  expect(fit.credibleSets.length).toBeGreaterThan(0);
});

const small = { blocks: 6, size: 200, causal: 0.02, heritabilityPerMillion: 1.5 };
const study = genome(small, 1);
const score = (options = {}, { z, n, correlations } = study) =>
  fitSummary({ z, n, correlations, goal: "score", ...options });
const fitted = score();

test("a score from a panel is nearly as accurate as one from the true correlations, and says what was diagnosed", async () => {
  const [fit, ideal] = [await fitted, await score({}, genome({ ...small, panel: 0 }, 1))];
  expect(study.accuracy(fit.coefficients.mean)).toBeGreaterThan(
    0.95 * study.accuracy(ideal.coefficients.mean),
  );
  expect(fit.correlations.mismatch).toBeGreaterThan(ideal.correlations.mismatch);
  expect(ideal.heritability.lower).toBeLessThan(study.heritability);
  expect(ideal.heritability.upper).toBeGreaterThan(study.heritability);
  expect([fit.converged, fit.warnings, fit.coefficients.rhat]).toEqual([true, [], undefined]);
  expect(fit.scoreError).toBeLessThanOrEqual(0.005);
  expect(fit.convergence.verdict).toContain("Single variants were not diagnosed");
  expect(fit.credibleSets.length).toBeGreaterThan(3);
});

test("the tail is learnt: heavy where few variants act, and light where all do", async () => {
  const dense = genome({ ...small, causal: 1, heritabilityPerMillion: 10 }, 1);
  const [learnt, horseshoe] = [await score({}, dense), await score({ tail: 0.5 }, dense)];
  expect([(await fitted).tail < 0.8, learnt.tail > 1.2]).toEqual([true, true]);
  expect(dense.accuracy(learnt.coefficients.mean)).toBeGreaterThan(
    dense.accuracy(horseshoe.coefficients.mean),
  );
});

test("a matrix that merely fits is not taken as exact", async () => {
  const { correlations, summary } = await fitSummary({ z: [30, 15], n: 1e5, correlations: pair(0.5) });
  expect(correlations).toMatchObject({ exact: false, panelSize: 500, panelSizeIsAssumed: true });
  expect(correlations.blockNoise[0]).toBeCloseTo(Math.sqrt(1 + 900 / 500), 1);
  expect(summary[2].message).toContain("give panelSize");
});

test("counting the other allele changes only signs, to the last bit", async () => {
  const { uniform } = random(5);
  const signs = study.z.map(() => (uniform() < 0.5 ? -1 : 1));
  const correlations = study.correlations.map(({ rows, columns, values }, k) => ({
    rows,
    columns,
    values: values.map(
      (r, at) => r * signs[k * rows + (at % rows)] * signs[k * rows + Math.floor(at / rows)],
    ),
  }));
  const { coefficients } = await score({ z: study.z.map((z, j) => z * signs[j]), correlations });
  const before = (await fitted).coefficients;
  expect(coefficients.mean.map((mean, j) => mean * signs[j])).toEqual(before.mean);
  expect(signs.map((sign, j) => (sign < 0 ? -coefficients.upper[j] : coefficients.lower[j]))).toEqual(
    before.lower,
  );
});

test("one worker, and blocks that are read on demand, give the same result", async () => {
  const expected = await fitted;
  configure({ workers: 1 });
  const correlations = study.correlations.map((block) => ({ variants: block.rows, read: async () => block }));
  expect(await score({ correlations }).finally(() => configure({ workers: 2 }))).toEqual(expected);
});

test("a small panel still beats the z-scores, and warns", async () => {
  const poor = genome({ ...small, panel: 40 }, 1);
  const fit = await score({}, poor);
  expect(codesOf(fit)).toContain("poor-correlations");
  expect(poor.accuracy(fit.coefficients.mean)).toBeGreaterThan(poor.accuracy(poor.z));
  await expect(score({ shrinkage: 0 }, poor)).rejects.toThrow(/grew without limit/);
  expect(codesOf(await score({ shrinkage: 0.2, maxIterations: 50 }, poor))).toContain("too-little-shrinkage");
});

test("a wrong sign and a wild z-score are set aside, with what their neighbours imply", async () => {
  const { values } = study.correlations[0];
  const isTied = (j) => values[j * 201 + 1] > 0.95 && values[j * 201 - 1] > 0.95;
  const tied = [...Array(199).keys()]
    .filter(isTied)
    .sort((a, b) => Math.abs(study.z[b]) - Math.abs(study.z[a]));
  const [strong, weak] = [tied[0], tied.at(-1)];
  const z = study.z.with(strong, -study.z[strong]).with(weak, 12);
  const fit = await score({ z });
  const { contradicted, expectedZ } = fit.correlations;
  expect(contradicted.toSorted()).toEqual([strong, weak].sort());
  for (const [k, j] of contradicted.entries()) {
    expect(Math.abs(expectedZ[k] - study.z[j])).toBeLessThan(1);
    expect([fit.coefficients.mean[j], fit.coefficients.sd[j]]).toEqual([0, Number.NaN]);
  }
  expect(codesOf(fit)).toEqual(["contradicted-z-scores"]);
  expect((await score({ z, checkNeighbours: false, maxIterations: 20 })).correlations.contradicted).toEqual(
    [],
  );
});

test("a variant that fewer people had counts for less", async () => {
  const identity = [
    [1, 0],
    [0, 1],
  ];
  const { coefficients, heritability } = await fitSummary({
    z: [20, 20],
    n: [4e6, 1e6],
    correlations: identity,
    panelSize: 1e9,
  });
  // Far in its tail the horseshoe takes 2 / z from z.
  expect(coefficients.mean[0] * 2000).toBeCloseTo(19.9, 0);
  expect(coefficients.mean[1] * 1000).toBeCloseTo(19.9, 0);
  expect(coefficients.sd[1] / coefficients.sd[0]).toBeCloseTo(2, 0);
  expect(heritability.mean / (397 / 4e6 + 397 / 1e6)).toBeCloseTo(1, 1);
});

const pair = (r, other = r, diagonal = 1) => [
  [diagonal, r],
  [other, 1],
];
const impossible = [
  [1, 0.9, -0.9],
  [0.9, 1, 0.9],
  [-0.9, 0.9, 1],
];
const unread = (variants) => ({ variants, read: () => Promise.reject(new Error("It was read.")) });

test.each([
  [{ correlations: pair(0.5, 0) }, /must be symmetric/],
  [{ correlations: pair(0.5, 0.5, 2) }, /ones on their diagonal/],
  [{ correlations: pair(1.5) }, /from -1 to 1/],
  [{ correlations: pair(Number.NaN) }, /from -1 to 1/],
  [{ z: [1, 2, 3], correlations: impossible }, /not a correlation matrix/],
  [{ z: [1, 2, 3] }, /same 3 variants.*those of 2/],
  [{ correlations: [[1, 0]] }, /square/],
  [{ correlations: { rows: 2, columns: 2, values: [1, 0, 0] } }, /there are 3 values/],
  [{ correlations: [] }, /correlations must be/],
  [{ n: [100] }, /one entry for each of the 2 variants/],
  [{ z: [1, Number.NaN] }, /z\[1\]/],
  [{ z: undefined, effects: [1, 2] }, /either se or p/],
  [{ z: undefined, effects: [1, 2], se: [1, 0] }, /se\[1\] must be from 1e-100/],
  [{ z: new Float64Array(10001), correlations: [unread(10001)] }, /at most 10000 variants/],
  [{ correlations: Array(20).fill(unread(10000)) }, /8 GB of correlations/],
  [
    { z: new Float64Array(70000), correlations: Array(700).fill(unread(100)), goal: "fine-mapping" },
    /one region at a time/,
  ],
])("bad input %# is refused with its cause", async (change, message) => {
  await expect(fitSummary({ z: [1, 2], n: 100, correlations: pair(0.5), ...change })).rejects.toThrow(
    message,
  );
});

test("τ mixes among many blocks that have no signal", async () => {
  const z = Array.from({ length: 200 }, random(1).normal);
  const correlations = Array(100).fill(pair(0));
  const fit = await fitSummary({ z, n: 1e5, correlations, shrinkage: 0.1, chains: 2, maxIterations: 1000 });
  expect(fit.tau.essBulk).toBeGreaterThan(30);
});
