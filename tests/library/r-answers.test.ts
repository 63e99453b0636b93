// With nothing shrunk, the richer models agree with R. tests/fixtures/r-answers/make.R made the data and the answers.
import { readFileSync } from "node:fs";
import { addAccuracy, addShortList, analyseRegression, predictTable, readTable } from "farrier";
import { describe, expect, test } from "vitest";
import { byName, recordsOf, tableOf } from "./support/tables.js";

const textOf = (name) => readFileSync(new URL(`../fixtures/r-answers/${name}.csv`, import.meta.url), "utf8");
const fixture = (name) => readTable({ source: textOf(name) });
const rowsOf = async (name) =>
  recordsOf(
    (await fixture(name)).columns.map((one) => ({
      name: one.name,
      values: one.type === "text" ? one.cells : one.values,
    })),
  );
const saved = (model) => JSON.stringify(model);

async function expectAnswers(analysis, name) {
  const rows = byName(analysis.tables.coefficients);
  expect(analysis.fit.converged).toBe(true);
  for (const { name: term, estimate, se } of await rowsOf(name)) {
    if (Number.isNaN(se)) {
      expect(Math.abs(rows[term].median - estimate), term).toBeLessThan(
        0.2 * (term.includes("Correlation") ? 1 : estimate),
      );
    } else {
      expect(Math.abs(rows[term].mean - estimate), term).toBeLessThan(se / 4);
      expect(Math.abs(rows[term].sd / se - 1), term).toBeLessThan(0.2);
    }
  }
}

describe("spells", () => {
  const options = { y: "stop", status: "event", id: "id", unpenalized: ["age", "operated"] };

  test("a start is found by its name, and gives the hazards of coxph", async () => {
    const analysis = await analyseRegression({ ...options, table: await fixture("spells") });
    expect(analysis.roles.start).toBe("start");
    await expectAnswers(analysis, "spells-coxph");
  });

  test("folds keep a patient's rows together", async () => {
    const analysis = await analyseRegression({
      ...options,
      unpenalized: [],
      table: await fixture("spells"),
      targetEss: 50,
    });
    const { accuracy } = await addAccuracy({ analysis, folds: 3 });
    const pairs = (await rowsOf("spells")).map(({ id }, i) => `${id} ${accuracy.fold[i]}`);
    expect(new Set(pairs).size).toBe(200);
    expect((await addShortList({ analysis, folds: 3 })).selection.selected).toEqual(["age"]);
  });

  test.each([
    ["901,5,5,1,0,0", /before/],
    ["901,1,5,0,0,0\n901,4,6,1,0,1", /another spell/],
  ])("the spells %j are refused, with the row", async (rows, rule) => {
    const table = await readTable({ source: textOf("spells") + rows });
    const { message } = await analyseRegression({ ...options, start: "start", table }).catch(
      (error) => error,
    );
    expect(message).toMatch(rule);
    expect(message).toContain("901");
  });
});

test("under competing events, incidence and survival are those of survfit, within their intervals", async () => {
  const options = { y: "time", status: "status", event: "relapse", unpenalized: ["age"], effectOf: "age" };
  const analysis = await analyseRegression({ ...options, table: await fixture("causes") });
  expect(analysis.coding.competing).toEqual(["death"]);
  expect(recordsOf(analysis.tables.causes)).toMatchObject([{ cause: "death", mean: expect.closeTo(0.8, 0) }]);
  for (const { age, time, ...wanted } of await rowsOf("causes-survfit")) {
    const table = await tableOf({ age: [age] });
    const [row] = recordsOf(
      (await predictTable({ model: saved(analysis.model), table, times: [time] })).tables.predictions,
    );
    for (const [name, value] of Object.entries(wanted)) {
      expect(Math.abs(row[`${name}_${time}`] - value)).toBeLessThan(0.015);
      expect(row[`${name}_${time}_lower`]).toBeLessThan(value);
      expect(row[`${name}_${time}_upper`]).toBeGreaterThan(value);
    }
  }
  expect(recordsOf(analysis.tables.effects)[0].upper).toBeLessThan(0);
});

test("random slopes are those of lmer, and a saved model predicts each subject's own line", async () => {
  const table = await fixture("slopes");
  const analysis = await analyseRegression({
    table,
    y: "y",
    cluster: "subject",
    slopes: ["day:subject"],
    unpenalized: ["day"],
  });
  await expectAnswers(analysis, "slopes-lmer");
  const means = async (rows) =>
    recordsOf((await predictTable({ model: saved(analysis.model), table: rows })).tables.predictions);
  const known = await means(table);
  for (const [i, fitted] of analysis.fitted.entries()) expect(known[i].mean).toBeCloseTo(fitted, 6);
  expect(
    Math.hypot(...recordsOf(analysis.tables.rows).map(({ residual }) => residual)) / Math.sqrt(280),
  ).toBeLessThan(4);
  const [early, late] = await means(await tableOf({ day: [0, 6], subject: ["new", "new"] }));
  expect(late.upper - late.lower).toBeGreaterThan(1.5 * (early.upper - early.lower));
});

test("nested groupings are those of glmer, and go through folds and a short list", async () => {
  const options = {
    table: await fixture("nested"),
    y: "count",
    family: "poisson",
    cluster: ["site", "nest"],
  };
  await expectAnswers(await analyseRegression({ ...options, unpenalized: ["dose"] }), "nested-glmer");
  const analysis = await analyseRegression({ ...options, targetEss: 50, chains: 2 });
  const { accuracy } = await addAccuracy({ analysis, folds: 2 });
  expect(new Set(Array.from(accuracy.fold, (fold, i) => `${Math.floor(i / 12)} ${fold}`)).size).toBe(30);
  expect((await addShortList({ analysis, folds: 2 })).selection.path.name).toEqual(["dose"]);
});

test("a model in format 3, with a curve, a slope and a competing event, predicts as it did when it was saved", async () => {
  const model = readFileSync(new URL("../fixtures/models/competing-v3.json", import.meta.url), "utf8");
  const table = await tableOf({ age: [0.5], dose: [2], site: ["a"] });
  const [row] = recordsOf((await predictTable({ model, table, times: [9] })).tables.predictions);
  expect([row.mean, row.survival_9, row.incidence_9]).toEqual(
    [1.254164509, 0.811765994, 0.086809792].map((value) => expect.closeTo(value, 8)),
  );
});
