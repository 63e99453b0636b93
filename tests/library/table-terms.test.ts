// Reference levels and interactions, and the new rows that a prediction must not take at face value.
import { analyseRegression, predictTable, readTable, simulateRegression } from "farrier";
import { describe, expect, test } from "vitest";
import { byName, codesOf, predictorsOf, recordsOf, tableOf } from "./support/tables.js";

const data = await simulateRegression({ n: 300, p: 2, coefficients: [1], sigma: 0.2 });
const { x1: dose, x2: age } = predictorsOf(data.x);
const arm = Array.from(dose, (_, i) => ["drug", "placebo", "sham"][i % 3]);
const y = data.y.map((value, i) => value + (arm[i] === "drug" ? 3 + 2 * dose[i] : 0));
const options = { table: await tableOf({ y, dose, age, arm }), y: "y", chains: 2, targetEss: 100 };
const predictions = async (model: object, source: string) =>
  predictTable({ model: JSON.stringify(model), table: await readTable({ source }) });

describe("terms", () => {
  test("an interaction is against the chosen reference, and is made again in a prediction", async () => {
    const { tables, model } = await analyseRegression({
      ...options,
      reference: { arm: "Placebo" },
      interactions: ["dose:arm", ["arm", "dose"]],
      unpenalized: ["arm:dose"],
      missing: "median",
    });
    const rows = byName(tables.coefficients);
    expect(Object.keys(rows).slice(3)).toEqual([
      "arm=placebo",
      "arm=drug",
      "arm=sham",
      "dose:arm=drug",
      "dose:arm=sham",
    ]);
    expect(rows["arm=drug"].mean).toBeCloseTo(3, 0);
    expect(rows["dose:arm=drug"]).toMatchObject({ mean: expect.closeTo(2, 0), status: "not shrunk" });
    expect(model.version).toBe(3);
    const source = `arm,age,dose\ndrug,0,1\nsham,0,1\ndrug,0,\ndrug,0,${model.medians?.[0]}`;
    const [drug, sham, gap, median] = recordsOf((await predictions(model, source)).tables.predictions);
    expect([drug.mean, sham.mean]).toEqual([expect.closeTo(6, 0), expect.closeTo(1, 0)]);
    expect(gap.mean).toBe(median.mean);
  });

  test("all pairs are made up to a stated limit", async () => {
    const { model } = await analyseRegression({ ...options, interactions: "all" });
    expect(model.names.slice(4)).toEqual([
      "dose:age",
      "dose:arm=placebo",
      "dose:arm=sham",
      "age:arm=placebo",
      "age:arm=sham",
    ]);
    const wide = await simulateRegression({ n: 10, p: 101 });
    const table = await tableOf({ y: wide.y, ...predictorsOf(wide.x) });
    await expect(analyseRegression({ table, y: "y", interactions: "all" })).rejects.toThrow(
      /5,050 terms.*5,000/,
    );
  });

  test.each([
    [{ reference: { arm: "none" } }, /must be one of "drug", "placebo", "sham"/],
    [{ reference: { dose: "1" } }, /holds numbers/],
    [{ reference: { y: "1" } }, /"y" is not one/],
    [{ interactions: ["dose:weight"] }, /two different columns/],
    [{ interactions: ["dose:age"], exclude: ["age"] }, /"age" is not one/],
  ])("%j is refused", (given, message) =>
    expect(analyseRegression({ ...options, ...given })).rejects.toThrow(message),
  );
});

describe("new rows", async () => {
  const { model } = await analyseRegression({ ...options, missing: "median" });

  test("an empty row is not predicted, and one far outside the training range is flagged", async () => {
    const analysis = await predictions(model, "id,dose,age,arm\na,,,\nb,500,,drug\nc,1,1,sham");
    expect(recordsOf(analysis.tables.predictions)).toMatchObject([
      { mean: Number.NaN, status: "no predictor has a value" },
      { status: "dose is outside the training range; 1 value filled" },
      { status: "ok" },
    ]);
    expect(codesOf(analysis)).toContain("outside-training-range");
  });

  test.each(["high,1,drug", "high,1,drug\nlow,2,sham", "NA,1,drug\nNA,2,sham"])(
    "a column with no usable value is refused: %j",
    (rows) => expect(predictions(model, `dose,age,arm\n${rows}`)).rejects.toThrow(/needs "dose", but no row/),
  );

  test("repeated names are matched in the training order, and refused in another", async () => {
    const lines = Array.from(y, (_, i) => [data.y[i], dose[i], i % 5, age[i]].join());
    const table = await readTable({ source: ["y,G2,G1,G2", ...lines].join("\n") });
    const { model } = await analyseRegression({ ...options, table });
    const { tables } = await predictions(model, "G2,G1,G2\n2,0,0");
    expect(recordsOf(tables.predictions)[0].mean).toBeCloseTo(2, 0);
    await expect(predictions(model, "G1,G2,G2\n0,0,2")).rejects.toThrow(/named "G2"/);
  });
});
