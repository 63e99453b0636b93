import type { ChartConfiguration } from "chart.js";
import { configOf } from "./config.js";
import { labelOf } from "./datasets.js";
import { type Dash, type InkName, inks, type Marker } from "./inks.js";
import type { PlotSpec, Series } from "./spec.js";
import { type DataTable, tableOf } from "./table.js";
import type { Theme } from "./theme.js";

export interface LegendEntry {
  label: string;
  ink: InkName;
  marker?: Marker;
  dash?: Dash;
  faint?: boolean;
}

/** A chart, ready to be drawn in any theme, with the table of the same data. */
export interface Plot extends Pick<PlotSpec, "title" | "note" | "wide" | "height"> {
  /** What the picture is, for those who cannot see it. */
  description: string;
  legend: LegendEntry[];
  /** The names down the side, if it has any. A narrow chart shortens them. */
  rowNames?: readonly string[];
  config(theme: Theme): ChartConfiguration;
  table(): DataTable;
}

function legendEntry(series: Series): LegendEntry {
  const { marker, dash } = inks[series.ink];
  const entry = { label: labelOf(series), ink: series.ink, faint: series.faint };
  if (series.kind === "line")
    return { ...entry, dash: series.dash ?? dash, ...(series.markers && { marker }) };
  if (series.kind === "points") return { ...entry, marker: series.marker ?? marker };
  return { ...entry, marker: series.kind === "bars" || series.kind === "cells" ? "rect" : marker };
}

export function plot(spec: PlotSpec): Plot {
  const { title, note, wide, height } = spec;
  const legend = spec.series
    .map(legendEntry)
    .filter(({ label }, i, all) => label !== "" && all.findIndex((other) => other.label === label) === i);
  const axes = [spec.y.label, spec.x.label].filter(Boolean).join(" against ");
  return {
    title,
    note,
    wide,
    height,
    legend,
    rowNames: spec.y.categories,
    description: [title, axes, legend.map(({ label }) => label).join(", ")].filter(Boolean).join(". "),
    config: (theme) => configOf(spec, theme),
    table: () => tableOf(spec),
  };
}
