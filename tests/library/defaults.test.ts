// The defaults against known truths. `npm run bench -- defaults` measures the same on more data sets.
import {
  addAccuracy,
  addShortList,
  analyseRegression,
  fitKernel,
  fitRegression,
  predict,
  predictTable,
  simulateRegression,
} from "farrier";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { confounded, confoundings, treatmentScores } from "../bench/defaults/confounding.js";
import { curveDesigns, curveScores } from "../bench/defaults/curves.js";
import { gapDesigns, gapScores, withGappyConfounder } from "../bench/defaults/gaps.js";
import { filledCoverage, oddLabelScores, sampledNoise } from "../bench/defaults/others.js";
import { signalScores } from "../bench/defaults/signals.js";
import { mean, poisson, tableFrom, times } from "../bench/defaults/trials.js";
import { random } from "../bench/workloads.js";
import { byName, codesOf, recordsOf } from "./support/tables.js";

const quick = { chains: 2, targetEss: 100 };

describe("an unshrunk treatment", () => {
  test.each(["many", "cox"])("with no effect is found to have none: %s", async (name) => {
    const [guarded, bare] = await Promise.all(
      [true, false].map((protectUnpenalized) =>
        treatmentScores(confoundings[name], 8, { ...quick, protectUnpenalized }),
      ),
    );
    expect(guarded.covered).toBeGreaterThanOrEqual(6 / 8);
    expect(guarded.error).toBeLessThan(0.7 * bare.error);
  });

  test("has coefficients, draws and predictions that agree", async () => {
    const data = confounded(confoundings.binary, 1);
    const fit = await fitRegression({ ...data, ...quick });
    const byHand = data.x.map((row) =>
      row.reduce((sum, value, j) => sum + value * fit.coefficients.mean[j], fit.intercept.mean),
    );
    const predicted = await predict({ model: fit.model, x: data.x });
    for (const [i, value] of byHand.entries()) expect(predicted.mean[i]).toBeCloseTo(value, 4);
    // Were the added direction's share lost, the residuals would be larger than the fit's own noise.
    expect(Math.sqrt(mean(byHand.map((value, i) => (value - data.y[i]) ** 2)))).toBeLessThan(fit.sigma.mean);
  });
});

describe("the coding of a table", () => {
  test.each([0, 11])("finds the odd label when it sorts at %d", async (odd) => {
    expect(await oddLabelScores(odd, 3)).toMatchObject({ found: 1, others: 0 });
  });

  test("leaves the fitted values alike under any names, order, units and origins", async () => {
    const { normal, uniform } = random(1);
    const rows = times(150, (i) => ({
      site: i % 4,
      arm: Number(uniform() < 0.4),
      dose: normal(),
      age: normal(),
    }));
    const y = rows.map(
      ({ site, arm, dose, age }) =>
        Number(site === 0) + 0.6 * dose * Number(site === 0) + 0.5 * arm * age + 0.5 * dose * age + normal(),
    );
    const fitted = async (
      sites: string[],
      arms: string[],
      order: number[],
      [unit, origin]: number[],
      columns: string[],
    ) => {
      const all = {
        site: order.map((i) => sites[rows[i].site]),
        arm: order.map((i) => arms[rows[i].arm]),
        dose: order.map((i) => origin + unit * rows[i].dose),
        age: order.map((i) => 273 * origin - rows[i].age / unit),
      };
      const table = await tableFrom({
        y: order.map((i) => y[i]),
        ...Object.fromEntries(columns.map((name) => [name, all[name]])),
      });
      const analysis = await analyseRegression({ table, y: "y", interactions: "all", targetEss: 1000 });
      return rows.map((_, i) => analysis.fitted[order.indexOf(i)]);
    };
    const given = [[..."abcd"], [..."tu"], [...rows.keys()], [1, 0], ["site", "arm", "dose", "age"]] as const;
    const plain = await fitted(...given);
    const shuffled = (items) => fc.shuffledSubarray([...items], { minLength: items.length });
    const units = fc.tuple(fc.constantFrom(0.01, -3, 1000), fc.constantFrom(-50, 27, 2000));
    const property = fc.asyncProperty(
      shuffled(given[0]),
      shuffled(given[1]),
      shuffled(given[2]),
      units,
      shuffled(given[4]),
      async (...changed) => {
        const other = await fitted(...changed);
        // A fitted value has a posterior sd of about 0.25, so two runs differ by about 0.25 √(2 / 1000).
        expect(Math.sqrt(mean(other.map((value, i) => (value - plain[i]) ** 2)))).toBeLessThan(0.02);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 4 });
  });

  test.each(["a", "z"])("gives a short list that names the odd label when it is %s", async (odd) => {
    const { normal } = random(2);
    const site = times(300, (i) => [odd, "k", "l", "m", "n"][i % 5]);
    const dose = site.map(() => 10 + normal());
    const truth = site.map((label, i) => (label === odd ? 2 + 1.5 * (dose[i] - 10) : 0));
    const table = await tableFrom({ y: truth.map((value) => value + 0.5 * normal()), site, dose });
    const analysis = await analyseRegression({ table, y: "y", interactions: ["site:dose"], ...quick });
    const { selection } = await addShortList({ analysis, folds: 3 });
    expect(selection.selected.toSorted()).toEqual(["dose", `site=${odd}`, `site=${odd}:dose`]);
    const { tables } = await predictTable({ model: JSON.stringify(selection.model), table });
    const errors = recordsOf(tables.predictions).map((row, i) => (row.mean - truth[i]) ** 2);
    // Four free coefficients leave an error of about 0.5 √(4 / 300).
    expect(Math.sqrt(mean(errors))).toBeLessThan(0.12);
  });
});

describe("gaps", () => {
  test.each(gapDesigns)("in a confounder of a %s leave no false effect, as medians do", async (design) => {
    const [imputed, filled] = await Promise.all(
      (["impute", "median"] as const).map((missing) => gapScores(design, 8, { ...quick, missing })),
    );
    expect(imputed.covered).toBeGreaterThanOrEqual(6 / 8);
    expect(Math.abs(imputed.bias)).toBeLessThan(filled.bias / 2);
  });

  test("are carried through folds, a short list, the saved model and prediction", async () => {
    const table = await withGappyConfounder("measurement", 1);
    const fitted = await analyseRegression({ table, y: "y", loo: true, ...quick });
    const analysis = await addShortList({ analysis: await addAccuracy({ analysis: fitted }), maxSize: 2 });
    // Values that were imputed given y would flatter leave-one-out.
    expect(
      analysis.fit.loo.scores.rmse.estimate / analysis.accuracy.methods[0].scores.rmse.estimate,
    ).toBeCloseTo(1, 1);
    const again = await predictTable({ model: JSON.stringify(analysis.model), table });
    for (const [i, row] of recordsOf(again.tables.predictions).entries())
      expect(row.mean).toBeCloseTo(analysis.fitted[i], 8);

    const rows = await tableFrom({ treat: [1, 0, 1], severity: ["", "", 0.6], age: [0, 0, 0] });
    const [treated, untreated, known] = recordsOf(
      (await predictTable({ model: analysis.model, table: rows })).tables.predictions,
    );
    // Severity is 0.61 above or below 0 on average, by arm, with an sd of 0.79 within each.
    expect(Math.abs(treated.mean - untreated.mean - 1.22)).toBeLessThan(0.3);
    expect((treated.upper - treated.lower) / 3.92).toBeCloseTo(0.79, 0);
    expect(known.upper - known.lower).toBeLessThan(0.5);
    expect(analysis.selection.model.gaps?.mean).toHaveLength(analysis.selection.model.names.length);
  });

  test("in a category are a label of their own under medians", async () => {
    const table = await withGappyConfounder("category", 1);
    const { model } = await analyseRegression({ table, y: "y", missing: "median", ...quick });
    expect(model.names).toContain("severity=(missing)");
  });

  test("past the limit of 100 columns are named", async () => {
    const { normal } = random(1);
    const columns = times(103, (j) => [`x${j}`, times(40, (i) => (i === j % 40 ? "" : normal()))]);
    const table = await tableFrom({ y: times(40, normal), ...Object.fromEntries(columns) });
    expect(codesOf(await analyseRegression({ table, y: "y", chains: 1, maxIterations: 20 }))).toContain(
      "too-many-to-impute",
    );
  });
});

test.each([
  [0.05, "equal"],
  [0.3, "unequal"],
  [0.5, "equal"],
] as const)(
  "with %d of effects real and %s errors, a list keeps its promise and its power",
  async (share, errors) => {
    const { isFalse, findsOverRival } = await signalScores(share, errors, 20);
    expect(isFalse).toBeLessThan(0.065);
    expect(findsOverRival).toBeGreaterThan(0.95);
  },
);

test.each(["time course", "dilutions", "with a hole"])(
  "a curve is followed, and held by its band: %s",
  async (name) => {
    const { covered, error } = await curveScores(curveDesigns[name], 20);
    expect(covered).toBeGreaterThan(0.9);
    expect(error).toBeLessThan(1);
  },
);

test("a band widens where there are no data", async () => {
  const { normal, uniform } = random(1);
  const x = curveDesigns["with a hole"].inputs(normal, uniform);
  const { model } = await fitKernel({ x, y: x.map((one) => Math.sin(3 * one) + 0.1 * normal()), ...quick });
  const { lower, upper } = await predict({ model, x: [[2], [5], [30]] });
  for (const i of [1, 2]) expect(upper[i] - lower[i]).toBeGreaterThan(8 * (upper[0] - lower[0]));
});

test("sampling weights do not make noise clear, and counts are still counts", async () => {
  expect((await sampledNoise(6)).clear).toBeLessThan(0.15);
  const table = await tableFrom({ y: [1, 3, 2, 5, 4], x: [1, 2, 3, 4, 6], w: [10, 10, 20, 20, 40] });
  const said = async (weightsAre?) =>
    (await analyseRegression({ table, y: "y", weights: "w", weightsAre, ...quick })).summary.at(-1);
  expect(await said()).toContain("stand for 100 rows");
  expect(await said("sampling")).toContain("worth 3.85 rows");
});

test("a rare column that separates the classes keeps a finite odds ratio", async () => {
  const { normal, uniform } = random(1);
  const x = times(1000, (i) => [Number(i < 4), normal()]);
  const fit = await fitRegression({
    x,
    y: x.map(([rare]) => rare || Number(uniform() < 0.1)),
    family: "logistic",
  });
  expect(fit.coefficients.ratio?.median[0]).toBeGreaterThan(5);
  expect(fit.coefficients.ratio?.upper[0]).toBeLessThan(10_000);
  expect(codesOf(fit)).not.toContain("set-by-slab");
});

test.each([
  [0, 1],
  ["no", "yes"],
  ["wild", "mutant"],
])("so does its product with a number, when it is coded %s and %s", async (usual, rare) => {
  const { normal, uniform } = random(1);
  const age = times(1000, (i) => [-1, -0.5, 0.5, 1][i] ?? normal());
  const table = await tableFrom({
    y: age.map((value, i) => Number(i < 4 ? value > 0 : uniform() < 0.5)),
    variant: age.map((_, i) => (i < 4 ? rare : usual)),
    age,
  });
  const { fit } = await analyseRegression({ table, y: "y", interactions: ["variant:age"] });
  const { lower, upper } = fit.coefficients;
  expect(Math.exp(Math.max(upper[2], -lower[2]))).toBeLessThan(10_000);
});

test("an effect on one class of three is clear against their mean", async () => {
  const { normal, uniform } = random(1);
  const x = times(400, () => times(3, normal));
  const y = x.map(([one]) =>
    uniform() < Math.exp(0.6 * one) / (2 + Math.exp(0.6 * one)) ? 0 : 1 + Number(uniform() < 0.5),
  );
  const { coefficients } = await fitRegression({ x, y, family: "multinomial", ...quick });
  expect(coefficients.clarity[0]).toBe("clear");
  expect(Math.abs(coefficients.mean[0] - 0.4)).toBeLessThan(3 * coefficients.sd[0]);
  expect(coefficients.mean[0] + coefficients.mean[3] + coefficients.mean[6]).toBeCloseTo(0, 5);
});

test.each([3, 1e9])("Poisson counts of about %d are said to look Poisson", async (size) => {
  const { normal, uniform } = random(1);
  const x = times(150, normal);
  const rates = x.map((one) => size * Math.exp(one / 2));
  const y = rates.map((rate) =>
    size < 100 ? poisson(rate, uniform) : Math.round(rate + Math.sqrt(rate) * normal()),
  );
  const { tables, summary } = await analyseRegression({
    table: await tableFrom({ y, x }),
    y: "y",
    family: "negative-binomial",
  });
  expect(summary.join()).toContain("The counts look Poisson");
  const { mean, sd } = byName(tables.coefficients).x;
  expect(Math.abs(mean - 0.5)).toBeLessThan(4 * sd);
});

test("filled values allow for the covariance being an estimate", async () => {
  const { covered, asIfKnown } = await filledCoverage(40, 15, 4);
  expect(covered).toBeGreaterThan(Math.max(asIfKnown, 0.9));
});

test("a model that never converged says so when it predicts", async () => {
  const { x, y } = await simulateRegression({ n: 40, p: 10 });
  const { model } = await fitRegression({ x, y, maxIterations: 20 });
  expect(codesOf(await predict({ model: JSON.parse(JSON.stringify(model)), x }))).toEqual(["not-converged"]);
});
