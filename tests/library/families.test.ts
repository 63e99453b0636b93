import { readFileSync } from "node:fs";
import {
  crossValidate,
  families,
  fitLasso,
  fitRegression,
  predict,
  readModel,
  simulateRegression,
} from "farrier";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rowsOf } from "./support/linear.js";

const added = ["poisson", "negative-binomial", "cox", "ordinal", "multinomial"];
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const quick = { targetEss: 100, settleBorderline: false };

async function simulated(family, design = {}) {
  const data = await simulateRegression({ family, n: 200, p: 6, coefficients: [0.9, -0.7], ...design });
  const { x, y, status, cluster } = data;
  return { data, options: { family, x, y, status, cluster } };
}

describe.each(added)("%s", (family) => {
  test("a fit finds the effects, warns of nothing, and its saved model predicts new rows", async () => {
    const { data, options } = await simulated(family, { n: 400, testRows: 50 });
    const fit = await fitRegression(options);
    expect(fit.warnings).toEqual([]);
    const { mean, sd, ratio, median } = fit.coefficients;
    // Only the differences between classes are identified.
    const base = (j) => (family === "multinomial" ? j % 6 : undefined);
    for (const [j, truth] of data.beta.entries())
      expect(Math.abs(mean[j] - (mean[base(j)] ?? 0) - truth)).toBeLessThan(4 * (sd[j] + (sd[base(j)] ?? 0)));
    expect(ratio.median[0]).toBeCloseTo(Math.exp(median[0]), 12);

    const model = await readModel(JSON.stringify(fit.model));
    expect(model.version).toBe(3);
    const predicted = await predict({ model, x: data.test.x });
    const close = (value, i) =>
      family === "multinomial"
        ? value === data.test.mean[i]
        : Math.abs(Math.log(value / data.test.mean[i])) < 0.4;
    expect(predicted.mean.filter(close).length).toBeGreaterThanOrEqual(40);
    for (const row of predicted.probabilities ? rowsOf(predicted.probabilities) : [])
      expect(row.reduce((sum, one) => sum + one)).toBeCloseTo(1, 9);
  });

  test("on folds, it and its lasso beat a model with no predictors", async () => {
    const { options } = await simulated(family);
    const { methods } = await crossValidate({ ...options, ...quick, folds: 3 });
    const [own, lasso, none] = methods.map(({ scores }) => (scores.deviance ?? scores.logLoss).estimate);
    expect(Math.max(own, lasso)).toBeLessThan(none);
    expect(methods[2].difference.estimate).toBeGreaterThan(2 * methods[2].difference.se);
  });
});

test.each(families)("under %s, a weight of 2 gives the posterior of that row twice", async (family) => {
  const { options } = await simulated(family, { n: 40, p: 3 });
  const weights = Array.from(options.y, (_, i) => [2, 1, 3, 0][i % 4]);
  const rows = weights.flatMap((weight, i) => new Array(weight).fill(i));
  const repeated = (values) => values && rows.map((i) => values[i]);
  const common = { family, unpenalized: [0], targetEss: 1000 };
  const a = await fitRegression({ ...options, ...common, weights });
  const b = await fitRegression({
    ...common,
    x: repeated(rowsOf(options.x)),
    y: repeated(options.y),
    status: repeated(options.status),
  });
  expect(a.settings.tauScale).toBeCloseTo(b.settings.tauScale, 12);
  for (const [j, mean] of a.coefficients.mean.entries()) {
    expect(Math.abs(mean - b.coefficients.mean[j])).toBeLessThan(
      4.5 * Math.hypot(a.coefficients.mcse[j], b.coefficients.mcse[j]),
    );
  }
  expect(a.coefficients.sd[0] / b.coefficients.sd[0]).toBeCloseTo(1, 0.7);
  expect(Math.abs(a.sigma.mean - b.sigma.mean)).toBeLessThanOrEqual(
    4.5 * Math.hypot(a.sigma.mcse, b.sigma.mcse),
  );
});

test("an exposure as an offset gives the gamma posterior of a rate, and a prediction needs one", async () => {
  const exposure = [10, 200, 35, 5, 150];
  const options = {
    family: "poisson",
    x: exposure.map(() => [1]),
    y: [1, 22, 2, 0, 15],
    offset: exposure.map(Math.log),
  };
  const { model } = await fitRegression({ ...options, targetEss: 2000 });
  // Under a flat prior on its logarithm the rate is Gamma(40, 400), whose mean 400 saved draws give to 0.0008.
  const rate = await predict({ model, x: [[1]], offset: [0] });
  expect(Math.abs(rate.mean[0] - 0.1)).toBeLessThan(0.003);
  await expect(predict({ model, x: [[1]] })).rejects.toThrow(/fitted with an offset/);
  const count = await predict({ model, x: [[1]], offset: [Math.log(50)] });
  expect(count.mean[0]).toBeCloseTo(50 * rate.mean[0], 9);
  expect([count.predictiveLower[0], count.predictiveUpper[0]]).toEqual([1, 10]);
  expect(Math.exp((await fitLasso({ ...options, penalty: 1 })).intercept)).toBeCloseTo(0.1, 9);
});

test("with no effects, a survival curve is that of Nelson and Aalen in each stratum", async () => {
  const options = {
    family: "cox",
    x: [[1], [1], [1], [1], [1], [1]],
    y: [1, 2, 2, 4, 3, 5],
    status: [1, 1, 0, 1, 1, 0],
    strata: ["a", "a", "a", "a", 7, 7],
  };
  for (const { model } of [await fitRegression(options), await fitLasso({ ...options, penalty: 1 })]) {
    const result = await predict({ model, x: [[1], [1]], strata: ["a", 7], times: [0.5, 2, 4.5] });
    const hazards = [
      [0, 1 / 4 + 1 / 3, 1 / 4 + 1 / 3 + 1],
      [0, 0, 1 / 2],
    ];
    expect(rowsOf(result.survival)).toEqual(
      hazards.map((row) => row.map((sum) => expect.closeTo(Math.exp(-sum), 9))),
    );
    expect(codes(result)).toEqual(["beyond-follow-up"]);
    await expect(predict({ model, x: [[1]], strata: ["c"], times: [1] })).rejects.toThrow('received "c"');
  }
});

test("a survival model saved in format 2 still predicts as it did", async () => {
  const model = await readModel(
    readFileSync(new URL("../fixtures/models/cox-v2.json", import.meta.url), "utf8"),
  );
  const { survival } = await predict({ model, x: [[3]], cluster: ["north"], strata: ["b"], times: [2] });
  expect(survival.values[0]).toBeCloseTo(Math.exp(-Math.exp(0.5 * (3 - 1) + 0.25 - 2)), 12);
});

test.each(families.filter((family) => family !== "multinomial"))(
  "under %s, clusters get intercepts, and a new one a wider interval",
  async (family) => {
    const { options } = await simulated(family, { n: 241, p: 3, clusters: 20 });
    options.cluster[240] = "alone";
    const fit = await fitRegression({ ...options, ...quick });
    expect(fit.converged).toBe(true);
    expect(fit.clusters.name).toHaveLength(21);
    expect(Math.abs(fit.clusters.sd.mean - 1)).toBeLessThan(3 * fit.clusters.sd.sd);
    const { lower, upper } = await predict({
      model: fit.model,
      x: [
        [0, 0, 0],
        [0, 0, 0],
      ],
      cluster: ["c1", "new"],
    });
    expect(upper[1] - lower[1]).toBeGreaterThan(upper[0] - lower[0]);
  },
);

test("folds keep clusters whole, or are the user's own", async () => {
  const { options } = await simulated("gaussian", { n: 60, p: 2, clusters: 10 });
  const { fold } = await crossValidate({ ...options, ...quick, folds: 3 });
  expect(new Set(options.cluster.map((label, i) => `${label} ${fold[i]}`)).size).toBe(10);
  const own = Float64Array.from(fold, (_, i) => i % 2);
  expect((await crossValidate({ ...options, ...quick, fold: own })).fold).toEqual(own);
  await expect(crossValidate({ ...options, fold: own.map((_, i) => i % 3) })).rejects.toThrow(
    'two folds in "c1"',
  );
});

test("times that are all tied are fitted, under either rule", async () => {
  const { options } = await simulated("cox", { n: 60 });
  for (const ties of ["efron", "breslow"]) {
    expect((await fitRegression({ ...options, ...quick, ties, y: options.y.map(() => 1) })).converged).toBe(
      true,
    );
  }
});

test("the wrong family is named", async () => {
  const warned = async (truth, family, design) =>
    codes(await fitRegression({ ...(await simulated(truth, design)).options, ...quick, family }));
  expect(await warned("poisson", "gaussian")).toEqual(["looks-like-counts"]);
  expect(await warned("ordinal", "gaussian")).toEqual(["looks-like-classes"]);
  expect(await warned("negative-binomial", "poisson", { intercept: 1.5 })).toEqual(["overdispersed"]);

  const { options } = await simulated("cox", { n: 300, coefficients: [], followUp: 100 });
  // One group's hazard falls with time, and the other's rises.
  const y = options.y.map((time, i) => time ** (options.x.values[i] > 0 ? 2 : 0.5));
  const { warnings } = await fitRegression({ ...options, ...quick, y });
  expect(warnings).toMatchObject([
    { code: "not-proportional", message: expect.stringContaining('of "x1" changes') },
  ]);
});

test.each([
  [{ family: "poisson", y: [1, 0, -2, 3] }, "y[2] must be a count"],
  [{ family: "negative-binomial", y: [1, 0.5, 2, 3] }, "y[1] must be a count"],
  [{ family: "poisson", y: [0, 0, 0, 0] }, "above 0 in some row"],
  [{ family: "logistic", y: [0, 1, 2, 0] }, "y[2] must be 0 or 1"],
  [{ family: "logistic", trials: [3, 3, 1, 3] }, "y[2] must be a whole number from 0 to its 1 trials"],
  [{ family: "cox" }, "status must be given"],
  [{ family: "cox", y: [1, -1, 2, 3], status: [1, 1, 1, 1] }, "y[1] must be a time"],
  [{ family: "cox", status: [0, 0, 0, 0] }, "no events"],
  [{ family: "cox", status: [0, 2, 1, 0] }, "status[1] must be 1 for an event"],
  [{ family: "ordinal", y: [0, 2, 2, 0] }, "no row of class 1"],
  [{ weights: [1, 1, 1, -1] }, "weights[3] must be from 0"],
  [{ weights: [0.25, 0.25, 0.25, 0.25] }, "how often its row counts"],
  [{ offset: [1, 2] }, "offset must be one value for each of the 4 rows"],
  [{ family: "poisson", status: [1, 1, 1, 1] }, "status must be left out unless the family is cox"],
  [{ family: "multinomial", cluster: [1, 1, 2, 2] }, "cluster must be left out"],
  [{ cluster: ["a", null, "b", "b"] }, "cluster[1] must be text"],
])("bad input %# is refused before sampling, with its row", async (options, message) => {
  const stages = [];
  const call = fitRegression({
    x: [[1], [2], [4], [3]],
    y: [1, 0, 2, 3],
    ...options,
    onProgress: ({ stage }) => stages.push(stage),
  });
  await expect(call).rejects.toThrow(message);
  expect(stages).not.toContain("Warming up");
});

test("tiny awkward data give finite fits and predictions, or a clear refusal", async () => {
  const cell = fc.oneof(
    { weight: 10, arbitrary: fc.integer({ min: -2, max: 2 }) },
    { weight: 1, arbitrary: fc.constantFrom(1e9, 1e-9) },
  );
  const data = fc.tuple(fc.integer({ min: 4, max: 12 }), fc.integer({ min: 1, max: 5 })).chain(([n, p]) => {
    const perRow = (value) => fc.array(value, { minLength: n, maxLength: n });
    return fc.record({
      family: fc.constantFrom(...added),
      x: perRow(fc.array(cell, { minLength: p, maxLength: p })),
      y: perRow(fc.nat(2)),
      events: perRow(fc.nat(1)),
      weights: fc.option(perRow(fc.constantFrom(0, 0.5, 1, 1e4)), { nil: undefined, freq: 2 }),
      clusters: fc.option(perRow(fc.nat(2)), { nil: undefined, freq: 2 }),
    });
  });
  let fitted = 0;
  const property = fc.asyncProperty(data, async ({ events, clusters, ...given }) => {
    const options = {
      ...given,
      status: given.family === "cox" ? events : undefined,
      cluster: given.family === "multinomial" ? undefined : clusters,
    };
    const run = async () => {
      const fits = [
        await fitRegression({ ...options, chains: 1, maxIterations: 20 }),
        await fitLasso({ ...options, penalty: 0.05, pathLength: 3, pathRatio: 0.1 }),
      ];
      fitted++;
      return [
        fits,
        await predict({ model: fits[1].model, x: given.x }),
        await predict({ model: fits[0].model, x: given.x.slice(0, 2) }),
      ];
    };
    const outcome = await run().catch((error) => void expect(error.code, error.message).toBe("invalid-data"));
    JSON.stringify(outcome, (key, value) =>
      typeof value === "number" && !Number.isFinite(value) ? expect.fail(`${key} is ${value}`) : value,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
  expect(fitted).toBeGreaterThan(75);
});
