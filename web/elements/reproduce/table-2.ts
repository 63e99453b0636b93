import { estimationError, fitLasso, fitRegression, runStudy, type Study, simulateRegression } from "farrier";
import { type Plot, plot } from "../../charts/plot.js";
import type { Series } from "../../charts/spec.js";
import { bandNote, countOf, trend, withError } from "../../charts/study.js";
import type { DataTable } from "../../charts/table.js";
import { choiceSetting, seedSetting } from "../base/settings.js";
import { dataSetsSetting } from "../recipes/recipe.js";
import {
  convergenceWarnings,
  correlationSetting,
  type Experiment,
  papersHorseshoe,
  regressionAssumptions,
} from "./experiment.js";

const settings = {
  correlation: correlationSetting,
  largest: choiceSetting({
    label: "Largest p",
    choices: { 20: "20", 50: "50", 100: "100", 200: "200", 400: "400" } as Record<string, string>,
    default: "100",
  }),
  dataSets: dataSetsSetting(10),
  seed: seedSetting(),
};

const cases = [
  { name: "Case 1", coefficients: [2, 2, 2, 2, 2, 2, 2, 2, 5, 20] },
  { name: "Case 2", coefficients: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
];

/** The columns of the paper's table, with its errors. */
const cells = [
  { ...cases[0], p: 20, n: 24, lasso: 1.86, horseshoe: 1.28 },
  { ...cases[0], p: 50, n: 60, lasso: 0.78, horseshoe: 0.33 },
  { ...cases[0], p: 100, n: 120, lasso: 0.34, horseshoe: 0.11 },
  { ...cases[0], p: 200, n: 240, lasso: 0.13, horseshoe: 0.06 },
  { ...cases[0], p: 400, n: 480, lasso: 0.12, horseshoe: 0.07 },
  { ...cases[1], p: 20, n: 25, lasso: 0.61, horseshoe: 0.31 },
  { ...cases[1], p: 50, n: 55, lasso: 0.4, horseshoe: 0.23 },
  { ...cases[1], p: 100, n: 105, lasso: 0.48, horseshoe: 0.12 },
  { ...cases[1], p: 200, n: 205, lasso: 0.21, horseshoe: 0.09 },
  { ...cases[1], p: 400, n: 405, lasso: 0.23, horseshoe: 0.08 },
];

const methods = ["lasso", "horseshoe"] as const;
type Result = Study<(typeof cells)[number], (typeof methods)[number] | "unconverged", "errors">;

const cellsUpTo = (largest: string) => cells.filter(({ p }) => p <= Number(largest));

function casePlot(name: string, { results }: Result): Plot {
  const own = results.filter(({ design }) => design.name === name);
  const x = own.map(({ design }) => design.p);
  return plot({
    title: name,
    note: bandNote,
    x: { label: "Predictors, p", log: true, min: 17, max: 470 },
    y: { label: "Summed squared error", log: true },
    series: methods.flatMap((ink): Series[] => [
      trend(
        { ink },
        x,
        own.map(({ scores }) => scores[ink].mean),
      ),
      {
        kind: "points",
        ink,
        faint: true,
        radius: 5,
        label: `Printed, ${ink}`,
        x,
        y: own.map(({ design }) => design[ink]),
      },
    ]),
  });
}

export const table2: Experiment<typeof settings, Result> = {
  heading: "Experiment 2 and Table 2: regression with ten signals",
  settings,
  fullSize: { largest: "400", dataSets: "50" },

  assumptions: ({ correlation }) => [
    ...regressionAssumptions(correlation),
    "“Mean-squared error” is summed over the coefficients, and averaged over the data sets. The paper does not say how many it used.",
  ],

  run: ({ correlation, largest, dataSets, seed }, work) =>
    runStudy({
      ...work,
      designs: cellsUpTo(largest),
      dataSets,
      seed,
      pairs: { errors: ["lasso", "horseshoe"] },
      async trial({ n, p, coefficients }, { seed, signal }) {
        const { x, y, beta } = await simulateRegression({ n, p, coefficients, correlation, seed, signal });
        const errorOf = async (estimate: Float64Array) =>
          (await estimationError({ estimate, truth: beta, signal })).squared;
        const lasso = await fitLasso({ x, y, signal });
        const horseshoe = await fitRegression({ x, y, ...papersHorseshoe, signal });
        return {
          lasso: await errorOf(lasso.coefficients.estimate),
          horseshoe: await errorOf(horseshoe.coefficients.mean),
          unconverged: Number(!horseshoe.converged),
        };
      },
    }),

  tables: (study, { largest }) =>
    cases.map(({ name, coefficients }): DataTable => {
      const rows = cellsUpTo(largest).filter((cell) => cell.name === name);
      const ours = rows.map((cell) => study?.results.find(({ design }) => design === cell));
      return {
        caption: `${name}: coefficients ${coefficients.join(", ")}, then zeros`,
        columns: [
          { name: "p, n", values: rows.map(({ p, n }) => `${p}, ${n}`) },
          ...methods.flatMap((method) => [
            { name: `Printed ${method}`, values: rows.map((cell) => cell[method].toFixed(2)) },
            { name: `Our ${method}`, values: ours.map((one) => withError(one?.scores[method].mean)) },
          ]),
          {
            name: "Printed ratio",
            values: rows.map(({ lasso, horseshoe }) => (lasso / horseshoe).toFixed(2)),
          },
          { name: "Our ratio", values: ours.map((one) => withError(one?.pairs.errors.ratioOfMeans)) },
          { name: "Data sets", values: ours.map((one) => (one ? String(one.dataSets) : "–")) },
        ],
      };
    }),

  view(study) {
    const { results } = study;
    const won = results.filter(({ scores }) => scores.horseshoe.mean.estimate < scores.lasso.mean.estimate);
    const counts = results.map(({ dataSets }) => dataSets);
    const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
    const used = `${fewest < most ? `${fewest} to ` : ""}${countOf(most, "data set")}`;
    return {
      summary: `Over ${used} of each, the horseshoe has the lower average error in ${won.length} of ${countOf(results.length, "design")}. In the paper it wins them all.`,
      plots: cases.map(({ name }) => casePlot(name, study)),
      warnings: convergenceWarnings(
        results,
        (k) => `the data sets of ${results[k].design.name} at p = ${results[k].design.p}`,
      ),
    };
  },
};
