// Which charts a regression gets, and that each draws the numbers that it says it does.
import { addAccuracy, addShortList, analyseRegression, type Family, simulateRegression } from "farrier";
import { expect, test } from "vitest";
import { effectPlots } from "../../web/pages/analyse/analyses/regression-charts.js";
import { accuracyPlots } from "../../web/pages/analyse/analyses/regression-fit-charts.js";
import { trustPlots } from "../../web/pages/analyse/analyses/regression-trust-charts.js";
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
  const [perUnit, perSd] = Object.values(effectPlots(analysis)[0].views);
  expect(valuesOf(perUnit, "Hazard ratio per unit")[0]).toBe(ratio?.median[0]);
  expect(valuesOf(perSd, "Hazard ratio per standard deviation")[0]).toBe(ratioPerSd?.median[0]);
  expect(perSd.config({ font: "", color: () => "#000" }).options.scales.x.type).toBe("logarithmic");
});

test("the path starts with no predictor, and marks the short list", async () => {
  const analysis = await addShortList({ analysis: await analysed("gaussian"), folds: 2 });
  const path = effectPlots(analysis)[1];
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
