import { analyseRegression, type OutputColumn, simulateRegression, type Table, type Warning } from "farrier";
import { type Plot, plot } from "../../charts/plot.js";
import type { LineSeries } from "../../charts/spec.js";
import { countOf } from "../../charts/study.js";
import { indices } from "../../charts/thin.js";
import { seedSetting, sliderSetting, type ValuesOf } from "../base/settings.js";
import type { Recipe } from "../recipes/recipe.js";

const settings = {
  rows: sliderSetting({ label: "Rows", default: 200, min: 50, max: 500, step: 25, integer: true }),
  predictors: sliderSetting({ label: "Predictors", default: 15, min: 4, max: 40, integer: true }),
  seed: seedSetting(),
};

/** The effects of the first predictors, on values from 0 to 1. Each averages 0, as a fitted curve does. */
const shapes = [
  { name: "a valley", at: (x: number) => 10 * ((x - 0.5) ** 2 - 1 / 12) },
  { name: "a wave", at: (x: number) => Math.cos(4 * Math.PI * x) },
  { name: "a straight line", at: (x: number) => 2.5 * (x - 0.5) },
];

interface Curve {
  matters: boolean;
  bends: boolean;
  x: number[];
  y: number[];
  lower: number[];
  upper: number[];
}

interface Result {
  /** One for each predictor, in their order. */
  curves: Curve[];
  warnings: Warning[];
}

/** Keeps the values' order, and spreads them evenly from 0 to 1, so that no part of a curve is short of rows. */
function spreadEvenly(values: Float64Array): Float64Array {
  const spread = new Float64Array(values.length);
  const order = indices(values.length).sort((a, b) => values[a] - values[b]);
  for (const [rank, row] of order.entries()) spread[row] = (rank + 0.5) / values.length;
  return spread;
}

const nameOf = (predictor: number): string => `x${predictor + 1}`;

async function simulate(
  { rows, predictors, seed }: ValuesOf<typeof settings>,
  signal: AbortSignal,
): Promise<Table> {
  const { x, y: noise } = await simulateRegression({
    n: rows,
    p: predictors,
    coefficients: [0],
    seed,
    signal,
  });
  const inputs = indices(predictors).map((j) => spreadEvenly(x.values.subarray(j * rows, (j + 1) * rows)));
  const y = noise.map((error, row) => shapes.reduce((sum, { at }, j) => sum + at(inputs[j][row]), error));
  const column = (name: string, values: Float64Array) => ({
    name,
    type: "number" as const,
    values,
    cells: Array.from(values, String),
    missing: [],
    unreadable: [],
  });
  return { rows, columns: [column("y", y), ...inputs.map((values, j) => column(nameOf(j), values))] };
}

/** A reader of the rows that one predictor has in a table of results. */
function rowsOf(table: OutputColumn[], predictor: number): (column: string) => (string | number)[] {
  const cells = (column: string) => Array.from(table.find(({ name }) => name === column)?.values ?? []);
  const names = cells("predictor");
  return (column) => cells(column).filter((_, row) => names[row] === nameOf(predictor));
}

const axesFor = (label: string) => ({
  x: { label, min: 0, max: 1 },
  y: { label: "Effect on y", min: -2, max: 2.25 },
  height: 210,
});

function shapePlot({ matters, bends, ...band }: Curve, predictor: number): Plot {
  const { name, at } = shapes[predictor];
  return plot({
    title: `Predictor ${predictor + 1}: ${name}`,
    note: bends ? "Found, and found to bend." : matters ? "Found, with no clear bend." : "Not found.",
    ...axesFor(nameOf(predictor)),
    series: [
      { kind: "line", ink: "horseshoe", label: "Estimate, with 95% band", ...band },
      { kind: "line", ink: "truth", dash: "dashed", x: band.x, y: band.x.map(at) },
    ],
  });
}

function idlePlot(curves: Curve[]): Plot {
  const estimates = curves.map(
    ({ x, y }): LineSeries => ({ kind: "line", ink: "horseshoe", label: "Estimates", faint: true, x, y }),
  );
  return plot({
    title: `The other ${countOf(curves.length, "predictor")}: nothing`,
    note: "Each was as free to bend as the first three.",
    ...axesFor("Each predictor"),
    series: [...estimates, { kind: "line", ink: "truth", dash: "dashed", x: [0, 1], y: [0, 0] }],
  });
}

export const fewCurves: Recipe<typeof settings, Result> = {
  heading: "Three curves among many",
  settings,

  async run(values, { signal, onProgress }) {
    const table = await simulate(values, signal);
    const { seed } = values;
    const { tables, warnings } = await analyseRegression({
      table,
      y: "y",
      smooth: "all",
      seed,
      signal,
      onProgress,
    });
    const curves = indices(values.predictors).map((j) => {
      const [verdict, points] = [tables.curves, tables.smooths].map((one = []) => rowsOf(one, j));
      const [matters, bends] = ["matters", "bends"].map((column) => verdict(column)[0] === "yes");
      const [x, y, lower, upper] = ["value", "mean", "lower", "upper"].map((column) =>
        points(column).map(Number),
      );
      return { matters, bends, x, y, lower, upper };
    });
    return { curves, warnings };
  },

  view({ curves, warnings }, { rows }) {
    const [acting, idle] = [curves.slice(0, shapes.length), curves.slice(shapes.length)];
    const [found, invented] = [acting, idle].map(
      (some) => some.filter(({ matters }) => matters).length || "none",
    );
    return {
      summary: `From ${rows} rows, the fit finds ${found} of the ${acting.length} predictors that act, and sees an effect in ${invented} of the other ${idle.length}.`,
      warnings,
      plots: [...acting.map(shapePlot), idlePlot(idle)],
    };
  },
};
