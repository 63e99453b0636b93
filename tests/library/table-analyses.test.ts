import { readFileSync } from "node:fs";
import {
  addAccuracy,
  analyseCovariance,
  analyseCurve,
  analyseMeans,
  analyseRegression,
  crossValidate,
  joinTables,
  predictTable,
  readTable,
  writeCsv,
} from "farrier";
import { describe, expect, test } from "vitest";

const text = (name) => readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url), "utf8");
const fixture = (name, format) => readTable({ source: text(name), ...format });
const records = (columns) =>
  Array.from(columns[0].values, (_, i) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[i]])),
  );
const byName = (columns) => Object.fromEntries(records(columns).map((row) => [row[columns[0].name], row]));
const messages = ({ warnings }) => warnings.map(({ message }) => message).join("\n");
const near = (value, target, tolerance) => expect(Math.abs(value - target)).toBeLessThan(tolerance);

/** A fixture with some cells replaced: [row from 1, column from 0, text]. */
function edited(name, ...changes) {
  const rows = text(name)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  for (const [row, column, cell] of changes) rows[row][column] = cell;
  return readTable({ source: rows.map((row) => row.join(",")).join("\n") });
}

describe("estimates with standard errors", () => {
  const shrunk = async (table) =>
    (await analyseMeans({ table: await table, y: "Estimate", se: "se", id: "id", compare: [] })).tables
      .estimates;

  test("every row gets a result, under its ID as typed", async () => {
    const rows = records(await shrunk(fixture("effects-clean.csv")));
    expect(rows.slice(0, 3).map(({ id }) => id)).toEqual(["007", "8hr-1", "1e5"]);
    expect(rows.filter(({ mean, status }) => Number.isFinite(mean) && status === "ok")).toHaveLength(30);
    expect(rows.slice(2, 5).map(({ signal }) => signal)).toEqual(["yes", "yes", "yes"]);
  });

  test("semicolons and decimal commas give the same file", async () => {
    expect(writeCsv(await shrunk(fixture("effects-semicolon.csv")))).toBe(
      writeCsv(await shrunk(fixture("effects-clean.csv"))),
    );
  });

  test("bad rows keep their place, name their fault and stay out of the fit", async () => {
    const rows = records(await shrunk(fixture("effects.csv")));
    expect(rows.slice(0, 30)).toEqual(records(await shrunk(fixture("effects-clean.csv"))));
    expect(rows.slice(30).map(({ status }) => status)).toEqual([
      "se is zero",
      "se is negative",
      "se is infinite",
      "se is missing",
      "estimate is missing",
    ]);
  });

  test("a row of totals is set aside", async () => {
    const rows = records(await shrunk(readTable({ source: `${text("effects-clean.csv")}Total,15.9,23.4` })));
    expect(rows.at(-1)).toMatchObject({ mean: Number.NaN, status: "a summary row" });
  });

  test("an input named as a result gives way to it", async () => {
    const table = await readTable({ source: "mean\n0.1\n-0.4\n8" });
    const [row] = records((await analyseMeans({ table, y: "mean", se: 1, compare: [] })).tables.estimates);
    expect(row["mean (input)"]).toBe("0.1");
    expect(row.mean).toBeLessThan(0.1);
  });

  test("a wrong column, a column of text and a misspelt option are each named", async () => {
    const table = await fixture("train.csv");
    await expect(analyseMeans({ table, y: "effect" })).rejects.toThrow(/"effect".*"dose"/);
    await expect(analyseMeans({ table, y: "site" })).rejects.toThrow(/"site" holds text, such as "a"/);
    await expect(analyseMeans({ table, y: "y", priro: "normal" })).rejects.toMatchObject({
      code: "unknown-option",
    });
  });
});

describe("joining", () => {
  test("samples join by ID as typed, and the unmatched are listed", async () => {
    const table = joinTables({
      table: await fixture("expression.tsv", { transpose: true }),
      other: await fixture("clinical.csv"),
    });
    expect(table).toMatchObject({ matched: 29, unmatched: { table: ["s30"], other: ["7"] } });
    const { tables } = await analyseRegression({ table, y: "outcome", id: table.id, unpenalized: ["age"] });
    near(byName(tables.coefficients).gene3.mean, 2, 0.3);
    const rows = byName(tables.rows);
    expect([rows["007"].status, rows.s30.status, rows[7].status]).toEqual([
      "ok",
      "only in the first file",
      "only in the second file",
    ]);
  });

  test("a repeated ID, or none in common, is refused", async () => {
    const [table, twice, foreign] = await Promise.all(
      ["id,x\na,1\nb,2", "id,y\na,1\na,2", "id,y\nc,1"].map((source) => readTable({ source })),
    );
    expect(() => joinTables({ table, other: twice })).toThrow(/"a" is repeated/);
    expect(() => joinTables({ table, other: foreign })).toThrow(/share no ID/);
  });
});

describe("regression", () => {
  test("a constant column and a duplicated pair are named, and the pair gets its joint effect", async () => {
    const analysis = await analyseRegression({ table: await fixture("dependent-columns.csv"), y: "y" });
    expect(messages(analysis)).toMatch(/"constant"/);
    expect(messages(analysis)).toMatch(/"a".*"a_copy"/);
    expect(byName(analysis.tables.coefficients).constant.status).toBe("constant");
    const [pair] = records(analysis.tables.groups);
    expect(pair.members).toBe("a + a_copy");
    near(pair.mean, 3, 0.4);
  });

  test("separated classes give a finite effect on the event, and a warning", async () => {
    const table = await fixture("separated.csv");
    const analysis = await analyseRegression({ table, y: "y" });
    const { mean } = byName(analysis.tables.coefficients).x;
    expect(mean).toBeGreaterThan(0);
    expect(mean).toBeLessThan(10);
    expect(analysis.summary[0]).toContain("y being yes");
    expect(messages(analysis)).toMatch(/separat/);
    expect(
      byName((await analyseRegression({ table, y: "y", event: "No" })).tables.coefficients).x.mean,
    ).toBeLessThan(0);
  });

  test("a column of names is left out with a status, and a category shows its reference", async () => {
    const source = text("train.csv")
      .trim()
      .split("\n")
      .map((line, i) => `p${i},${line}`)
      .join("\n");
    const rows = byName(
      (await analyseRegression({ table: await readTable({ source }), y: "y" })).tables.coefficients,
    );
    expect(rows.p0.status).toMatch(/^left out: too many/);
    expect(rows["site=a"].status).toBe("reference level");
    near(rows["site=c"].mean, 5, 0.5);
  });

  test("the other priors expect a third and three times as many signals, short of all the columns", async () => {
    const analysis = await analyseRegression({
      table: await fixture("train.csv"),
      y: "y",
      expectedSignals: 1.5,
      sensitivity: true,
    });
    expect(analysis.fit.sensitivity.alternatives.slice(0, 2).map(({ value }) => value)).toEqual([0.5, 2.75]);
  });
});

describe("missing predictors", () => {
  const withRule = async (missing) =>
    analyseRegression({ table: await edited("train.csv", [2, 3, "NA"], [5, 3, "high"]), y: "y", missing });

  test("are imputed unless a rule is given", async () => {
    const { tables, answers, warnings } = await withRule();
    expect(byName(tables.coefficients).noise.status).toBe("2 values filled");
    expect(answers.reading[0].message).toContain("imputed 12 times");
    expect(warnings).toEqual([]);
  });

  test("can cost their rows", async () => {
    const statuses = records((await withRule("drop-rows")).tables.rows).map(({ status }) => status);
    expect(statuses.slice(0, 5)).toEqual([
      "ok",
      "noise is missing",
      "ok",
      "ok",
      'noise is not a number: "high"',
    ]);
  });

  test("can cost their columns", async () => {
    expect(byName((await withRule("drop-columns")).tables.coefficients).noise.status).toBe(
      "left out: missing values",
    );
  });

  test("can be filled with the training median, which the model keeps", async () => {
    const { model, design } = await withRule("median");
    const known = design.x.values
      .slice(3 * design.x.rows)
      .filter(Number.isFinite)
      .sort();
    const median = (known[known.length >> 1] + known[(known.length - 1) >> 1]) / 2;
    const table = await readTable({ source: `dose,site,noise\n1,a,\n1,a,${median}` });
    const [gap, given] = records((await predictTable({ model, table })).tables.predictions);
    expect(gap).toMatchObject({ mean: given.mean, status: "1 value filled" });
  });

  test("reach cross-validation unfilled, so that each fold finds its own medians", async () => {
    const analysis = await withRule("median");
    const { accuracy, tables } = await addAccuracy({ analysis, folds: 3 });
    const { y, names, categories } = analysis.request;
    expect(analysis.design.x.values.filter(Number.isNaN)).toHaveLength(2);
    const direct = await crossValidate({
      x: analysis.design.x,
      y,
      names,
      categories,
      missing: "median",
      folds: 3,
    });
    expect(accuracy.methods).toEqual(direct.methods);
    expect(records(tables.accuracy).map(({ method }) => method)).toEqual([
      "horseshoe",
      "lasso",
      "no predictors",
    ]);
  });
});

describe("prediction", () => {
  const saved = async () =>
    JSON.stringify((await analyseRegression({ table: await fixture("train.csv"), y: "y" })).model);

  test("columns match by name and levels by label, and an unseen level is flagged", async () => {
    const { tables } = await predictTable({ model: await saved(), table: await fixture("predict.csv") });
    const { r1, r2, r3 } = byName(tables.predictions);
    near(r1.mean, 17, 0.4);
    near(r2.mean, 10, 0.4);
    expect(r3).toMatchObject({ mean: Number.NaN, status: 'site has the unseen level "zz"' });
  });

  test("an absent column is named", async () => {
    const table = await readTable({ source: "DOSE,site\n1,a" });
    await expect(predictTable({ model: await saved(), table })).rejects.toThrow(/lacks 1 column.*"noise"/);
  });

  test("a model cut short is refused", async () => {
    const request = { model: (await saved()).slice(0, 200), table: await fixture("predict.csv") };
    await expect(predictTable(request)).rejects.toMatchObject({ code: "invalid-model" });
  });
});

test("a curve follows its data, and its saved model gives the same values", async () => {
  const rows = Array.from({ length: 60 }, (_, i) => `${i / 10},${Math.sin(i / 10) + (i % 2 ? 0.1 : -0.1)}`);
  const table = await readTable({ source: `t,height\n${rows.join("\n")}\n3,NA` });
  const { tables, model } = await analyseCurve({ table, x: "t", y: "height" });
  for (const { t, mean } of records(tables.curve)) near(mean, Math.sin(t), 0.15);
  expect(records(tables.rows).at(-1).status).toBe("height is missing");
  near(
    records((await predictTable({ model, table })).tables.predictions)[7].mean,
    records(tables.rows)[7].mean,
    1e-9,
  );
});

test("a covariance finds the related pair, and fills a gap from it", async () => {
  const table = await edited("dependent-columns.csv", [5, 0, ""]);
  const { tables } = await analyseCovariance({ table, exclude: ["a_copy"] });
  expect(records(tables.edges)[0]).toMatchObject({ from: "y", to: "a" });
  expect(byName(tables.columns).constant.status).toBe("left out: constant");
  const [cell] = records(tables.filledCells);
  expect(cell).toMatchObject({ row: 5, column: "y" });
  near(cell.mean, 3.778, 3 * cell.se);
  expect(records(tables.filled)[4]).toMatchObject({ y: cell.mean, status: "1 value filled" });
});
