import type { EstimationError, MeansAnalysis, MeansFit, SimulatedMeans, TableFile } from "farrier";
import type { Contender } from "../../charts/contender.js";
import { pick } from "../../charts/contender.js";
import { formatFixed, formatNumber } from "../../charts/format.js";
import { extremesPlot, shrinkagePlot, tauPlot, truthPlot } from "../../charts/means.js";
import type { Numbers } from "../../charts/spec.js";
import { type Strip, stripsPlot } from "../../charts/strips.js";
import type { TableColumn } from "../../charts/table.js";
import type { ComparisonView } from "./comparison.js";
import {
  columnsFrom,
  describeErrors,
  errorColumns,
  scaleColumns,
  scoreTable,
  underPrior,
  warningsOf,
} from "./contest.js";
import type { OwnData } from "./own-data.js";

type Fits = readonly Contender<MeansFit>[];

/** The fit that the data favour, if either. A Bayes factor of 10 is where `comparePriors` draws its line, too. */
function favoured(fits: Fits): number | undefined {
  const gap = fits[0].fit.logEvidence - fits[1].fit.logEvidence;
  return Math.abs(gap) < Math.LN10 ? undefined : Number(gap < 0);
}

/** A percentage between two errors means little once both are next to nothing. */
function verdictOn(fits: Fits, errors: EstimationError[], unshrunk: EstimationError): string {
  return errors.every(({ squared }) => squared < unshrunk.squared / 100)
    ? "There is little to choose: both priors remove over 99% of the observations’ squared error."
    : describeErrors(fits, errors);
}

function dissent(fits: Fits, errors: EstimationError[]): string | undefined {
  const k = favoured(fits);
  if (k === undefined || errors[k].squared <= errors[1 - k].squared) return undefined;
  return `${fits[k].label} has the higher evidence, though not the lower error. Evidence scores how well a prior predicted the observations, and not how close its estimates came to the truth.`;
}

function fitColumns(fits: Fits): TableColumn[] {
  return [
    {
      name: "Log evidence",
      values: fits.map(({ fit }) => fit.logEvidence),
      format: (value) => formatFixed(value, 1),
    },
    ...scaleColumns(
      "Global scale, τ",
      fits.map(({ fit }) => fit.tau),
    ),
  ];
}

const noiseColumns = (fits: Fits): TableColumn[] =>
  scaleColumns(
    "Noise, σ",
    fits.map(({ fit }) => fit.sigma),
  );

const stripsOf = (observed: Numbers, fits: Fits): Strip[] => [
  { ink: "observed", values: observed },
  ...fits.map(({ label, ink, fit }) => ({ label, ink, values: fit.mean })),
];

export function simulationView(
  { observed, theta }: SimulatedMeans,
  fits: Fits,
  errors: EstimationError[],
  unshrunk: EstimationError,
): ComparisonView {
  const estimates = fits.flatMap(
    ({ label, fit: { mean, sd, median, lower, upper, shrinkage, lfsr, inclusion } }) =>
      underPrior(label, columnsFrom({ mean, sd, median, lower, upper, shrinkage, lfsr, inclusion })),
  );
  const columns = [...columnsFrom({ truth: theta, observed }), ...estimates];
  const strips = stripsPlot(`${formatNumber(theta.length)} means, and two estimates of them`, "mean", [
    { ink: "truth", values: theta },
    ...stripsOf(observed, fits),
  ]);
  return {
    summary: verdictOn(fits, errors, unshrunk),
    warnings: warningsOf(fits),
    plots: [strips, shrinkagePlot(observed, fits), tauPlot(fits), truthPlot(observed, theta, fits)],
    tables: [scoreTable(fits, [...errorColumns(errors), ...fitColumns(fits), ...noiseColumns(fits)])],
    note: dissent(fits, errors),
    results: () => ({ caption: "Shrunk means", columns }),
  };
}

/** The file's own columns, then each prior's results. Every row keeps its place. */
function besideFile(table: TableFile, analyses: readonly Contender<MeansAnalysis>[]): TableColumn[] {
  const own = table.columns.length;
  const results = analyses.flatMap(({ label, fit }) =>
    underPrior(label, fit.tables.estimates.slice(own, -1)),
  );
  const { estimates } = analyses[0].fit.tables;
  return [...estimates.slice(0, own), ...results, ...estimates.slice(-1)];
}

function verdictOnFile(fits: Fits, name: string): string {
  const { length } = fits[0].fit.signals;
  const listed = `Signals in ${name}: ${length === 0 ? "none" : formatNumber(length)}`;
  const k = favoured(fits);
  return `${listed}; the data ${k === undefined ? "favour neither prior clearly" : `favour ${fits[k].label}`}.`;
}

export function fileView(
  { name, table, se }: OwnData,
  y: Float64Array,
  analyses: readonly Contender<MeansAnalysis>[],
): ComparisonView {
  const fits = analyses.map((analysis) => ({ ...analysis, fit: analysis.fit.fit }));
  const { rows, tables } = analyses[0].fit;
  const areRatios = tables.estimates.slice(table.columns.length).some(({ name }) => name === "ratio_lower");
  const observed = pick(areRatios ? y.map(Math.log) : y, rows);
  // With an error for each row, there is no one level of noise.
  const noise = typeof se === "string" ? [] : noiseColumns(fits);
  const title = `${formatNumber(observed.length)} ${areRatios ? "log ratios" : "values"}, as observed and as shrunk`;
  return {
    summary: verdictOnFile(fits, name),
    warnings: warningsOf(analyses),
    plots: [
      stripsPlot(title, "row", stripsOf(observed, fits)),
      shrinkagePlot(observed, fits),
      tauPlot(fits),
      extremesPlot(observed, fits),
    ],
    tables: [scoreTable(fits, [...fitColumns(fits), ...noise])],
    note: "At most 5% of the signals are expected to be false, whichever prior is right. The priors differ in the sizes that they give them.",
    results: () => ({ caption: "Shrunk means", columns: besideFile(table, analyses) }),
  };
}
