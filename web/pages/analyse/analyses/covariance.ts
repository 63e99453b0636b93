import {
  type AnalyseCovarianceOptions,
  analyseCovariance,
  type CovarianceFit,
  optionControls,
} from "farrier";
import { formatPercent } from "../../../charts/format.js";
import { inks } from "../../../charts/inks.js";
import type { Plot } from "../../../charts/plot.js";
import { intervalPlot } from "./charts.js";
import { returnsWithGaps } from "./examples.js";
import { numericNames, otherIds } from "./guesses.js";
import { heatMap } from "./heat-map.js";
import { captioned, filled, type Kind, sentences } from "./kind.js";

type Choices = Omit<AnalyseCovarianceOptions, "table">;

const rivals = ["lasso-cholesky", "lasso-and", "lasso-or", "model-average"] as const;

function edgesPlot({ names, edges, settings }: CovarianceFit): Plot {
  const strongest = edges.slice(0, 20);
  const end = (key: "lower" | "upper") =>
    strongest[0][key] === undefined ? undefined : strongest.map((edge) => edge[key] as number);
  const isLong = strongest.some(({ from, to }) => names[from].length + names[to].length > 20);
  const mean = strongest.map(({ partialCorrelation }) => partialCorrelation);
  return intervalPlot({
    title: "The strongest edges",
    note: end("lower") && `With ${formatPercent(settings.level ?? 0)} intervals.`,
    axis: "Partial correlation",
    name: (k) => `${names[strongest[k].from]} –${isLong ? "\n" : " "}${names[strongest[k].to]}`,
    shown: [...strongest.keys()],
    sets: [{ ink: "horseshoe", label: "", mean, lower: end("lower"), upper: end("upper") }],
  });
}

export const covariance: Kind<Choices> = {
  title: "Covariance",
  question: "Which columns are related, and what fills the gaps?",
  action: "Estimate the covariance",
  needs: "A column for each thing measured and a row for each occasion. Cells may be missing.",
  coreOptions: optionControls.fitCovariance,
  examples: [
    {
      story: "Ten years of monthly returns on 15 assets in 3 sectors, with 10 values missing.",
      make: async (control) => ({ files: await returnsWithGaps(control) }),
    },
  ],
  guess: (guesses) => ({ id: guesses.id, exclude: otherIds(guesses, guesses.id) }),

  controls: (form) =>
    form.layout(
      [form.rowNames(), form.allBut("exclude", "Columns", numericNames(form.data, form.values.id))],
      [form.option("method", Object.fromEntries(rivals.map((name) => [name, inks[name].label])))],
    ),

  async run({ table }, options, control) {
    const analysis = await analyseCovariance({ table, ...options, ...control });
    const { fit, tables } = analysis;
    const [chart, ...plots] = fit.edges.length > 0 ? [edgesPlot(fit), heatMap(fit)] : [heatMap(fit)];
    return {
      finding: sentences(analysis.summary),
      chart,
      verdicts: [],
      warnings: analysis.warnings,
      sections: filled([{ heading: "Every pair of columns", plots }]),
      tables: captioned(tables, {
        edges: "Edges",
        filledCells: "Filled cells",
        filled: "Filled table",
        partialCorrelation: "Partial correlations",
        covariance: "Covariances",
        columns: "Columns",
      }),
      methods: analysis.methods,
      settings: fit.settings,
      recipe: { command: "covariance", call: "analyseCovariance", options },
    };
  },
};
