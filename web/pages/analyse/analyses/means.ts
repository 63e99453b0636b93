import {
  type AnalyseMeansOptions,
  analyseMeans,
  type Control,
  cellAt,
  columnNamed,
  type MeansAnalysis,
  type OutputColumn,
  optionControls,
  priorNames,
} from "farrier";
import { formatPercent } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Data } from "../data/dataset.js";
import { csvFile } from "../export/files.js";
import { firstInOrder } from "../results/ordering.js";
import { intervalPlot } from "./charts.js";
import { abTests } from "./examples.js";
import { captioned, columnsCalled, folded, type Kind, sentences } from "./kind.js";
import {
  dfField,
  type ErrorChoices,
  errorControls,
  errorRemark,
  guessedErrors,
  withChosenErrors,
} from "./means-errors.js";

type Choices = Omit<AnalyseMeansOptions, "table"> & ErrorChoices;

const shownEstimates = 20;
const drawCount = 1000;
/** More would make a file that R could not read comfortably. */
const mostEstimatesDrawn = 10_000;

/** The library fits ratios as such whenever their name makes that clear. */
const hasRatios = ({ tables }: MeansAnalysis, { table }: Data): boolean =>
  tables.estimates.slice(table.columns.length).some(({ name }) => name === "ratio_lower");

function plotsOf({ fit, rows }: MeansAnalysis, { table }: Data, { y, id, scale }: Choices): Plot[] {
  const { values, name } = columnNamed(table, y);
  const observed = new Float64Array(rows.map((row) => values[row]));
  const log = scale === "ratio";
  const asGiven = (fitted: Float64Array) => (log ? fitted.map(Math.exp) : fitted);
  const estimate = log ? asGiven(fit.median) : fit.mean;
  const ids = id === undefined ? undefined : columnNamed(table, id);
  const ink = fit.settings.prior.name;
  const size = (i: number): number => Math.abs(fit.mean[i] - fit.center);
  const among = fit.signals.length > 0 ? fit.signals : [...rows.keys()];
  const shown = firstInOrder(among, shownEstimates, (a, b) => size(b) - size(a));
  const ranked = intervalPlot({
    title: fit.signals.length > 0 ? "The largest signals" : "The largest estimates",
    note: `Each as observed, and shrunk with its ${formatPercent(fit.settings.level)} interval. That level is an average over all rows: small real effects are covered less often.`,
    axis: name,
    name: (i) => (ids ? cellAt(ids, rows[i]) : `Row ${rows[i] + 1}`),
    shown,
    sets: [
      { ink, mean: estimate, lower: asGiven(fit.lower), upper: asGiven(fit.upper) },
      { ink: "observed", mean: observed },
    ],
    reference: log ? Math.exp(fit.center) : fit.center,
    log,
  });
  const shrinkage = plot({
    title: "Shrunk against observed",
    note: "Noise is pulled flat. Signals stay near the diagonal.",
    x: { label: `Observed ${name}`, log },
    y: { label: log ? "Posterior median" : "Posterior mean", log },
    series: [{ kind: "points", ink, x: observed, y: estimate }],
    rules: [{ diagonal: true }],
  });
  return [ranked, shrinkage];
}

/** Each estimate as it was observed, beside what it was shrunk to. The user's columns may have been renamed, but not moved. */
function leadingColumns(
  { tables: { estimates } }: MeansAnalysis,
  { table }: Data,
  { id, y, scale }: Choices,
): OutputColumn[] {
  const own = [id, y].flatMap(
    (name) => estimates[table.columns.findIndex((column) => column.name === name)] ?? [],
  );
  const shrunk = scale === "ratio" ? ["ratio", "ratio_lower", "ratio_upper"] : ["mean", "lower", "upper"];
  return [...own, ...columnsCalled(estimates, ...shrunk, "lfsr", "signal")];
}

export const means: Kind<Choices> = {
  title: "Shrink estimates",
  question: "Which of many noisy estimates are real?",
  action: "Shrink the estimates",
  needs:
    "A row for each estimate, such as an A/B test, a gene or a variant, with its standard error if you have it.",
  coreOptions: optionControls.analyseMeans,
  aboutY: ["scale"],
  examples: [
    {
      story: "Of 2,000 A/B tests of different sizes, only the first 60 have a real effect.",
      make: async (control) => ({ files: await abTests(control) }),
    },
  ],

  guess: ({ id, means }) => ({ id, y: means.y, scale: means.scale, ...guessedErrors(means) }),

  controls: (form) =>
    form.layout(
      [
        form.column("y", "Estimates"),
        form.option("scale", {
          "": "Not stated",
          linear: "Linear: 0 is no effect",
          ratio: "Ratio: 1 is no effect",
        }),
        ...errorControls(form),
        form.rowNames(),
        errorRemark(form),
      ],
      [
        dfField(form),
        form.toggle("compare", "Compare all twelve priors", priorNames),
        form.option("center", {}, form.values.scale === "ratio" ? "1" : "0"),
      ],
    ),

  async run(data, chosen, control) {
    const options = withChosenErrors(chosen);
    const { table } = data;
    const analysis = await analyseMeans({ table, ...options, ...control });
    const asFitted: Choices = { ...chosen, scale: hasRatios(analysis, data) ? "ratio" : "linear" };
    const [ranked, shrinkage] = plotsOf(analysis, data, asFitted);
    const draws = {
      label: "Draws for R (CSV)",
      async make(control: Control) {
        const { tables } = await analyseMeans({
          table,
          ...options,
          compare: [],
          draws: drawCount,
          ...control,
        });
        return csvFile("draws.csv", tables.draws ?? [], control);
      },
    };
    return {
      finding: sentences(analysis.summary),
      chart: ranked,
      verdicts: [],
      warnings: analysis.warnings,
      sections: [folded({ heading: "How far each estimate was shrunk", plots: [shrinkage] })],
      tables: captioned(analysis.tables, {
        estimates: {
          caption: "Estimates",
          sortBy: "lfsr",
          leading: leadingColumns(analysis, data, asFitted),
        },
        priors: "Priors compared",
      }),
      methods: analysis.methods,
      settings: analysis.fit.settings,
      recipe: { command: "means", call: "analyseMeans", options },
      downloads: analysis.rows.length <= mostEstimatesDrawn ? [draws] : [],
    };
  },
};
