import {
  type EstimationError,
  estimationError,
  fitRegression,
  type RegressionFit,
  simulateRegression,
} from "farrier";
import { html, type TemplateResult } from "lit";
import type { Contender } from "../../charts/contender.js";
import { formatEstimate, formatFixed, formatInterval, formatRhat } from "../../charts/format.js";
import { coefficientPlot, estimateAgainstTruthPlot, zerosPlot } from "../../charts/regression.js";
import type { DataTable, TableColumn } from "../../charts/table.js";
import { define } from "../base/define.js";
import { Figure, type View } from "../base/figure.js";
import type { Run } from "../base/latest-run.js";
import { choiceSetting, numberSetting, seedSetting, type ValuesOf } from "../base/settings.js";
import {
  columnsFrom,
  describeErrors,
  errorColumns,
  fitBoth,
  priorPair,
  resultsButton,
  scoreTable,
  underPrior,
  warningsOf,
} from "./contest.js";
import "./diagnostics.js";

const settings = {
  ...priorPair,
  family: choiceSetting({
    label: "Outcome",
    choices: { gaussian: "Gaussian", "student-t": "Heavy-tailed", logistic: "Binary" },
    default: "gaussian",
  }),
  noise: numberSetting({ label: "Noise, σ", default: 1, min: 1e-3, max: 1e3 }),
  seed: seedSetting(),
  rows: numberSetting({ label: "Rows", default: 100, min: 5, max: 5000, integer: true }),
  predictors: numberSetting({ label: "Predictors", default: 80, min: 1, max: 5000, integer: true }),
  signals: numberSetting({ label: "Signals", default: 8, min: 0, max: 5000, integer: true }),
  signalSize: numberSetting({ label: "Largest signal", default: 2, min: 0, max: 1e3 }),
  correlation: numberSetting({ label: "Correlation", default: 0.3, min: 0, max: 0.99 }),
};

type Fits = readonly Contender<RegressionFit>[];

/** Alternating in sign, and falling evenly from the largest. */
const signalValues = (count: number, largest: number): number[] =>
  Array.from({ length: count }, (_, j) => ((-1) ** j * largest * (count - j)) / count);

function describeConvergence(fits: Fits): string {
  const doubtful = fits.filter(({ fit }) => !fit.converged).map(({ label }) => label);
  if (doubtful.length === 0) return "Both fits converged.";
  return doubtful.length === 1
    ? `The fit under ${doubtful[0]} did not converge, so do not trust this comparison.`
    : "Neither fit converged, so do not trust this comparison.";
}

function fitColumns(fits: Fits): TableColumn[] {
  const each = <Value>(of: (fit: RegressionFit) => Value) => fits.map(({ fit }) => of(fit));
  const noise = {
    name: "σ (95% interval)",
    values: each(({ sigma }) => formatInterval(sigma.median, sigma)),
  };
  return [
    {
      name: "Effective predictors",
      values: each((fit) => fit.effectiveNonzero.mean),
      format: formatEstimate,
    },
    ...(fits[0].fit.settings.family === "logistic" ? [] : [noise]),
    {
      name: "Largest R-hat",
      values: each((fit) => fit.convergence.maxRhat),
      format: formatRhat,
    },
    {
      name: "Smallest ESS",
      values: each(({ convergence }) => Math.min(convergence.minEssBulk, convergence.minEssTail)),
      format: (value) => formatFixed(value, 0),
    },
  ];
}

function results(truth: Float64Array, fits: Fits): DataTable {
  const estimates = fits.flatMap(({ label, fit }) => {
    const { mean, sd, median, lower, upper, lfsr, inclusion, mcse, rhat, essBulk, essTail } =
      fit.coefficients;
    const diagnostics = { mcse, rhat, ess_bulk: essBulk, ess_tail: essTail };
    return underPrior(
      label,
      columnsFrom({ mean, sd, median, lower, upper, lfsr, inclusion, ...diagnostics }),
    );
  });
  const { name } = fits[0].fit.coefficients;
  return { caption: "Coefficients", columns: [...columnsFrom({ name, truth }), ...estimates] };
}

function viewOf(truth: Float64Array, fits: Fits, errors: EstimationError[]): View {
  return {
    summary: `${describeConvergence(fits)} ${describeErrors(fits, errors)}`,
    warnings: warningsOf(fits),
    plots: [
      coefficientPlot(truth, fits),
      estimateAgainstTruthPlot(truth, fits),
      ...(truth.includes(0) ? [zerosPlot(truth, fits)] : []),
    ],
    tables: [scoreTable(fits, [...errorColumns(errors), ...fitColumns(fits)])],
    extra: html`<farrier-diagnostics .fits=${fits}></farrier-diagnostics>${resultsButton(() => results(truth, fits))}`,
  };
}

/** Two priors on the same simulated regression. */
export class RegressionComparison extends Figure<typeof settings> {
  static override settings = settings;
  protected readonly heading = "Two priors on the same sparse regression";

  protected override renderControls(): TemplateResult {
    const keys = Object.keys(settings) as (keyof typeof settings)[];
    return this.controlsFor(
      keys.filter((key) => key !== "noise" || this.getAttribute("family") !== "logistic"),
    );
  }

  protected async compute(values: ValuesOf<typeof settings>, { control }: Run<View>): Promise<View> {
    const { rows: n, predictors: p, signals, family, correlation, seed } = values;
    if (signals > p) throw new RangeError(`signals must be at most predictors (${p}); received ${signals}.`);
    const { signal } = control;
    const coefficients = signalValues(signals, values.signalSize);
    const sigma = family === "logistic" ? undefined : values.noise;
    const { x, y, beta } = await simulateRegression({
      n,
      p,
      coefficients,
      correlation,
      family,
      sigma,
      seed,
      signal,
    });
    const fits = await fitBoth(values, control, (options) =>
      fitRegression({ ...options, x, y, family, seed, groups: [] }),
    );
    const errors = await Promise.all(
      fits.map(({ fit }) => estimationError({ estimate: fit.coefficients.mean, truth: beta, signal })),
    );
    return viewOf(beta, fits, errors);
  }
}

define("farrier-regression", RegressionComparison);
