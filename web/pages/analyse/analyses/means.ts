import {
  type AnalyseMeansOptions,
  analyseMeans,
  type Control,
  columnNamed,
  type MeansAnalysis,
  optionControls,
  priorNames,
} from "farrier";
import { formatInterval, formatNumber, formatPercent } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import { priorLabel } from "../../../elements/base/prior-setting.js";
import type { Data } from "../data/dataset.js";
import { csvFile } from "../export/files.js";
import { firstInOrder } from "../results/ordering.js";
import { counted } from "../widgets.js";
import { intervalPlot } from "./charts.js";
import { abTests } from "./examples.js";
import { guessId, numericNames } from "./guesses.js";
import { captioned, type Kind } from "./kind.js";
import {
  describeErrors,
  type ErrorChoices,
  errorControls,
  guessErrors,
  namesAnError,
  withChosenErrors,
} from "./means-errors.js";
import { type Methods, methodsOf } from "./references.js";

type Choices = Omit<AnalyseMeansOptions, "table"> & ErrorChoices;

const shownEstimates = 20;
const drawCount = 1000;
/** More would make a file that R could not read comfortably. */
const mostEstimatesDrawn = 10_000;

function plotsOf({ fit, rows }: MeansAnalysis, { table }: Data, { y, id, scale }: Choices): Plot[] {
  const { values, name } = columnNamed(table, y);
  const observed = new Float64Array(rows.map((row) => values[row]));
  const log = scale === "ratio";
  const asGiven = (fitted: Float64Array) => (log ? fitted.map(Math.exp) : fitted);
  const estimate = log ? asGiven(fit.median) : fit.mean;
  const ids = id === undefined ? undefined : columnNamed(table, id).cells;
  const ink = fit.settings.prior.name;
  const size = (i: number): number => Math.abs(fit.mean[i] - fit.center);
  const among = fit.signals.length > 0 ? fit.signals : [...rows.keys()];
  const shown = firstInOrder(among, shownEstimates, (a, b) => size(b) - size(a));
  const ranked = intervalPlot({
    title: fit.signals.length > 0 ? "The largest signals" : "The largest estimates",
    note: `Each as observed, and shrunk with its ${formatPercent(fit.settings.level)} interval. That level is an average over all rows: small real effects are covered less often.`,
    axis: name,
    name: (i) => ids?.[rows[i]] ?? `Row ${rows[i] + 1}`,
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
    height: Math.max(300, ranked.height ?? 0),
  });
  return [ranked, shrinkage];
}

function methods({ fit, comparison }: MeansAnalysis, choices: Choices): Methods {
  const { prior, se, center, tauScale = 1, level, falseSignRate, version } = fit.settings;
  const noise =
    se === "per-row"
      ? "its own standard error"
      : se === "estimated"
        ? `a common standard error, estimated at ${formatInterval(fit.sigma.median, fit.sigma)}`
        : `a standard error of ${se}`;
  return methodsOf((cite) => [
    choices.scale === "ratio" && "Ratios were analysed as their natural logarithms.",
    describeErrors(choices),
    `Each of ${counted(fit.mean.length, "estimate")} was modelled as normal about its true effect, with ${noise}.`,
    `The effects were shrunk toward ${formatNumber(fit.center)}${center === "estimate" ? ", the centre of highest marginal likelihood," : ""} under the ${priorLabel(prior)} prior${prior.name === "horseshoe" ? ` ${cite("horseshoe")}` : ""}.`,
    `Its global scale τ had a half-Cauchy prior of scale ${tauScale} and was integrated out by quadrature; its posterior median was ${formatInterval(fit.tau.median, fit.tau)}.`,
    `Signals are the largest set of effects whose average local false sign rate ${cite("falseSignRate")} is at most ${formatPercent(falseSignRate)}.`,
    `Intervals are equal-tailed ${formatPercent(level)} credible intervals, whose coverage holds on average over all effects and is lower for small non-zero ones.`,
    comparison &&
      `Priors were compared by marginal likelihood, which was highest under the ${priorLabel(comparison.ranking[0].prior)} prior of the ${comparison.ranking.length} tried.`,
    `Computations used farrier ${version}.`,
  ]);
}

export const means: Kind<Choices> = {
  title: "Shrink estimates",
  question: "Which of many noisy estimates are real?",
  action: "Shrink the estimates",
  required: { y: "Choose the column of estimates." },
  coreOptions: [...optionControls.prepareEstimates, ...optionControls.fitMeans],
  example: async (control) => ({ files: await abTests(control), options: {} }),

  guess(data) {
    const id = guessId(data);
    const names = numericNames(data, id);
    const others = names.filter((name) => !namesAnError(name));
    const named = (pattern: RegExp) => others.find((name) => pattern.test(name));
    const effect = named(/estimate|effect|beta|coef|lift|log2?.?(f(old|c)|[ho]r)|^[by]$/i);
    const ratio = effect ? undefined : named(/^(a?or|a?hr|i?rr|(odds|hazard|risk|rate).?ratio)$/i);
    const y = effect ?? ratio ?? named(/^z$/i) ?? others[0];
    // A column that was only the first has no claim to a statistic or a p-value beside it.
    const errors = guessErrors(effect || ratio ? names : names.filter(namesAnError), y);
    return { id, y, scale: ratio ? "ratio" : undefined, ...errors };
  },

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
      ],
      [
        form.toggle("compare", "Compare all twelve priors", priorNames),
        form.option("center", {}, form.values.scale === "ratio" ? "1" : undefined),
      ],
    ),

  async run(data, chosen, control) {
    const options = withChosenErrors(chosen);
    const { table } = data;
    const analysis = await analyseMeans({ table, ...options, ...control });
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
      summary: analysis.summary,
      warnings: analysis.warnings,
      plots: plotsOf(analysis, data, chosen),
      tables: captioned(analysis.tables, {
        estimates: { caption: "Estimates", sortBy: "lfsr" },
        priors: "Priors compared",
      }),
      methods: methods(analysis, chosen),
      settings: analysis.fit.settings,
      recipe: { command: "means", call: "analyseMeans", options },
      downloads: analysis.rows.length <= mostEstimatesDrawn ? [draws] : [],
    };
  },
};
