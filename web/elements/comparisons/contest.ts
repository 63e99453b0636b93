// What the two comparisons share: a pair of priors, fitted at once and reported side by side.
import {
  type Control,
  type EstimationError,
  type Message,
  type PriorWithParameters,
  type Progress,
  phrase,
  type Summary,
  type Warning,
} from "farrier";
import type { Contender } from "../../charts/contender.js";
import { formatEstimate, formatPercent } from "../../charts/format.js";
import { cellText, type DataTable, type TableColumn } from "../../charts/table.js";
import { priorLabel, priorSetting } from "../base/prior-setting.js";

export const priorPair = {
  prior: priorSetting({ label: "Prior", default: "horseshoe" }),
  rival: priorSetting({ label: "Compared with", default: "laplace" }),
};

/** The library calls either prior `prior`. */
function aboutRival<Said extends Message>(said: Said): Said {
  for (const part of said.messageParts ?? [])
    if (part.kind === "option") part.text = part.text.replace(/^prior\b/, "rival");
  return said;
}

export async function fitBoth<Fit>(
  { prior, rival }: { prior: PriorWithParameters; rival: PriorWithParameters },
  { signal, onProgress }: Required<Control>,
  fitOne: (options: { prior: PriorWithParameters } & Control) => Promise<Fit>,
): Promise<Contender<Fit>[]> {
  const progress: Progress[] = [0, 1].map(() => ({ fraction: 0, stage: "Starting" }));
  const reporter = (k: number, label: string) => (latest: Progress) => {
    progress[k] = { ...latest, stage: `${label}: ${latest.stage}` };
    const [behind, ahead] = progress.toSorted((a, b) => a.fraction - b.fraction);
    onProgress({ fraction: (behind.fraction + ahead.fraction) / 2, stage: behind.stage });
  };
  return Promise.all(
    [prior, rival].map(async (entrant, k) => {
      const repeated = k === 1 && priorLabel(rival) === priorLabel(prior);
      const label = priorLabel(entrant) + (repeated ? ", again" : "");
      // A prior's own colour cannot stand for two fits.
      const ink = k === 1 && rival.name === prior.name ? "third" : entrant.name;
      const fit = await fitOne({ prior: entrant, signal, onProgress: reporter(k, label) }).catch((error) => {
        throw k === 1 ? aboutRival(error) : error;
      });
      return { label, ink, fit };
    }),
  );
}

/** A warning that both fits give is shown once, and any other under its prior's name. */
export function warningsOf(fits: readonly Contender<{ warnings: Warning[] }>[]): Warning[] {
  const isShared = ({ message }: Warning) =>
    fits.every(({ fit }) => fit.warnings.some((other) => other.message === message));
  const own = fits.flatMap(({ label, fit }, k) =>
    fit.warnings
      .filter((one) => !isShared(one))
      .map((one) => ({ ...one, ...phrase`${label}: ${k === 1 ? aboutRival(one) : one}` })),
  );
  return [...fits[0].fit.warnings.filter(isShared), ...own];
}

export function describeErrors(
  fits: readonly Contender<unknown>[],
  errors: readonly EstimationError[],
): string {
  const [better, worse] = errors[0].squared <= errors[1].squared ? [0, 1] : [1, 0];
  const saving = 1 - errors[better].squared / errors[worse].squared;
  if (!(saving >= 0.005)) return "The two priors have about the same squared error.";
  const amount = saving < 0.99 ? formatPercent(saving) : "over 99%";
  return `Squared error is ${amount} lower under ${fits[better].label} than under ${fits[worse].label}.`;
}

export function errorColumns(errors: readonly EstimationError[]): TableColumn[] {
  return [
    { name: "Squared error", values: errors.map(({ squared }) => squared), format: formatEstimate },
    { name: "Absolute error", values: errors.map(({ absolute }) => absolute), format: formatEstimate },
  ];
}

/** A scale under each prior, and its interval unless the scale was known. */
export function scaleColumns(
  name: string,
  scales: readonly Pick<Summary, "median" | "lower" | "upper">[],
): TableColumn[] {
  const medians = { name, values: scales.map(({ median }) => median), format: formatEstimate };
  if (scales.every(({ lower, upper }) => lower === upper)) return [medians];
  const values = scales.map(
    ({ lower, upper }) => `${formatEstimate(lower, 2)} to ${formatEstimate(upper, 2)}`,
  );
  return [medians, { name: "Its 95% interval", values }];
}

/** A row for each score and a column for each prior, which a phone has room for. */
export function scoreTable(fits: readonly Contender<unknown>[], scores: readonly TableColumn[]): DataTable {
  const priors = fits.map(({ label }, k) => ({
    name: label,
    values: scores.map((score) => cellText(score, k)),
  }));
  return {
    caption: "The two fits",
    columns: [{ name: "Score", values: scores.map(({ name }) => name) }, ...priors],
  };
}

/** Names a fit's columns after its prior, as R and pandas can use them: `student_t_df_5_mean`. */
export function underPrior(label: string, columns: readonly TableColumn[]): TableColumn[] {
  const plain = label.toLowerCase().replace("+", " plus").replace("’s", "");
  const prefix = plain.match(/[a-z0-9.]+/g)?.join("_");
  return columns.map(({ name, values }) => ({ name: `${prefix}_${name}`, values }));
}

export function columnsFrom(record: Record<string, TableColumn["values"] | undefined>): TableColumn[] {
  return Object.entries(record).flatMap(([name, values]) => (values ? [{ name, values }] : []));
}
