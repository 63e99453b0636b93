// Curves and logarithms as terms, and average effects, against known truths.
import { addAccuracy, addShortList, analyseRegression, families, predictTable } from "farrier";
import { describe, expect, test } from "vitest";
import { bandScores } from "../bench/defaults/bands.js";
import { additive, additiveScores, shapes } from "../bench/models/additive.js";
import { laws } from "../bench/ranks/families.js";
import { random } from "../bench/workloads.js";
import { byName, recordsOf, tableOf } from "./support/tables.js";

const quick = { chains: 2, targetEss: 100 };
const several = (length, make) => Array.from({ length }, (_, i) => make(i));

describe("curves", () => {
  test.each([false, true])(
    "a few are found among many, with bands that hold them; skewed: %s",
    async (isSkewed) => {
      const { analysis, error } = await additiveScores(additive("curved", isSkewed, 1));
      // A straight line in each leaves an error of 1, and mgcv one of 0.33.
      expect(error).toBeLessThan(isSkewed ? 0.4 : 0.33);
      const curves = recordsOf(analysis.tables.curves);
      expect(curves.filter(({ matters }) => matters === "yes").map(({ predictor }) => predictor)).toEqual([
        "x1",
        "x2",
        "x3",
        "x4",
        "x5",
      ]);
      expect([curves[0].bends, curves[3].bends]).toEqual(["yes", "yes"]);
      const band = recordsOf(analysis.tables.smooths).filter(({ predictor }) => predictor === "x4");
      const truth = (value) => shapes.curved[3](isSkewed ? Math.log(value) / 5 : value);
      const held = band.filter(({ value, lower, upper }) => lower < truth(value) && truth(value) < upper);
      expect(held.length / band.length).toBeGreaterThan(0.85);
    },
  );

  test.each([
    { shape: "two waves", rows: 300 },
    { shape: "four waves", rows: 3000 },
    { shape: "narrow peak", rows: 400, family: "poisson" },
  ] as const)("the band holds nine tenths of $shape in $rows rows", async (design) => {
    const { held, ...others } = await bandScores(design, 8);
    expect(held).toBeGreaterThan(0.9);
    expect(others).toMatchObject({ falseFinds: 0, converged: 1 });
  });

  test.each(families)("under %s, a hump is found and said to bend", async (family) => {
    const source = random(3);
    const [dose, noise] = [0, 1].map(() => several(400, source.uniform));
    const etas = dose.map((v) => 3 * Math.sin(Math.PI * v) - 2);
    const own = family === "ordinal" ? [-1, 1] : [2];
    const y = etas.map((eta) => laws[family].draw([eta, 0, 0], own, source));
    const table = await tableOf({ y, dose, noise, died: y.map(() => 1) });
    const roles = family === "cox" ? { status: "died" } : { exclude: ["died"] };
    const { tables, clear } = await analyseRegression({
      table,
      y: "y",
      family,
      smooth: "all",
      ...roles,
      ...quick,
    });
    expect(recordsOf(tables.curves)[0]).toMatchObject({ bends: "yes", highest_at: expect.closeTo(0.5, 0.5) });
    expect(clear).toEqual(["dose"]);
  });

  test("a short list takes a curve whole, and a straight line that fails is named", async () => {
    const { normal, uniform } = random(4);
    const [dose, a, b] = [0, 1, 2].map(() => several(200, () => 4 * uniform() - 2));
    const options = {
      table: await tableOf({ y: dose.map((v) => v * v + 0.5 * normal()), dose, a, b }),
      y: "y",
      ...quick,
    };
    const straight = await analyseRegression(options);
    expect(straight.check.curved).toEqual(["dose"]);
    expect(straight.answers.trust[0].trusted).toBe(false);

    const analysis = await analyseRegression({ ...options, smooth: "all" });
    expect(analysis.check.curved).toEqual([]);
    expect((await addAccuracy({ analysis, folds: 3 })).accuracy.methods[0].scores.rmse.estimate).toBeLessThan(
      0.7,
    );
    const { selection } = await addShortList({ analysis, folds: 3 });
    expect(selection.size).toBe(1);
    const { tables } = await predictTable({
      model: JSON.stringify(selection.model),
      table: await tableOf({ dose: [-1.5, 0, 1.5] }),
    });
    expect(recordsOf(tables.predictions).map(({ mean }) => mean)).toEqual(
      [2.25, 0, 2.25].map((mean) => expect.closeTo(mean, 0)),
    );
  });
});

test("a logarithm is of 1 + x where there are zeros, and what has none is refused with its row", async () => {
  const { normal, uniform } = random(5);
  const [size, nodes] = [
    several(100, () => Math.exp(normal())),
    several(100, () => Math.floor(20 * uniform() ** 3)),
  ];
  const y = size.map((v, i) => 2 * Math.log(v) - Math.log1p(nodes[i]) + 0.1 * normal());
  const options = { y: "y", log: ["size", "nodes"], ...quick };
  const { tables, model } = await analyseRegression({ ...options, table: await tableOf({ y, size, nodes }) });
  const rows = byName(tables.coefficients);
  expect([rows["log(size)"].mean, rows["log(1+nodes)"].mean]).toEqual([
    expect.closeTo(2, 1),
    expect.closeTo(-1, 1),
  ]);
  const [fine, bad] = recordsOf(
    (await predictTable({ model, table: await tableOf({ size: [Math.E, -1], nodes: [0, 0] }) })).tables
      .predictions,
  );
  expect(fine.mean).toBeCloseTo(2, 1);
  expect(bad.status).toMatch(/logarithm/);

  const table = await tableOf({ y, size: size.with(6, -2), nodes: nodes.map((count) => count % 4) });
  await expect(analyseRegression({ ...options, table })).rejects.toThrow(/"size".*row 8|row 8.*"size"/i);
  await expect(analyseRegression({ table, y: "y", smooth: ["nodes"] })).rejects.toThrow(/"nodes"/);
});

test("an average effect is on the outcome's own scale, through a product, beside the unshrunk estimate", async () => {
  const { normal, uniform } = random(6);
  const age = several(3000, normal);
  const chance = (treated, v) => 1 / (1 + Math.exp(1 - v - treated * (1 - 0.8 * v)));
  const arm = age.map((_, i) => (i % 2 ? "drug" : "control"));
  const table = await tableOf({ well: age.map((v, i) => Number(uniform() < chance(i % 2, v))), arm, age });
  const { tables } = await analyseRegression({
    table,
    y: "well",
    interactions: ["arm:age"],
    effectOf: "arm",
    ...quick,
  });
  const [without, withDrug] = [0, 1].map(
    (treated) => age.reduce((sum, v) => sum + chance(treated, v), 0) / 3000,
  );
  const [effect] = recordsOf(tables.effects);
  expect(effect.lower).toBeLessThan(withDrug - without);
  expect(effect.upper).toBeGreaterThan(withDrug - without);
  expect(effect.upper - effect.lower).toBeLessThan(0.08);
  expect(effect.ratio).toBeCloseTo(withDrug / without, 0);

  // With one two-valued predictor, the unshrunk odds ratio is that of the two-by-two table.
  const cells = [
    [1, 1, 30],
    [1, 0, 44],
    [0, 1, 29],
    [0, 0, 86],
  ].flatMap(([smoke, low, count]) => several(count, () => [smoke, low]));
  const simple = await analyseRegression({
    table: await tableOf({ smoke: cells.map(([v]) => v), low: cells.map(([, v]) => v) }),
    y: "low",
    ...quick,
  });
  const { unshrunk_ratio, odds_ratio } = byName(simple.tables.coefficients).smoke;
  expect(unshrunk_ratio).toBeCloseTo((30 * 86) / (44 * 29), 3);
  expect(odds_ratio).toBeLessThan(unshrunk_ratio);
});
