// Each family from a table: the fit against the simulated truth, and then its follow-ups and predictions.
import { addAccuracy, analyseRegression, predictTable, simulateRegression } from "farrier";
import { describe, expect, test } from "vitest";
import { byName, type Columns, predictorsOf, recordsOf, tableOf } from "./support/tables.js";

const quick = { chains: 2, targetEss: 100 };
const near = (value: number, target: number, tolerance: number) =>
  expect(Math.abs(value - target)).toBeLessThan(tolerance);
const recovers = ({ mean, sd }: Record<string, number>, truth: number) => near(mean, truth, 3.5 * sd);
const predicted = async (model: object, columns: Columns, times?: number[]) => {
  const analysis = await predictTable({ model: JSON.stringify(model), table: await tableOf(columns), times });
  return { ...analysis, rows: recordsOf(analysis.tables.predictions) };
};

describe("survival", async () => {
  const data = await simulateRegression({ n: 600, p: 3, coefficients: [0.8], family: "cox" });
  const status = Array.from(data.status ?? []);
  // Times in the second centre run four times as long, so its hazard is a quarter of the first's.
  const centre = status.map((_, i) => (i % 2 ? "south" : "north"));
  const columns = {
    time: data.y.map((time, i) => time * (i % 2 ? 4 : 1)),
    status: status.map((event, i) => (event ? "dead" : i % 3 ? "alive" : "moved")),
    centre,
    ...predictorsOf(data.x),
  };
  const table = await tableOf(columns);
  const options = { table, y: "time", status: "status", strata: "centre", ...quick };
  const analysis = await analyseRegression({ ...options, event: "dead", keepDraws: true });

  test("gives hazard ratios, with no intercept, residual or coefficient for the status and strata", () => {
    const rows = byName(analysis.tables.coefficients);
    expect(Object.keys(rows)).toEqual(["x1", "x2", "x3", "(Slab scale)"]);
    recovers(rows.x1, 0.8);
    expect(rows.x1.hazard_ratio).toBeCloseTo(Math.exp(rows.x1.median), 10);
    expect(Array.from(analysis.request.status ?? [])).toEqual(status);
    expect(analysis.summary[0]).toContain(`600 rows with ${status.filter(Boolean).length} events`);
    expect(Object.keys(recordsOf(analysis.tables.rows)[0])).not.toContain("residual");
    expect(
      Object.keys(recordsOf(analysis.tables.draws)[0])
        .slice(3)
        .filter((name) => name !== "slab"),
    ).toEqual(["tau", "b_x1", "b_x2", "b_x3"]);
  });

  test("a status of three values needs the event", () =>
    expect(analyseRegression(options)).rejects.toThrow(/"alive", "dead", "moved".*set event to dead/));

  test("survival follows each stratum's own hazard, and an unseen stratum costs only its row", async () => {
    const [centre, zeros] = [
      ["north", "south", "west"],
      [0, 0, 0],
    ];
    const { rows } = await predicted(analysis.model, { centre, x1: zeros, x2: zeros, x3: zeros }, [0.5, 1]);
    near(rows[0]["survival_0.5"], Math.exp(-0.5), 0.09);
    near(rows[1].survival_1, Math.exp(-0.25), 0.09);
    expect(rows[2]).toMatchObject({ survival_1: Number.NaN, status: 'centre has the unseen stratum "west"' });
  });
});

describe("counts", async () => {
  const years = Array.from({ length: 400 }, (_, i) => 1 + (i % 7));
  const design = { n: 400, p: 2, coefficients: [0.5], intercept: -0.5, offset: years.map(Math.log) };

  test("an exposure gives rates, in the fit and in predictions", async () => {
    const { x, y } = await simulateRegression({ ...design, family: "poisson" });
    const table = await tableOf({ claims: y, years, ...predictorsOf(x) });
    const { tables, model, fit, fitted } = await analyseRegression({
      table,
      y: "claims",
      exposure: "years",
      ...quick,
    });
    const rows = byName(tables.coefficients);
    expect(fit.settings.family).toBe("negative-binomial");
    expect(byName(tables.coefficients)["(Dispersion)"]).toMatchObject({
      status: expect.stringContaining("look Poisson"),
      upper: Number.NaN,
    });
    recovers(rows["(Intercept)"], -0.5);
    recovers(rows.x1, 0.5);
    const total = (values: Float64Array) => values.reduce((sum, value) => sum + value);
    near(total(fitted) / total(y), 1, 0.02);

    const [exposed, never] = (await predicted(model, { years: [10, 0], x1: [1, 1], x2: [0, 0] })).rows;
    near(exposed.mean, 10, 1);
    expect(exposed.rate).toBeCloseTo(exposed.mean / 10, 10);
    expect(never.status).toBe("years is not above 0");
    const bare = await tableOf({ x1: [1], x2: [0] });
    await expect(predictTable({ model, table: bare })).rejects.toThrow(
      /exposure "years".*add no-offset to asIs/,
    );
    const perUnit = await predictTable({ model, table: bare, asIs: ["no-offset"] });
    expect(recordsOf(perUnit.tables.predictions)[0].mean).toBeCloseTo(exposed.rate, 8);
  });

  test("the dispersion has a row, and a model with an offset needs its column", async () => {
    const { x, y } = await simulateRegression({ ...design, family: "negative-binomial", dispersion: 2 });
    const table = await tableOf({ y, size: design.offset, ...predictorsOf(x) });
    const { tables, model } = await analyseRegression({
      table,
      y: "y",
      family: "negative-binomial",
      offset: "size",
      ...quick,
    });
    recovers(byName(tables.coefficients)["(Dispersion)"], 2);
    await expect(predicted(model, { x1: [1], x2: [0] })).rejects.toThrow(
      /offset "size", which the table lacks/,
    );
  });

  test("successes out of trials give the log odds, and residuals as shares", async () => {
    const { x, y } = await simulateRegression({
      n: 100,
      p: 2,
      coefficients: [1],
      family: "logistic",
      trials: 8,
    });
    const table = await tableOf({ y, n: y.map(() => 8), ...predictorsOf(x) });
    const { tables } = await analyseRegression({ table, y: "y", trials: "n", ...quick });
    recovers(byName(tables.coefficients).x1, 1);
    const [first] = recordsOf(tables.rows);
    expect(first.residual).toBeCloseTo(y[0] / 8 - first.fitted, 10);
  });
});

describe("classes", () => {
  const grades = ["low", "medium", "high"];
  const simulated = async (family: "ordinal" | "multinomial") => {
    const { x, y } = await simulateRegression({ n: 400, p: 2, coefficients: [1.5], family });
    return tableOf({ grade: Array.from(y, (k) => grades[k]), ...predictorsOf(x) });
  };

  test("grades follow the order that is given, and never the alphabet", async () => {
    const options = { table: await simulated("ordinal"), y: "grade", ...quick };
    const unknown = await tableOf({ grade: Array.from("bacabcabc"), x: [1, 2, 3, 5, 8, 2, 4, 1, 9] });
    await expect(analyseRegression({ ...options, table: unknown, family: "ordinal" })).rejects.toThrow(
      /List them in levels/,
    );
    await expect(analyseRegression({ ...options, levels: ["low", "high"] })).rejects.toThrow(
      /lacks "medium"/,
    );
    await expect(analyseRegression({ ...options, levels: [...grades, "top"] })).rejects.toThrow(/has "top"/);
    const { tables, model } = await analyseRegression({ ...options, levels: grades });
    const rows = byName(tables.coefficients);
    expect(Object.keys(rows)).toEqual([
      "(Cutpoint low|medium)",
      "(Cutpoint medium|high)",
      "x1",
      "x2",
      "(Slab scale)",
    ]);
    recovers(rows["(Cutpoint low|medium)"], -Math.log(2));
    recovers(rows.x1, 1.5);
    const [low, high] = (await predicted(model, { x1: [-2, 2], x2: [0, 0] })).rows;
    expect([low.predicted, high.predicted]).toEqual(["low", "high"]);
    near(high.probability_high, 1 / (1 + Math.exp(Math.log(2) - 3)), 0.06);
  });

  test("unordered classes each get their coefficients, and labels on held-out rows", async () => {
    const table = await simulated("multinomial");
    const fitted = await analyseRegression({
      table,
      y: "grade",
      family: "multinomial",
      sensitivity: true,
      ...quick,
    });
    const { tables, accuracy } = await addAccuracy({ analysis: fitted, folds: 2 });
    const x1 = recordsOf(tables.coefficients).filter(({ name }) => name === "x1");
    expect(x1.map((row) => row.class)).toEqual(["high", "low", "medium"]);
    near(x1[2].mean - x1[1].mean, 1.5, 0.6);
    expect(fitted.summary[0]).toContain("of 2 predictors");
    const right = recordsOf(tables.rows).filter(({ grade, held_out }) => grade === held_out).length;
    expect(accuracy.methods[0].scores).toMatchObject({ accuracy: { estimate: expect.closeTo(right / 400) } });
    expect(recordsOf(tables.sensitivity)[4]).toMatchObject({
      name: "x1",
      class: "medium",
      mean_given: x1[2].mean,
      clarity_given: x1[2].clarity,
    });
  });
});

describe("clusters", async () => {
  const data = await simulateRegression({ n: 400, p: 2, coefficients: [1], clusters: 20, clusterSd: 2 });
  const school = data.cluster ?? [];
  const schools = [...new Set(school)];
  const half = school.map((label) => (schools.indexOf(label) % 2 ? "west" : "east"));
  const table = await tableOf({ y: data.y, school, half, ...predictorsOf(data.x) });
  const analysis = await analyseRegression({ table, y: "y", cluster: "school", fold: "half", ...quick });

  test("a known cluster is predicted with its intercept, and a new one with a wider interval", async () => {
    recovers(byName(analysis.tables.coefficients)["(Cluster sd)"], 2);
    const [own] = recordsOf(analysis.tables.clusters);
    const [known, unseen] = (
      await predicted(analysis.model, { school: [own.cluster, "new"], x1: [0, 0], x2: [0, 0] })
    ).rows;
    near(known.mean - unseen.mean, own.mean, 0.01);
    expect([known.status, unseen.status]).toEqual(["ok", "new cluster"]);
    expect(unseen.upper - unseen.lower).toBeGreaterThan(4 * (known.upper - known.lower));
  });

  test("a column of labels gives the folds", async () => {
    const { accuracy } = await addAccuracy({ analysis });
    expect(Array.from(accuracy.fold)).toEqual(half.map((label) => Number(label === "west")));
  });
});

test("a weight of 2 is a repeated row", async () => {
  const { x, y } = await simulateRegression({ n: 60, p: 1, coefficients: [1] });
  const [x1, w] = [Array.from(x.values), Array.from(y, (_, i) => (i < 30 ? 2 : 1))];
  const fit = async (columns: Columns, weights?: string) =>
    byName((await analyseRegression({ table: await tableOf(columns), y: "y", weights })).tables.coefficients)
      .x1;
  const weighted = await fit({ y, x1, w }, "w");
  const repeated = await fit({ y: [...y, ...y.slice(0, 30)], x1: [...x1, ...x1.slice(0, 30)] });
  near(weighted.mean, repeated.mean, 4 * Math.hypot(weighted.mcse, repeated.mcse));
  near(weighted.sd / repeated.sd, 1, 0.1);
});

describe("refusals", () => {
  // The first row has no outcome, so the fourth, which is the file's fifth, is the design's third.
  const sound = {
    y: ["", 1, 2, 3, 0, 4],
    x: [1, 2, 3, 4, 5, 7],
    other: [5, 5, 5, 5, 5, 5],
    dead: [1, 0, 1, 1, 0, 1],
  };

  test.each([
    ["y", -1, { family: "poisson" }],
    ["y", 1.5, { family: "negative-binomial" }],
    ["y", -2, { status: "dead" }],
    ["y", 6, { trials: "other" }],
    ["other", -1, { weights: "other" }],
    ["other", 0, { exposure: "other" }],
  ] as const)("%s of %d with %j names the file's row and column", async (name, value, options) => {
    const table = await tableOf({ ...sound, [name]: sound[name].with(3, value) });
    await expect(analyseRegression({ table, y: "y", ...options })).rejects.toMatchObject({
      code: "invalid-data",
      message: expect.stringMatching(`^"${name}" in row 5 of the file must be .*; received ${value}\\.$`),
    });
  });

  test.each([
    [{ family: "gaussian", exposure: "other" }, /exposure applies only if the family is poisson or/],
    [{ family: "poisson", status: "dead" }, /status applies only if the family is cox/],
    [{ family: "cox", y: "dead" }, /needs status/],
    [{ weights: "y" }, /weights must be another column/],
  ] as const)("%j is refused", async (options, message) => {
    await expect(analyseRegression({ table: await tableOf(sound), y: "y", ...options })).rejects.toThrow(
      message,
    );
  });
});

test("over ten seeds no effect is clear in one and unclear in another", async () => {
  // Effects that rise from nothing to plain put some intervals' ends near 0.
  const coefficients = Array.from({ length: 20 }, (_, j) => 0.1 + 0.015 * j);
  const { x, y } = await simulateRegression({ n: 120, p: 20, coefficients });
  const table = await tableOf({ y, ...predictorsOf(x) });
  const seen = coefficients.map(() => new Set<string>());
  for (let seed = 1; seed <= 10; seed++) {
    const { tables, summary, borderline } = await analyseRegression({ table, y: "y", seed });
    const rows = recordsOf(tables.coefficients).slice(1);
    expect(summary[0]).toMatch(
      new RegExp(`, ${rows.filter(({ clarity }) => clarity === "clear").length} of 20`),
    );
    for (const [j, { name, clarity }] of rows.entries()) {
      seen[j].add(clarity);
      expect(borderline.includes(name)).toBe(clarity === "borderline");
    }
  }
  expect(new Set(seen.flatMap((own) => [...own]))).toEqual(new Set(["clear", "borderline", "unclear"]));
  expect(seen.filter((own) => own.has("clear") && own.has("unclear"))).toEqual([]);
});
