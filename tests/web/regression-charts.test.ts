// Which charts a regression gets, and that each draws the numbers that it says it does.
import {
  addAccuracy,
  addShortList,
  analyseRegression,
  type Family,
  predictTable,
  simulateRegression,
} from "farrier";
import { expect, test } from "vitest";
import { recordsOf } from "../../web/pages/analyse/analyses/kind.js";
import {
  predictionsPlot,
  rowNamer,
  survivalPlots,
} from "../../web/pages/analyse/analyses/prediction-charts.js";
import { pathPlot } from "../../web/pages/analyse/analyses/regression-charts.js";
import { curveFigures } from "../../web/pages/analyse/analyses/regression-curves.js";
import { effectsFigure } from "../../web/pages/analyse/analyses/regression-effects.js";
import { accuracyPlots } from "../../web/pages/analyse/analyses/regression-fit-charts.js";
import { trustPlots } from "../../web/pages/analyse/analyses/regression-trust-charts.js";
import { termNamer } from "../../web/pages/analyse/analyses/term-names.js";
import { predictorsOf, tableOf } from "../library/support/tables.js";

async function analysed(family: Family, options = {}) {
  const { x, y, status } = await simulateRegression({ n: 120, p: 3, coefficients: [1], family });
  const table = await tableOf({ y, ...predictorsOf(x), ...(status && { status }) });
  const roles = status && { status: "status" };
  return analyseRegression({ table, y: "y", family, chains: 2, targetEss: 100, ...roles, ...options });
}

const titlesOf = (plots) => plots.map(({ title }) => title);
const valuesOf = (plot, name) =>
  Array.from(plot.table().columns.find((column) => column.name === name).values);

test.each([
  ["gaussian", ["Observed against predicted", "Residuals"]],
  ["logistic", ["ROC curve", "Calibration"]],
  ["poisson", ["Observed against predicted", "Calibration"]],
  ["cox", ["Survival by risk group", "Calibration"]],
  ["ordinal", ["Predictions for each class of y", "Calibration"]],
] as const)("the folds of a %s fit are drawn as suits it", async (family, titles) => {
  const analysis = await addAccuracy({ analysis: await analysed(family), folds: 2 });
  expect(titlesOf(accuracyPlots(analysis))).toEqual(titles);
  const [{ counted, observed }] = analysis.check.panels;
  expect(valuesOf(trustPlots(analysis)[0], counted).slice(0, observed.length)).toEqual([...observed]);
});

test("leave-one-out is drawn only if it is reliable", async () => {
  const analysis = await analysed("logistic", { loo: true });
  expect(titlesOf(accuracyPlots(analysis))).toEqual(["ROC curve", "Calibration"]);
  Object.assign(analysis.fit.loo ?? {}, { reliable: false });
  expect(accuracyPlots(analysis)).toMatchObject([{ note: expect.stringContaining("has seen these rows") }]);
});

test("ratios are drawn per unit and per standard deviation, on a logarithmic axis", async () => {
  const analysis = await analysed("cox");
  const { ratio, ratioPerSd } = analysis.fit.coefficients;
  const [perUnit, perSd] = Object.values(effectsFigure(analysis).views);
  expect(valuesOf(perUnit, "Hazard ratio per unit")[0]).toBeCloseTo(ratio?.median[0], 6);
  expect(valuesOf(perSd, "Hazard ratio per standard deviation")[0]).toBeCloseTo(ratioPerSd?.median[0], 6);
  expect(perSd.config({ font: "", color: () => "#000" }).options.scales.x.type).toBe("logarithmic");
});

test("the path starts with no predictor, and marks the short list", async () => {
  const analysis = await addShortList({ analysis: await analysed("gaussian"), folds: 2 });
  const path = pathPlot(analysis, analysis.selection);
  expect(valuesOf(path, "Name").slice(0, 2)).toEqual(["+ x1", "None"]);
  expect(valuesOf(path, "Series").slice(0, 2)).toEqual(["On the short list", "Not on it"]);
});

test("only effects that depend on the prior get a chart, one for each part of it", async () => {
  const analysis = await analysed("logistic", { sensitivity: true, slab: 2.5 });
  const chartsWith = (dependent) => {
    Object.assign(analysis.fit.sensitivity ?? {}, { dependent });
    return trustPlots(analysis).filter(({ title }) => title.startsWith("How effects change"));
  };
  expect(chartsWith([])).toEqual([]);
  const [signals, slab] = chartsWith(["x2"]);
  expect(valuesOf(signals, "Name")).toEqual(["x2"]);
  expect(slab.legend.map(({ label }) => label)).toEqual(["Slab 1.25", "As fitted", "Slab 5"]);
});

test.each([
  ["Age=>35", "Age: >35"],
  ["dose:Age=>35", "dose × Age: >35"],
  ["Age=12:30", "Age: 12:30"],
  ["log(dose):a=b=c", "log(dose) × a=b: c"],
  ["a=b", "a=b"],
])("a chart shows %s as %s", (name, shown) => {
  expect(termNamer(["Age", "dose", "a=b"])(name)).toBe(shown);
});

const rows = (value) => Array.from({ length: 150 }, (_, i) => value(i));
const wave = (frequency) => rows((i) => Math.sin(frequency * i * i + 1));

test("a curve has its own chart, a category is drawn by its labels, and unshrunk estimates stand beside", async () => {
  const [bent, straight, noise] = [wave(1), wave(2), wave(3)];
  const site = rows((i) => ["a", "b", "c"][i % 3]);
  const y = rows((i) => 3 * bent[i] ** 2 + straight[i] + (site[i] === "a" ? 2 : 0) + noise[i]);
  const table = await tableOf({ y, bent, straight, site });
  const analysis = await analyseRegression({ table, y: "y", smooth: ["bent"], chains: 2, targetEss: 100 });
  const drawn = recordsOf(effectsFigure(analysis).views["Per unit"].table().columns);
  const names = drawn.filter(({ Series }) => Series !== "Unshrunk").map(({ Name }) => Name);
  expect(names.sort()).toEqual(["straight", "† site: a", "† site: b", "† site: c"]);
  expect(drawn.find(({ Name }) => Name === "† site: a")).toMatchObject({
    Series: "Clear",
    "Change in y per unit": analysis.fit.levels[0].effect.mean,
  });
  const { unshrunk } = recordsOf(analysis.tables.coefficients).find(({ name }) => name === "straight");
  expect(drawn.at(-1)).toMatchObject({ Series: "Unshrunk", "Change in y per unit": unshrunk });

  const [curve] = curveFigures(analysis);
  const points = recordsOf(analysis.tables.smooths);
  expect(valuesOf(curve, "bent")).toEqual(points.map(({ value }) => value));
  expect(valuesOf(curve, "upper")).toEqual(points.map(({ upper }) => upper));
});

test("predicted survival has its band, and a few rows are drawn by name and not by rank", async () => {
  const { model } = await analysed("cox");
  const table = await tableOf({ id: ["p", "q"], x1: [0, 1], x2: [0, 0], x3: [0, 0] });
  const { predictions } = (await predictTable({ table, model })).tables;
  const [survival, ...others] = await survivalPlots({ table, model, id: "id" }, predictions);
  expect(others).toEqual([]);
  const point = recordsOf(survival.table().columns)[10];
  const { tables } = await predictTable({ table, model, times: [point.y] });
  const [first] = recordsOf(tables.predictions);
  expect([point["p: lower"], point["p: Chance of no event"], point["p: upper"]]).toEqual(
    ["_lower", "", "_upper"].map((end) => expect.closeTo(first[`survival_${point.y}${end}`], 6)),
  );
  expect(valuesOf(predictionsPlot(predictions, model, 0.95, rowNamer(table, "id")), "Name")).toEqual([
    "q",
    "p",
  ]);
});
