// The charts that more than one analysis uses.
import type { InkName } from "../../../charts/inks.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Axis, Numbers, Series } from "../../../charts/spec.js";
import { extent } from "../../../charts/thin.js";

export interface Intervals {
  ink: InkName;
  label?: string;
  mean: Numbers;
  lower?: Numbers;
  upper?: Numbers;
  /** Which rows are this set's, if the sets divide the rows between them. */
  has?(index: number): boolean;
}

/** Left to itself, a logarithmic axis ends on the farthest interval, which then looks cut off. */
function logAxis(sets: Intervals[], shown: number[], reference: number): Partial<Axis> {
  const drawn = sets.flatMap(({ mean, lower = mean, upper = mean }) =>
    shown.flatMap((i) => [lower[i], upper[i]]),
  );
  const [low, high] = extent([reference, ...drawn], Math.log);
  const margin = 0.04 * (high - low || 1);
  return { log: true, min: Math.exp(low - margin), max: Math.exp(high + margin) };
}

/** A row for each of `shown`, which are indices into `name` and into every set of intervals. */
export function intervalPlot(chart: {
  title: string;
  note?: string;
  axis: string;
  name(index: number): string;
  shown: number[];
  sets: Intervals[];
  /** Where to draw the rule. Default 0, and NaN for none. */
  reference?: number;
  log?: boolean;
}): Plot {
  const { title, note, shown, sets } = chart;
  const barred = sets.filter(({ lower, has }) => lower && !has);
  const series = sets.map((set): Series => {
    const { ink, label, mean, lower, upper, has } = set;
    const y = [...shown.keys()].filter((row) => has?.(shown[row]) ?? true);
    const at = (values: Numbers): number[] => y.map((row) => values[shown[row]]);
    if (!lower || !upper) return { kind: "points", ink, label, x: at(mean), y };
    const dodge = has ? 0 : 0.25 * (barred.indexOf(set) - (barred.length - 1) / 2);
    return {
      kind: "intervals",
      horizontal: true,
      ink,
      label,
      x: at(mean),
      y,
      lower: at(lower),
      upper: at(upper),
      dodge,
    };
  });
  const categories = shown.map(chart.name);
  const rowHeight = categories.some((name) => name.includes("\n")) ? 38 : barred.length > 1 ? 26 : 19;
  return plot({
    title,
    note,
    x: { label: chart.axis, ...(chart.log && logAxis(sets, shown, chart.reference ?? 1)) },
    y: { label: "", categories },
    series,
    rules: Number.isNaN(chart.reference) ? [] : [{ x: chart.reference ?? 0 }],
    height: Math.max(160, 70 + shown.length * rowHeight),
  });
}

const mostNamed = 20;

/** Intervals from the lowest to the highest: by name if they are few, and otherwise by rank. */
export function rankedPlot(chart: {
  title: string;
  note?: string;
  axis: string;
  name(index: number): string;
  /** Indices into `name` and the intervals, the lowest first. */
  order: number[];
  ink: InkName;
  mean: Numbers;
  lower: Numbers;
  upper: Numbers;
  reference?: number;
  log?: boolean;
}): Plot {
  const { title, note, axis, order, ink, mean, lower, upper, reference, log } = chart;
  if (order.length <= mostNamed) {
    const sets = [{ ink, label: "", mean, lower, upper }];
    return intervalPlot({ ...chart, shown: order.toReversed(), sets, reference: reference ?? Number.NaN });
  }
  const ranked = (values: Numbers): number[] => order.map((i) => values[i]);
  const x = order.map((_, k) => k + 1);
  return plot({
    title,
    note,
    x: { label: "Rank" },
    y: { label: axis, log },
    series: [
      { kind: "intervals", ink, label: "", x, y: ranked(mean), lower: ranked(lower), upper: ranked(upper) },
    ],
    rules: reference === undefined ? [] : [{ y: reference }],
  });
}

/** Each row's probability, on the line of its class. */
export function classStripPlot(chart: {
  title: string;
  note?: string;
  ink: InkName;
  axis: string;
  labels: readonly string[];
  classes: Numbers;
  probabilities: Numbers;
}): Plot {
  const { title, note, ink, labels, classes, probabilities } = chart;
  // Multiples of the golden ratio spread the points evenly across their line, and the same way each time.
  const y = Array.from(classes, (k, i) => k + 0.6 * (((i * 0.618034) % 1) - 0.5));
  return plot({
    title,
    note,
    x: { label: chart.axis, min: 0, max: 1 },
    y: { label: "", categories: labels },
    series: [{ kind: "points", ink, label: "", x: probabilities, y }],
    height: Math.max(240, 70 + 30 * labels.length),
  });
}

/** Observed against predicted, and the residuals. */
export function agreementPlots(fit: {
  ink: InkName;
  observed: Numbers;
  predicted: Numbers;
  outcome: string;
  predictedLabel: string;
  note: string;
}): Plot[] {
  const { ink, observed, predicted, note } = fit;
  const x = { label: fit.predictedLabel };
  const points = (y: Numbers): Series[] => [{ kind: "points", ink, label: "", x: predicted, y }];
  return [
    plot({
      title: "Observed against predicted",
      note,
      x,
      y: { label: fit.outcome },
      series: points(observed),
      rules: [{ diagonal: true }],
    }),
    plot({
      title: "Residuals",
      note: "A bend or a funnel means that the model misses something.",
      x,
      y: { label: "Observed less predicted" },
      series: points(Float64Array.from(observed, (value, i) => value - predicted[i])),
      rules: [{ y: 0 }],
    }),
  ];
}
