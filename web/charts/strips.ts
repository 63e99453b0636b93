// The same quantities side by side: as they are, as they were observed, and as each prior estimates them.
import { pick } from "./contender.js";
import { type InkName, inks } from "./inks.js";
import { type Plot, plot } from "./plot.js";
import type { Numbers, PointSeries } from "./spec.js";
import { indices, mostPoints } from "./thin.js";

export interface Strip {
  /** Default: the ink's label. */
  label?: string;
  ink: InkName;
  values: Numbers;
}

const labelOf = ({ label, ink }: Strip): string => label ?? inks[ink].label;

/** A dot's place across every strip. Multiples of the golden ratio fill a range evenly, however many there are. */
const across = (index: number): number => 0.76 * (((index * 0.618033988749895) % 1) - 0.5);

function dots(strip: Strip, place: number, chosen: number[], faint: boolean): PointSeries {
  const size = strip.values.length > 300 ? 2.3 : 3.4;
  return {
    kind: "points",
    label: labelOf(strip),
    ink: strip.ink,
    marker: "circle",
    faint,
    radius: faint || chosen.length > 500 ? 0.62 * size : size,
    x: chosen.map((i) => place + across(i)),
    y: pick(strip.values, chosen),
  };
}

/** If one strip is the truth, what is really zero is drawn fainter in all of them. */
export function stripsPlot(title: string, noun: string, strips: readonly Strip[]): Plot {
  const truth = strips.find(({ ink }) => ink === "truth")?.values;
  const all = indices(strips[0].values.length);
  const groups = truth ? [all.filter((i) => truth[i] !== 0), all.filter((i) => truth[i] === 0)] : [all];
  const notes = [
    `Each dot is one ${noun}.`,
    truth && "The faint ones are really zero.",
    groups.some(({ length }) => length > mostPoints) && "Where they crowd, only some are drawn.",
  ];
  const drawn = plot({
    title,
    note: notes.filter(Boolean).join(" "),
    height: 340,
    x: { label: "", categories: strips.map(labelOf), inks: strips.map(({ ink }) => ink) },
    y: { label: "" },
    series: strips.flatMap((strip, place) => groups.map((chosen, k) => dots(strip, place, chosen, k === 1))),
  });
  const columns = strips.map((strip) => ({ name: labelOf(strip), values: strip.values }));
  return {
    ...drawn,
    legend: [],
    table: () => ({ caption: title, columns: [{ name: "No.", values: all.map((i) => i + 1) }, ...columns] }),
  };
}
