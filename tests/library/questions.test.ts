// If it is clear what a table means, an analysis does that and says so. If it is not, it asks before it fits.
import { analyseMeans, analyseRegression, guessColumns, predictTable, readTable } from "farrier";
import { describe, expect, test } from "vitest";
import { needlessQuestions, nullGenes } from "../bench/defaults/others.js";
import { times } from "../bench/defaults/trials.js";
import { byName, type Columns, csvOf, recordsOf, tableOf } from "./support/tables.js";

const rows = 60;
const wave = (frequency: number) => times(rows, (i) => Math.sin(frequency * i * i + 1));
const cycle = <Item>(...items: Item[]): Item[] => times(rows, (i) => items[i % items.length]);
const [x, noise] = [wave(2), wave(1)];
const time = wave(3).map(Math.exp);

const fit = async (columns: Columns, options = {}) =>
  analyseRegression({
    table: await tableOf({ x, ...columns }),
    y: Object.keys(columns)[0],
    chains: 1,
    maxIterations: 20,
    ...options,
  });
const offers = (option: string, value: unknown) => ({
  code: "ambiguous-data",
  choices: expect.arrayContaining([expect.objectContaining({ option, value })]),
});

describe("the event", () => {
  test.each([
    ["case", "control"],
    ["disease", "healthy"],
    ["died", "survived"],
    ["relapse", "relapse-free"],
    ["diabetic", "non-diabetic"],
    ["yes", "no"],
    ["treated", "control"],
    ["male", "female"],
  ])("of two classes is %s beside %s", async (event, other) => {
    expect((await fit({ y: cycle(event, other) })).coding?.event).toBe(event);
  });

  test.each([
    ["status", "Progressed", "Progression free"],
    ["os_status", "1:DECEASED", "0:LIVING"],
    ["status", "Dead of disease", "Alive with disease"],
    ["status", "broken", "censored"],
    ["event", "Recovered", "Not recovered"],
    ["died", "1", "0"],
    ["censored", "0", "1"],
    ["CNSR", "0", "1"],
  ])("of a time beside %s is %s, not %s, with no option", async (name, event, other) => {
    const analysis = await fit({ time, [name]: cycle(event, other, event) });
    expect([analysis.fit.settings.family, analysis.coding?.event]).toEqual(["cox", event]);
    expect(analysis.summary.join()).toContain(`"${name}" as its status`);
  });

  test.each([
    ["status", "tot", "lebend"],
    ["status", "Died", "Discharged"],
    ["status", "2", "1"],
    ["cens", "1", "0"],
  ])("is asked for when %s holds %s and %s", async (name, event, other) => {
    const columns = { time, [name]: cycle(event, other) };
    await expect(fit(columns, { status: name })).rejects.toMatchObject(offers("event", event));
    await expect(fit(columns)).rejects.toMatchObject(offers("family", "gaussian"));
    expect((await fit(columns, { event })).coding?.event).toBe(event);
  });
});

test.each([
  ["negative-binomial", { visits: cycle(0, 1, 0, 3, 12, 2, 5, 8, 4) }],
  ["ordinal", { y: cycle(1, 2, 3, 4) }],
  ["ordinal", { y: cycle("mild", "severe", "moderate") }],
  ["multinomial", { y: cycle("oak", "ash", "elm") }],
  ["gaussian", { y: times(rows, (i) => 40 + ((i * i) % 31)) }],
])("the family is %s when the page would propose it", async (family, columns) => {
  const { regression } = await guessColumns({ table: await tableOf(columns), y: Object.keys(columns)[0] });
  expect([(await fit(columns)).fit.settings.family, regression.outcome?.family]).toEqual([family, family]);
});

describe("labels", () => {
  test("that spell one number are one cluster, in prediction too, but 007 is another", async () => {
    const { model } = await fit({ y: noise, g: cycle("7", "7.0", "7e0", "007", "8") }, { cluster: "g" });
    expect(model.clusters?.names).toEqual(["7", "007", "8"]);
    const { tables } = await predictTable({
      model,
      table: await tableOf({ x: [0, 0, 0], g: ["7.00", "7", "07"] }),
    });
    expect(recordsOf(tables.predictions).map(({ status }) => status)).toEqual(["ok", "ok", "new cluster"]);
  });

  test("are missing if they are ? or a dot", async () => {
    const { model, summary } = await fit({ y: noise, sex: cycle("f", "m", "?", "m", "f", ".", "f") });
    expect(model.names).toEqual(["x", "sex=m"]);
    expect(summary.join()).toContain('in "sex" was read as missing');
  });

  test("may be NA among regions, but not among genotypes", async () => {
    const columns = { y: noise, sales_area: cycle("EU", "NA", "APAC") };
    await expect(fit(columns)).rejects.toMatchObject(offers("missingValues", ["N/A"]));
    expect((await fit(columns, { asIs: ["na-label"] })).model.names).toHaveLength(2);
    const table = await readTable({ source: csvOf(columns), missingValues: ["N/A"] });
    expect((await analyseRegression({ table, y: "y" })).model.names).toContain("sales_area=NA");
    expect((await fit({ y: noise, call: cycle("AA", "NA", "AG") })).model.names).toHaveLength(2);
  });
});

describe("a limit among numbers", () => {
  test.each([0.3, 1.5])(
    "is asked about whether few or most are below %d, and is kept for new rows",
    async (limit) => {
      const level = time.map((value) => value / 1.5);
      const y = level.map((value, i) => 3 * (value < limit ? limit / 2 : value) + noise[i] / 100);
      const columns = { y, crp: level.map((value) => (value < limit ? `<${limit}` : value)) };
      await expect(fit(columns)).rejects.toMatchObject(offers("bounds", "half"));
      const { model, tables } = await fit(columns, { bounds: "half" });
      expect(byName(tables.coefficients).crp.mean).toBeCloseTo(3, 1);
      const predicted = await predictTable({ model, table: await tableOf({ x: [0], crp: [`<${limit}`] }) });
      expect(recordsOf(predicted.tables.predictions)[0].mean).toBeCloseTo(1.5 * limit, 1);
    },
  );

  test("is the top grade of an ordinal outcome, and a label among ranges", async () => {
    const { model } = await fit(
      { y: cycle("0", "10+", "2", "9"), age: cycle("<30", "30-40", ">40") },
      { family: "ordinal" },
    );
    expect(model.encoding?.outcome?.levels).toEqual(["0", "2", "9", "10+"]);
    expect(model.names).toHaveLength(3);
  });
});

describe("test statistics", () => {
  const { effect, se, t, p } = nullGenes(1, 2000);
  const shrunk = async (columns: Columns, options) =>
    analyseMeans({ table: await tableOf(columns), y: "effect", ...options });

  test("that are t get their degrees of freedom from an option, a column or the p-values, and are asked about otherwise", async () => {
    const fromP = await shrunk({ effect, p }, { p: "p" });
    expect([fromP.fit.signals, fromP.comparison?.anyEffects]).toEqual([[], false]);
    for (const [columns, options] of [
      [
        { effect, t },
        { statistic: "t", df: 4 },
      ],
      [{ effect, se, df: times(2000, () => 4) }, { se: "se" }],
      [{ effect, t, p }, { statistic: "t" }],
      [{ effect, se, p }, { se: "se" }],
    ] as const) {
      const { fit } = await shrunk(columns, options);
      expect(Math.max(...fit.mean.map((one, i) => Math.abs(one - fromP.fit.mean[i])))).toBeLessThan(1e-3);
    }
    await expect(shrunk({ effect, t }, { statistic: "t" })).rejects.toMatchObject(
      offers("df", Number.POSITIVE_INFINITY),
    );
  });

  test.each(["z.ratio", "wald_z", "Z_STAT"])("named %s have an error of 1", async (name) => {
    expect((await shrunk({ [name]: effect, se }, { y: name })).fit.settings.se).toBe(1);
    expect((await guessColumns({ table: await tableOf({ se, [name]: effect }) })).means).toMatchObject({
      y: name,
      commonSe: 1,
    });
  });

  test("a difference is guessed before a count of visitors", async () => {
    const table = await tableOf({ visitors: cycle(1000, 1200, 900), diff: x, std_error: time });
    expect((await guessColumns({ table })).means).toMatchObject({ y: "diff", se: "std_error" });
  });
});

describe("before any sampling", () => {
  const onProgress = ({ stage }) => expect(stage).not.toMatch(/Warming|Sampling/);

  test("a class that is too rare for folds is named", () =>
    expect(fit({ y: cycle("a", "b").with(0, "z") }, { needsFolds: true, onProgress })).rejects.toThrow(
      /"z" in "y" has 1 row/,
    ));

  test("clusters of one row each are refused", () =>
    expect(fit({ y: noise, g: times(rows, (i) => `g${i}`) }, { cluster: "g", onProgress })).rejects.toThrow(
      /Every cluster of "g" has one row/,
    ));

  test("a misspelt doubt is refused", () =>
    expect(fit({ y: noise }, { asIs: ["missing"] })).rejects.toThrow(/one of missing-code/));
});

test.each([
  ["study.sav", "SPSS"],
  ["study.DTA", "Stata"],
  ["study.sas7bdat", "SAS"],
  ["study.rds", "readRDS"],
  ["study.RData", "write.csv"],
])("%s is named for what it is", (name, word) =>
  expect(readTable({ source: new File([Uint8Array.of(0xff, 0)], name) })).rejects.toThrow(word),
);

test("200 clean tables draw at most two questions", async () => {
  expect((await needlessQuestions(200)).length).toBeLessThanOrEqual(2);
});
