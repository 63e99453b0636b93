import type { ChartDataset, ScriptableContext } from "chart.js";
import { color as parseColor } from "chart.js/helpers";
import { type Dash, inks } from "./inks.js";
import type { IntervalPoint, IntervalStyle } from "./intervals.js";
import type {
  BarSeries,
  CellSeries,
  IntervalSeries,
  LineSeries,
  PlotSpec,
  PointSeries,
  Series,
} from "./spec.js";
import type { Theme } from "./theme.js";
import { extent, thinLine, thinPoints } from "./thin.js";

export const dashes: Record<Dash, number[]> = { solid: [], dashed: [7, 4], dotted: [2, 3] };

export const labelOf = (series: Series): string => series.label ?? inks[series.ink].label;

const translucent = (color: string, alpha: number): string =>
  parseColor(color).alpha(alpha).rgbString() ?? color;

function pairs(x: ArrayLike<number>, y: ArrayLike<number>, kept: number[]): { x: number; y: number }[] {
  return kept.map((i) => ({ x: x[i], y: Number.isFinite(y[i]) ? y[i] : Number.NaN }));
}

function markerStyle(series: Series, color: string, radius: number) {
  const marker = (series.kind === "points" && series.marker) || inks[series.ink].marker;
  // These shapes cover less area than a circle of the same radius.
  const scaled = marker === "circle" ? radius : 1.3 * radius;
  return {
    pointStyle: marker,
    pointRadius: scaled,
    pointHoverRadius: scaled + 2,
    pointBorderWidth: marker === "crossRot" ? 1.25 : 0,
    borderColor: color,
    backgroundColor: color,
  };
}

function line(series: LineSeries, color: string): ChartDataset<"line">[] {
  const kept = thinLine(series.y);
  const curve: ChartDataset<"line"> = {
    type: "line",
    data: pairs(series.x, series.y, kept),
    ...markerStyle(series, color, series.markers ? 3 : 0),
    pointBackgroundColor: color,
    backgroundColor: translucent(color, 0.12),
    fill: series.filled ? "origin" : false,
    borderWidth: series.faint ? 1.25 : 2,
    borderDash: dashes[series.dash ?? inks[series.ink].dash],
    borderJoinStyle: "round",
  };
  if (!series.lower || !series.upper) return [curve];
  const edge = { type: "line", pointRadius: 0, pointHoverRadius: 0, borderWidth: 0 } as const;
  return [
    curve,
    {
      ...edge,
      data: pairs(series.x, series.lower, kept),
      fill: "+1",
      backgroundColor: translucent(color, 0.16),
    },
    { ...edge, data: pairs(series.x, series.upper, kept) },
  ];
}

function points(series: PointSeries, color: string, spec: PlotSpec): ChartDataset<"scatter"> {
  const kept = thinPoints(series.x, series.y, spec, series.most);
  const radius = series.radius ?? (kept.length > 200 ? 2 : 3);
  return { type: "scatter", data: pairs(series.x, series.y, kept), ...markerStyle(series, color, radius) };
}

function intervals(
  series: IntervalSeries,
  color: string,
  spec: PlotSpec,
): ChartDataset<"scatter", IntervalPoint[]> & IntervalStyle {
  const { x, y, lower, upper, horizontal, dodge = 0 } = series;
  const kept = thinPoints(x, y, spec, 600);
  const data = kept.map((i) =>
    horizontal
      ? { x: x[i], y: y[i] + dodge, xMin: lower[i], xMax: upper[i] }
      : { x: x[i] + dodge, y: y[i], yMin: lower[i], yMax: upper[i] },
  );
  const crowded = kept.length > 60;
  return {
    type: "scatter",
    data,
    ...markerStyle(series, color, crowded ? 1.75 : 2.75),
    interval: { color: translucent(color, crowded ? 0.45 : 0.8), width: crowded ? 1 : 1.5 },
  };
}

function bars(series: BarSeries, color: string): ChartDataset<"bar", { x: number; y: number }[]> {
  const data = pairs(series.x, series.y, thinLine(series.y));
  return { type: "bar", data, backgroundColor: color, categoryPercentage: 0.85, barPercentage: 0.95 };
}

function cells(series: CellSeries, color: string, theme: Theme): ChartDataset<"matrix"> {
  const { x, y, values } = series;
  const largest = extent(values, Math.abs)[1] || 1;
  const negative = theme.color(series.negativeInk ?? "laplace");
  const data: { x: number; y: number; v: number }[] = [];
  for (let k = 0; k < values.length; k++) {
    // A cell too faint to see costs as much to draw as any other.
    if (!(Math.abs(values[k]) > largest / 255)) continue;
    data.push({ x: x[k % x.length], y: y[Math.floor(k / x.length)], v: values[k] });
  }
  const step = (grid: ArrayLike<number>, axis: "x" | "y") => (context: ScriptableContext<"matrix">) => {
    const scale = context.chart.scales[axis];
    const span = scale.getPixelForValue(grid[grid.length - 1]) - scale.getPixelForValue(grid[0]);
    return Math.abs(span) / Math.max(grid.length - 1, 1);
  };
  const backgroundColor = data.map(({ v }) => translucent(v < 0 ? negative : color, Math.abs(v) / largest));
  return { type: "matrix", data, backgroundColor, width: step(x, "x"), height: step(y, "y") };
}

function unlabelled(series: Series, spec: PlotSpec, theme: Theme): object[] {
  const color = translucent(theme.color(series.ink), series.faint ? 0.5 : 1);
  switch (series.kind) {
    case "line":
      return line(series, color);
    case "points":
      return [points(series, color, spec)];
    case "intervals":
      return [intervals(series, color, spec)];
    case "bars":
      return [bars(series, color)];
    case "cells":
      return [cells(series, color, theme)];
  }
}

export function datasetsOf(series: Series, spec: PlotSpec, theme: Theme): ChartDataset[] {
  const label = labelOf(series);
  return unlabelled(series, spec, theme).map((dataset) => ({ ...dataset, label }) as ChartDataset);
}
