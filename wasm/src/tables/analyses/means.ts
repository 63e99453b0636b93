import * as v from "valibot";
import {
  comparePriors,
  fitMeans,
  type MeansFit,
  type MeansOptions,
  type PriorComparison,
} from "../../core.js";
import type { Prior } from "../../priors.js";
import { toArray, withList } from "../lazy.js";
import { columnName, splitOptions, tableOption } from "../schemas.js";
import { share } from "../stages.js";
import { counted } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import {
  type Analysis,
  asOutput,
  beside,
  columnsOf,
  fileRowColumn,
  idColumn,
  lazyOutput,
  percent,
  rounded,
  type TableOptions,
} from "./analysis.js";
import { meansDraws } from "./draws.js";
import { type EstimateOptions, estimateEntries, readEstimates } from "./estimates.js";
import { repeatedIdWarnings } from "./repeated-ids.js";
import { ok, RowStatuses, spreadColumns } from "./rows.js";

export interface AnalyseMeansOptions extends TableOptions, EstimateOptions, Omit<MeansOptions, "y" | "se"> {
  /** The priors to rank by their evidence. Default: the horseshoe, the Laplace and the normal. `[]` ranks none. */
  compare?: readonly Prior[];
}

export interface MeansTables {
  /** The table's own columns, then the results and a status for every row. */
  estimates: OutputColumn[];
  priors?: OutputColumn[];
  /** If `draws` was given, in the form that R's posterior package reads. */
  draws?: OutputColumn[];
}

export interface MeansAnalysis extends Analysis<MeansTables> {
  /** Of the logs, if the estimates are ratios. */
  fit: MeansFit;
  comparison?: PriorComparison;
  /** The table's row for each entry of `fit`. */
  rows: number[];
}

const entries = {
  table: tableOption,
  id: v.optional(columnName),
  ...estimateEntries,
  compare: v.optional(v.array(v.unknown(), "a list of priors")),
};

function describeSignals({ signals, mean, center, settings }: MeansFit, areRatios: boolean): string {
  const found = `${signals.length === 0 ? "None" : signals.length.toLocaleString("en")} of ${counted(mean.length, areRatios ? "ratio" : "estimate")}`;
  const one = signals.length <= 1;
  if (settings.signalRule === "shrinkage") return `${found} ${one ? "is" : "are"} shrunk less than halfway.`;
  const standOut = `${found} ${one ? "stands" : "stand"} out from ${rounded(areRatios ? Math.exp(center) : center)}`;
  if (signals.length === 0) return `${standOut}, at a false sign rate of ${percent(settings.falseSignRate)}.`;
  const above = signals.filter((i) => mean[i] > center).length;
  return `${standOut}${areRatios ? ", with" : ":"} ${above.toLocaleString("en")} above and ${(signals.length - above).toLocaleString("en")} below. At most ${percent(settings.falseSignRate)} of these are expected to have the wrong sign.`;
}

/** The signals are judged a row at a time and the priors on all rows at once, so either can find what the other does not. */
function describeEvidence({ signals }: MeansFit, { anyEffects, summary }: PriorComparison): string[] {
  if (anyEffects === signals.length > 0) return [summary];
  return anyEffects
    ? ["Taken together the rows do show effects, though no single row is clear enough to be listed.", summary]
    : ["That list is weak evidence, since the rows as a whole do not bear it out.", summary];
}

/** JavaScript engines differ in the last digit of Math.exp, and a page must give the same file as the command. */
const ratioOf = (log: number): number => Number(Math.exp(log).toPrecision(9));

/** Quantiles survive the change of scale, which the mean does not. */
function ratiosOf({ median, lower, upper }: MeansFit): Record<string, Float64Array> {
  return { ratio: median.map(ratioOf), ratio_lower: lower.map(ratioOf), ratio_upper: upper.map(ratioOf) };
}

function priorsTable({ ranking }: PriorComparison): OutputColumn[] {
  return columnsOf({
    prior: ranking.map(({ prior }) => prior.name),
    log_evidence: ranking.map(({ logEvidence }) => logEvidence),
    log_bayes_factor: ranking.map(({ logBayesFactor }) => logBayesFactor),
    probability: ranking.map(({ probability }) => probability),
    log_bayes_factor_over_none: ranking.map(({ logBayesFactorOverNone }) => logBayesFactorOverNone),
  });
}

/** The comparison goes first unless it needs the fit's centre, so that its copies of the data and the results are not held at once. */
async function fitAndCompare(
  options: MeansOptions,
  priors: readonly Prior[],
): Promise<Pick<MeansAnalysis, "fit" | "comparison">> {
  const { y, se, center, tauScale, signal, onProgress } = options;
  const shrink = (start: number, end: number) =>
    fitMeans({ ...options, onProgress: share(onProgress, start, end, "Shrinking") });
  const weigh = (center: number | undefined, start: number) =>
    comparePriors({
      y,
      se,
      priors,
      center,
      tauScale,
      signal,
      onProgress: share(onProgress, start, start + 0.5),
    });
  if (priors.length === 0) return { fit: await shrink(0, 1) };
  if (center !== "estimate") return { comparison: await weigh(center, 0), fit: await shrink(0.5, 1) };
  const fit = await shrink(0, 0.5);
  return { fit, comparison: await weigh(fit.center, 0.5) };
}

/** `fitMeans` and `comparePriors` on a table. Rows that cannot be used keep their place, with a status. */
export async function analyseMeans(options: AnalyseMeansOptions): Promise<MeansAnalysis> {
  const rest = splitOptions(entries, options);
  const { table, compare = ["horseshoe", "laplace", "normal"] } = options;
  const id = idColumn(options);
  const statuses = new RowStatuses(table);
  const estimates = await readEstimates(table, options, statuses);
  const { data, rows, impliedErrors } = estimates;
  const { fit, comparison } = await fitAndCompare({ ...rest, ...data }, compare);
  const areRatios = options.scale === "ratio";

  const isSignal = new Uint8Array(table.rows);
  for (const i of fit.signals) isSignal[rows[i]] = 1;
  const signalAt = (row: number): string => (statuses.item(row) !== ok ? "" : isSignal[row] ? "yes" : "no");
  const { mean, sd, median, lower, upper, shrinkage, lfsr, inclusion } = fit;
  const results = {
    se: impliedErrors,
    mean,
    sd,
    median,
    lower,
    upper,
    ...(areRatios && ratiosOf(fit)),
    shrinkage,
    lfsr,
    inclusion,
  };
  const tables: MeansTables = {
    estimates: beside(
      table.columns.map((column) => asOutput(column, id)),
      [
        ...spreadColumns(results, rows, table.rows),
        lazyOutput("signal", { length: table.rows, item: signalAt }),
        lazyOutput("status", { length: table.rows, item: statuses.item }),
        ...fileRowColumn(table),
      ],
    ),
  };
  if (comparison) tables.priors = priorsTable(comparison);
  if (fit.draws) tables.draws = meansDraws(fit.draws, Array.from(rows));

  const summary = [describeSignals(fit, areRatios)];
  if (areRatios)
    summary.push(
      "The ratios were fitted as their natural logs. Only the results named ratio, ratio_lower and ratio_upper are ratios again.",
    );
  if (data.se === undefined) summary.push(`The noise level was estimated at ${rounded(fit.sigma.median)}.`);
  if (comparison) summary.push(...describeEvidence(fit, comparison));
  const ofComparison = (comparison?.warnings ?? []).filter(
    ({ code }) => !fit.warnings.some((w) => w.code === code),
  );
  const warnings = [
    ...estimates.warnings,
    ...(await repeatedIdWarnings(table, id, rows)),
    ...statuses.warnings(),
    ...fit.warnings,
    ...ofComparison,
  ];
  return withList(
    { summary, tables, warnings, fit, comparison },
    "rows",
    { length: rows.length, item: (i) => rows[i] },
    toArray,
  );
}
