// The same means side by side: as they are, as they were observed, and as each prior estimates them.
import type { MeansFit } from "farrier";
import { type Contender, pick } from "./contender.js";
import type { InkName } from "./inks.js";
import { type Plot, plot } from "./plot.js";
import type { Numbers, PointSeries } from "./spec.js";
import { indices } from "./thin.js";

interface Strip {
  label: string;
  ink: InkName;
  values: Numbers;
}

/** A mean's place across every strip. Multiples of the golden ratio fill a range evenly, however many there are. */
const across = (index: number): number => 0.8 * (((index * 0.618033988749895) % 1) - 0.5);

function stripSeries({ label, ink, values }: Strip, place: number, groups: number[][]): PointSeries[] {
  return groups.map((chosen, k) => ({
    kind: "points",
    label,
    ink,
    marker: "circle",
    faint: k === 1,
    radius: k === 1 || chosen.length > 500 ? 1.4 : 2.3,
    x: chosen.map((i) => place + across(i)),
    y: pick(values, chosen),
  }));
}

/** With `truth`, the means that are really zero are drawn fainter. */
export function stripsPlot(
  words: { title: string; note: string },
  { observed, truth }: { observed: Numbers; truth?: Numbers },
  fits: readonly Contender<MeansFit>[],
): Plot {
  const strips: Strip[] = [
    ...(truth ? [{ label: "Truth", ink: "truth", values: truth } as const] : []),
    { label: "Observed", ink: "observed", values: observed },
    ...fits.map(({ label, ink, fit }) => ({ label, ink, values: fit.mean })),
  ];
  const all = indices(observed.length);
  const groups = truth ? [all.filter((i) => truth[i] !== 0), all.filter((i) => truth[i] === 0)] : [all];
  const drawn = plot({
    ...words,
    height: 340,
    x: { label: "", categories: strips.map(({ label }) => label), inks: strips.map(({ ink }) => ink) },
    y: { label: "" },
    series: strips.flatMap((strip, place) => stripSeries(strip, place, groups)),
  });
  const columns = strips.map(({ label, values }) => ({ name: label, values }));
  return {
    ...drawn,
    legend: [],
    table: () => ({
      caption: words.title,
      columns: [{ name: "Mean", values: all.map((i) => i + 1) }, ...columns],
    }),
  };
}
