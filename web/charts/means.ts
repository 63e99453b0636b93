import type { MeansFit } from "farrier";
import { type Contender, intervalSeries, largest, pick } from "./contender.js";
import { formatNumber, formatPercent } from "./format.js";
import type { InkName } from "./inks.js";
import { type Plot, plot } from "./plot.js";
import type { LineSeries, Numbers } from "./spec.js";
import { extent } from "./thin.js";

type Fits = readonly Contender<MeansFit>[];

/** Figure 3 of Carvalho, Polson and Scott (2009). */
export function shrinkagePlot(observed: Numbers, fits: Fits): Plot {
  return plot({
    title: "Estimate against observation",
    note: "On the dashed diagonal, an observation is left as it is.",
    x: { label: "Observation" },
    y: { label: "Posterior mean" },
    series: fits.map(({ label, ink, fit }) => ({ kind: "points", label, ink, x: observed, y: fit.mean })),
    rules: [{ diagonal: true }],
  });
}

/** The range that holds all of a density that can be seen. */
function visiblePart({ tau, density }: NonNullable<MeansFit["tauDensity"]>) {
  const threshold = Math.max(...density) / 500;
  const start = Math.max(density.findIndex((value) => value > threshold) - 1, 0);
  const end = density.findLastIndex((value) => value > threshold) + 2;
  return { x: tau.subarray(start, end), y: density.subarray(start, end) };
}

export function tauPlot(fits: Fits): Plot {
  const series = fits.flatMap(({ label, ink, fit: { tauDensity } }): LineSeries[] =>
    tauDensity ? [{ kind: "line", label, ink, filled: true, ...visiblePart(tauDensity) }] : [],
  );
  const [lowest, highest] = extent(series.flatMap(({ x }) => extent(x)));
  return plot({
    title: "Posterior of the global scale τ",
    note: "The smaller τ is, the harder the noise is shrunk.",
    x: { label: "τ", log: true, min: lowest / 1.2, max: highest * 1.2 },
    y: { label: "Density of log τ", min: 0 },
    series,
  });
}

function intervalsPlot(
  fits: Fits,
  chosen: number[],
  reference: { ink: InkName; values: Numbers },
  note: string,
): Plot {
  const x = chosen.map((_, i) => i + 1);
  return plot({
    title: `Estimates with ${formatPercent(fits[0].fit.settings.level)} intervals`,
    note,
    wide: true,
    x: { label: "Means shown, in order", min: 0, max: chosen.length + 1 },
    y: { label: "Value" },
    series: [
      ...intervalSeries(fits, (fit) => fit, chosen, x),
      { kind: "points", ink: reference.ink, radius: 2.5, x, y: pick(reference.values, chosen) },
    ],
  });
}

const shownCount = 45;

/** The first few of each run of equal true means. They are exchangeable, so the first are a fair sample. */
export function truthPlot(observed: Numbers, truth: Float64Array, fits: Fits): Plot {
  const starts = [0];
  for (let i = 1; i < truth.length; i++) if (truth[i] !== truth[i - 1]) starts.push(i);
  const each = Math.ceil(shownCount / starts.length);
  const chosen = starts
    .flatMap((start) =>
      Array.from({ length: each }, (_, k) => start + k).filter((i) => truth[i] === truth[start]),
    )
    .sort((a, b) => truth[b] - truth[a] || observed[b] - observed[a]);
  const note = `Up to ${each} means of each true value, ordered by their observations.`;
  return intervalsPlot(fits, chosen, { ink: "truth", values: truth }, note);
}

export function extremesPlot(observed: Numbers, fits: Fits): Plot {
  const chosen = largest(shownCount, observed.length, (i) => Math.abs(observed[i]));
  chosen.sort((a, b) => observed[b] - observed[a]);
  const note =
    chosen.length < observed.length
      ? `The ${chosen.length} observations farthest from zero, of ${formatNumber(observed.length)}.`
      : "Every observation, from the highest to the lowest.";
  return intervalsPlot(fits, chosen, { ink: "observed", values: observed }, note);
}
