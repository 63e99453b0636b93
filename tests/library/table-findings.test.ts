// From a table's fit to a finding: the checks, ratios, credible sets and the short list.
import {
  addAccuracy,
  addShortList,
  analyseRegression,
  predict,
  predictTable,
  simulateRegression,
} from "farrier";
import { describe, expect, test } from "vitest";
import { byName, predictorsOf, recordsOf, tableOf } from "./support/tables.js";

const quick = { chains: 2, targetEss: 100 };
const namesOf = (columns) => columns.map(({ name }) => name);

describe("two classes", async () => {
  const { x, y } = await simulateRegression({ n: 200, p: 4, coefficients: [1.5], family: "logistic" });
  const { x1, ...others } = predictorsOf(x);
  const dose = x1.map((value) => 10 * value);
  const table = await tableOf({ y: ["", ...y.slice(1)], dose, ...others });
  const options = { table, y: "y", slab: "learn", loo: true, sensitivity: true, ...quick } as const;
  const analysis = await analyseRegression(options);
  const { fit, tables, answers, summary } = analysis;

  test("every sentence answers one question, and the summary still starts with the finding", () => {
    expect(answers.trust).toMatchObject([{ trusted: true }]);
    expect(answers.details.slice(0, 4).map(({ message }) => message)).toEqual([
      fit.convergence.verdict,
      analysis.check.verdict,
      fit.sensitivity?.verdict,
      fit.loo?.verdict,
    ]);
    expect(answers.accuracy).toMatchObject([{ message: expect.stringContaining("AUC"), trusted: true }]);
    expect(summary[0]).toMatch(/1 of 4 predictors has a clear association/);
    const all = Object.values(answers).flatMap((own) => own.map(({ message }) => message));
    expect(all.toSorted()).toEqual(summary.toSorted());
  });

  test("a ratio per standard deviation is the ratio per unit to that power", () => {
    const row = byName(tables.ratios).dose;
    expect(Math.abs(row.column_sd - 10)).toBeLessThan(1.5);
    expect(row.odds_ratio).toBe(byName(tables.coefficients).dose.odds_ratio);
    expect(row.ratio_per_sd).toBeCloseTo(row.odds_ratio ** row.column_sd, 6);
    expect(row.per_sd_lower).toBeCloseTo(row.ratio_lower ** row.column_sd, 6);
    expect(row.per_sd_upper).toBeCloseTo(row.ratio_upper ** row.column_sd, 6);
  });

  test("a learnt slab has a line among the coefficients", () => {
    expect(recordsOf(tables.coefficients).at(-1)).toMatchObject({
      name: "(Slab scale)",
      median: fit.slab?.median,
    });
  });

  test("leave-one-out puts each row's results in its place, past one that was left out", () => {
    const [skipped, ...rows] = recordsOf(tables.rows);
    expect(skipped).toMatchObject({ loo_prediction: Number.NaN, pareto_k: Number.NaN });
    const [scores] = recordsOf(tables.loo);
    const total = (of) => rows.reduce((sum, row) => sum + of(row), 0);
    expect(scores.reliable).toBe("yes");
    expect(scores.elpd).toBeCloseTo(
      total((row) => row.loo_elpd),
      8,
    );
    expect(scores.brier).toBeCloseTo(total((row) => (row.y - row.loo_prediction) ** 2) / rows.length, 8);
  });

  test("the table of sensitivity has each prior, and marks what depends on them", () => {
    expect(namesOf(tables.sensitivity).slice(0, 4)).toEqual(["name", "lfsr", "mean_fewer", "lower_fewer"]);
    const row = byName(tables.sensitivity).dose;
    expect(row.mean_narrower).toBeLessThan(row.mean_wider);
    const flagged = recordsOf(tables.sensitivity).filter(({ depends }) => depends === "yes");
    expect(namesOf(flagged).toSorted()).toEqual(fit.sensitivity?.dependent.toSorted());
  });

  test("the checks do not change the draws", async () => {
    const bare = await analyseRegression({ ...options, loo: false, sensitivity: false });
    expect(bare.tables.coefficients).toEqual(tables.coefficients);
  });

  test("the new scores of folds come last, and the lasso has them too", async () => {
    const { tables, accuracy, answers } = await addAccuracy({ analysis, folds: 2 });
    expect(namesOf(tables.accuracy).slice(-5)).toEqual([
      "extra_error_se",
      "brier",
      "brier_se",
      "calibration_slope",
      "calibration_slope_se",
    ]);
    const [, lasso] = recordsOf(tables.accuracy);
    expect(lasso.calibration_slope).toBe(accuracy.methods[1].scores.calibrationSlope?.estimate);
    expect(answers.accuracy[0].message).toMatch(/^On held-out rows.*AUC/);
  });
});

test("counts that vary too much for a Poisson fail the check, and pass it as a negative binomial", async () => {
  const { x, y } = await simulateRegression({
    n: 300,
    p: 2,
    coefficients: [0.5],
    family: "negative-binomial",
    dispersion: 0.5,
  });
  const table = await tableOf({ y, ...predictorsOf(x) });
  const poisson = await analyseRegression({ table, y: "y", family: "poisson", ...quick });
  expect(poisson.answers.trust[1].trusted).toBe(false);
  expect(poisson.check.fits).toBe(false);
  const outside = recordsOf(poisson.tables.check).filter((bin) => bin.observed > bin.upper);
  expect(outside.length).toBeGreaterThan(0);
  const wider = await analyseRegression({ table, y: "y", family: "negative-binomial", ...quick });
  expect(wider.answers.trust[0].trusted).toBe(true);
  expect(wider.check.fits).toBe(true);
});

test("a signal and its near copy make one credible set", async () => {
  const { x, y } = await simulateRegression({ n: 100, p: 6, coefficients: [1] });
  const columns = predictorsOf(x);
  const twin = columns.x1.map((value, i) => value + 0.001 * Math.sin(i));
  const { tables, summary } = await analyseRegression({
    table: await tableOf({ y, ...columns, twin }),
    y: "y",
  });
  const members = recordsOf(tables.credibleSets);
  expect(namesOf(members).toSorted()).toEqual(["twin", "x1"]);
  expect(members).toMatchObject(new Array(2).fill({ set: 1, size: 2 }));
  expect(summary.join(" ")).toContain(`"${members[0].name}" or "${members[1].name}"`);
  expect(tables.ratios).toBeUndefined();
});

describe("a short list", async () => {
  const { x, y: noise } = await simulateRegression({ n: 150, p: 5, coefficients: [] });
  const { x1, x2, x3, x4, x5 } = predictorsOf(x);
  const site = Array.from(noise, (_, i) => "abc"[i % 3]);
  const [mean3, mean4] = [x3, x4].map((column) => column.reduce((sum, value) => sum + value) / 150);
  const product = (a: number, b: number) => (a - mean3) * (b - mean4);
  const y = noise.map(
    (value, i) => value + 3 * x2[i] + 3 * product(x3[i], x4[i]) + (site[i] === "c" ? 5 : 0),
  );
  const table = await tableOf({ y, x1, site, x2: ["", ...x2.slice(1)], x3, x4, x5 });
  const options = { table, y: "y", interactions: ["x1:x5", "x3:x4"], missing: "median", ...quick } as const;
  const analysis = await addShortList({ analysis: await analyseRegression(options), folds: 3, maxSize: 5 });
  const { selection, tables } = analysis;
  const model = JSON.stringify(selection.model);
  const predicted = async (columns) =>
    recordsOf((await predictTable({ model, table: await tableOf(columns) })).tables.predictions);

  test("has the terms that matter, and a row for each length between none and all", () => {
    expect(selection.selected.toSorted()).toEqual(["site=c", "x2", "x3:x4"]);
    const rows = recordsOf(tables.shortList);
    expect(rows.map(({ selected }) => selected)).toEqual(["", "yes", "yes", "yes", "no", "no", ""]);
    expect([rows[0].rmse, rows[6].rmse]).toEqual([selection.empty.estimate, selection.full.estimate]);
    expect(analysis.answers.effects.at(-1)?.message).toBe(selection.verdict);
  });

  test("predicts from a table of its own columns alone, and knows the levels that it did not choose", async () => {
    const rows = await predicted({ x4: [2, 0, 0], x3: [1, 0, 0], x2: [1, 0, 0], site: ["c", "b", "d"] });
    const names = ["site=c", "x2", "x3:x4"];
    const { mean } = await predict({
      model: selection.model,
      names,
      x: [
        [1, 1, product(1, 2)],
        [0, 0, product(0, 0)],
      ],
    });
    expect(rows.map((row) => row.mean)).toEqual([
      ...Array.from(mean, (one) => expect.closeTo(one, 10)),
      Number.NaN,
    ]);
    expect(Math.abs(mean[0] - 8 - 3 * product(1, 2))).toBeLessThan(1);
    expect(rows[2].status).toMatch(/unseen level/);
  });

  test("fills a gap with the median of its own term", async () => {
    const rows = await predicted({ site: ["a", "a"], x2: ["", 0], x3: [0, ""], x4: [0, 1] });
    const median = (name) => analysis.model.medians?.[analysis.model.names.indexOf(name)] as number;
    const x = [
      [0, median("x2"), product(0, 0)],
      [0, 0, median("x3:x4")],
    ];
    const { mean } = await predict({ model: selection.model, names: ["site=c", "x2", "x3:x4"], x });
    expect(rows.map((row) => row.mean)).toEqual(Array.from(mean, (one) => expect.closeTo(one, 10)));
  });
});

test("folds from a table keep each cluster whole, and the user's own may not split one", async () => {
  const { x, y, cluster = [] } = await simulateRegression({ n: 60, p: 2, coefficients: [1], clusters: 12 });
  const table = await tableOf({ y, cluster, odd: y.map((_, i) => Number(i % 7 < 3)), ...predictorsOf(x) });
  const options = { table, y: "y", cluster: "cluster", exclude: ["odd"], ...quick };
  const { accuracy } = await addAccuracy({ analysis: await analyseRegression(options), folds: 3 });
  expect(new Set(accuracy.fold).size).toBe(3);
  expect(new Set(cluster.map((label, i) => `${label} ${accuracy.fold[i]}`)).size).toBe(12);
  const analysis = await analyseRegression({ ...options, fold: "odd" });
  await expect(addShortList({ analysis })).rejects.toThrow(/cluster/);
});
