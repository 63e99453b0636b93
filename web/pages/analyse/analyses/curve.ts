import {
  type AnalyseCurveOptions,
  analyseCurve,
  type CurveAnalysis,
  columnNamed,
  datesAsDays,
  holdsDates,
  optionControls,
} from "farrier";
import { formatPercent } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Data } from "../data/dataset.js";
import { agreementPlots } from "./charts.js";
import { noisyCurve } from "./examples.js";
import { numericNames } from "./guesses.js";
import { captioned, folded, type Kind, offeredModel, sentences, valuesOf } from "./kind.js";

type Choices = Omit<AnalyseCurveOptions, "table" | "x"> & { x: string[] };

function plotsOf({ fit, tables, rows }: CurveAnalysis, { table }: Data, { x, y }: Choices): Plot[] {
  const used = (name: string): number[] => {
    const { values } = datesAsDays(columnNamed(table, name));
    return rows.map((row) => values[row]);
  };
  const ink = fit.settings.method;
  const note = "The fit has seen these rows.";
  const checks = agreementPlots({
    ink,
    observed: used(y),
    predicted: fit.fitted.mean,
    outcome: y,
    predictedLabel: "Fitted value",
    note,
  });
  if (!tables.curve) return checks;
  const [mean, lower, upper] = ["mean", "lower", "upper"].map((name) => valuesOf(tables.curve ?? [], name));
  const dates = holdsDates(columnNamed(table, x[0]));
  const grid = Array.from(tables.curve[0].values, (value) =>
    dates ? Date.parse(String(value)) / 86_400_000 : Number(value),
  );
  const curve = plot({
    title: "The fitted curve",
    note: `The band holds the curve at each point with probability ${formatPercent(fit.settings.level)}.`,
    x: { label: x[0], dates },
    y: { label: y },
    series: [
      { kind: "line", ink, x: grid, y: mean, lower, upper },
      { kind: "points", ink: "observed", x: used(x[0]), y: used(y) },
    ],
    wide: true,
    height: 380,
  });
  return [curve, ...checks];
}

const dateNames = ({ table }: Data): string[] => table.columns.filter(holdsDates).map(({ name }) => name);

export const curve: Kind<Choices> = {
  title: "Fit a curve",
  question: "How does one column change with another?",
  action: "Fit the curve",
  needs: "A row for each point, with the outcome and one or more inputs, which may be dates.",
  coreOptions: optionControls.fitKernel,
  examples: [
    {
      story: "100 points about the curve sin(x)/x, with noise of 0.15.",
      make: async (control) => ({ files: await noisyCurve(control) }),
    },
  ],

  guess: ({ curve: { id, x, y } }) => ({ id, y, x: x === undefined ? undefined : [x] }),

  controls(form) {
    const { data, values } = form;
    const outcome = form.column("y", "Outcome");
    form.require("x");
    const inputs = [...dateNames(data), ...numericNames(data, values.id)].filter((name) => name !== values.y);
    return form.layout(
      [outcome, form.rowNames(), form.columns("x", "Inputs", inputs)],
      [form.option("method", { rvm: "Relevance vector machine" })],
    );
  },

  async run(data, options, control) {
    const analysis = await analyseCurve({ table: data.table, ...options, ...control });
    const [chart, ...plots] = plotsOf(analysis, data, options);
    // The library's second sentence is of the kernels, and any others are of how the table was read.
    const [headline, kernels, ...reading] = sentences(analysis.summary);
    return {
      finding: [headline, ...reading],
      chart,
      verdicts: [],
      warnings: analysis.warnings,
      sections: [folded({ heading: "The fit in detail", answers: [kernels], plots })],
      tables: captioned(analysis.tables, { rows: "Rows", curve: "Curve" }),
      methods: analysis.methods,
      settings: analysis.fit.settings,
      recipe: { command: "curve", call: "analyseCurve", options },
      model: offeredModel(analysis.model),
    };
  },
};
