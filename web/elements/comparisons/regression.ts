import {
  type EstimationError,
  estimationError,
  type Family,
  familyFacts,
  fitRegression,
  phrase,
  type RegressionFit,
  simulateRegression,
} from "farrier";
import { html } from "lit";
import type { Contender } from "../../charts/contender.js";
import { formatEstimate, formatFixed, formatRhat } from "../../charts/format.js";
import { coefficientPlot, estimateAgainstTruthPlot, zerosPlot } from "../../charts/regression.js";
import { stripsPlot } from "../../charts/strips.js";
import { countOf } from "../../charts/study.js";
import type { DataTable, TableColumn } from "../../charts/table.js";
import { define } from "../base/define.js";
import type { Run } from "../base/latest-run.js";
import { choiceSetting, numberSetting, seedSetting, type ValuesOf } from "../base/settings.js";
import { control as named, refusal } from "../base/wording.js";
import { Comparison, type ComparisonView } from "./comparison.js";
import {
  columnsFrom,
  describeErrors,
  errorColumns,
  fitBoth,
  priorPair,
  scaleColumns,
  scoreTable,
  underPrior,
  warningsOf,
} from "./contest.js";
import "./diagnostics.js";

/** An attribute that is absent, or names no family, leaves the Gaussian. */
const hasNoise = (family: string | null): boolean =>
  (familyFacts[family as Family] ?? familyFacts.gaussian).outcome === "measurement";

const settings = {
  ...priorPair,
  family: choiceSetting({
    label: "Outcome",
    choices: { gaussian: "Gaussian", "student-t": "Heavy-tailed", logistic: "Binary" },
    default: "gaussian",
  }),
  noise: numberSetting({ label: "Noise, σ", default: 1, min: 1e-3, max: 1e3 }),
  seed: seedSetting(),
  rows: numberSetting({
    label: "Rows",
    default: 100,
    min: 5,
    max: 5000,
    integer: true,
    slider: [20, 300, 5],
  }),
  predictors: numberSetting({
    label: "Predictors",
    default: 80,
    min: 1,
    max: 5000,
    integer: true,
    slider: [20, 200, 5],
  }),
  signals: numberSetting({
    label: "Signals",
    default: 8,
    min: 0,
    max: 5000,
    integer: true,
    slider: [0, 20, 1],
  }),
  signalSize: numberSetting({ label: "Largest signal", default: 2, min: 0, max: 1e3 }),
  correlation: numberSetting({
    label: "Correlation",
    default: 0.3,
    min: 0,
    max: 0.99,
    slider: [0, 0.9, 0.05],
  }),
};

type Fits = readonly Contender<RegressionFit>[];

/** Alternating in sign, and falling evenly from the largest. */
const signalValues = (count: number, largest: number): number[] =>
  Array.from({ length: count }, (_, j) => ((-1) ** j * largest * (count - j)) / count);

function verdictOn(fits: Fits, errors: EstimationError[]): string {
  const doubtful = fits.filter(({ fit }) => !fit.converged).map(({ label }) => label);
  if (doubtful.length === 0) return describeErrors(fits, errors);
  return doubtful.length === 1
    ? `The fit under ${doubtful[0]} did not converge, so do not trust this comparison.`
    : "Neither fit converged, so do not trust this comparison.";
}

function fitColumns(fits: Fits): TableColumn[] {
  const each = <Value>(of: (fit: RegressionFit) => Value) => fits.map(({ fit }) => of(fit));
  const noise = scaleColumns(
    "Noise, σ",
    each(({ sigma }) => sigma),
  );
  return [
    {
      name: "Effective predictors",
      values: each((fit) => fit.effectiveNonzero.mean),
      format: formatEstimate,
    },
    ...(hasNoise(fits[0].fit.settings.family) ? noise : []),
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

function viewOf(truth: Float64Array, fits: Fits, errors: EstimationError[]): ComparisonView {
  return {
    summary: verdictOn(fits, errors),
    warnings: warningsOf(fits),
    plots: [
      stripsPlot(`${countOf(truth.length, "coefficient")}, as each prior estimates them`, "predictor", [
        { ink: "truth", values: truth },
        ...fits.map(({ label, ink, fit }) => ({ label, ink, values: fit.coefficients.mean })),
      ]),
      coefficientPlot(truth, fits),
      estimateAgainstTruthPlot(truth, fits),
      ...(truth.includes(0) ? [zerosPlot(truth, fits)] : []),
    ],
    tables: [scoreTable(fits, [...errorColumns(errors), ...fitColumns(fits)])],
    extra: html`<farrier-diagnostics .fits=${fits}></farrier-diagnostics>`,
    note: fits.every(({ fit }) => fit.converged) ? "Both fits converged." : undefined,
    results: () => results(truth, fits),
  };
}

/** Two priors on the same simulated regression. */
export class RegressionComparison extends Comparison<typeof settings> {
  static override settings = settings;
  protected readonly heading = "Two priors on the same sparse regression";

  protected override applies(key: keyof typeof settings): boolean {
    return key !== "noise" || hasNoise(this.getAttribute("family"));
  }

  protected async compute(
    values: ValuesOf<typeof settings>,
    { control }: Run<ComparisonView>,
  ): Promise<ComparisonView> {
    const { rows: n, predictors: p, signals, family, correlation, seed } = values;
    if (signals > p)
      throw refusal(phrase`${named("signals")} is ${signals}, but ${named("predictors")} is only ${p}.`);
    const { signal } = control;
    const coefficients = signalValues(signals, values.signalSize);
    const sigma = hasNoise(family) ? values.noise : undefined;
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
