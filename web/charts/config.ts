import type { ChartConfiguration, Scale, ScaleOptions, TooltipItem } from "chart.js";
import { datasetsOf } from "./datasets.js";
import { dateTicks, formatDate } from "./dates.js";
import { formatNumber } from "./format.js";
import { fittedLabel, wrappedLabel } from "./labels.js";
import { headroomFor } from "./rules.js";
import type { Axis, Numbers, PlotSpec, Series } from "./spec.js";
import type { Theme } from "./theme.js";
import { extent, indices } from "./thin.js";

const leadingDigits = [[1], [1, 3], [1, 2, 5], [1, 1.5, 2, 3, 5, 7]];

/** For a range so short that a logarithmic axis is nearly linear. */
function evenSteps(min: number, max: number): number[] {
  const power = 10 ** Math.floor(Math.log10((max - min) / 5));
  const step = power * ([1, 2, 5].find((digit) => (max - min) / (digit * power) <= 5) ?? 10);
  return indices(7).map((k) => Number(((Math.ceil(min / step) + k) * step).toPrecision(12)));
}

/** Chart.js labels a logarithmic axis at uneven steps. This takes the roundest values that give enough ticks. */
function roundLogTicks(scale: Scale): void {
  const { min, max } = scale;
  const first = Math.floor(Math.log10(min));
  const powers = indices(Math.ceil(Math.log10(max)) - first + 1).map((k) => first + k);
  const candidates = [
    ...leadingDigits.map((digits) =>
      powers.flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`))),
    ),
    evenSteps(min, max),
  ].map((values) => values.filter((value) => value >= min && value <= max));
  const values = candidates.find(({ length }) => length >= 4) ?? candidates.at(-1) ?? [];
  scale.ticks = values.map((value) => ({ value }));
}

/** Chart.js extends an axis to the next round tick, which can leave half a chart empty. This ends it near the data. */
function snugEnds(given: { min?: number; max?: number }) {
  let [min, max] = [0, 0];
  return {
    afterDataLimits(scale: Scale): void {
      const margin = (end: number) => (end === 0 ? 0 : 0.04 * (scale.max - scale.min));
      [min, max] = [given.min ?? scale.min - margin(scale.min), given.max ?? scale.max + margin(scale.max)];
    },
    afterBuildTicks(scale: Scale): void {
      Object.assign(scale, {
        min,
        max,
        ticks: scale.ticks.filter(({ value }) => value >= min && value <= max),
      });
    },
  };
}

/** Curves and heat maps reach the frame. Intervals are measured here, since Chart.js knows only their points. */
function rangeOf({ series }: PlotSpec, direction: "x" | "y") {
  const span = (lists: Numbers[]) => extent(lists.flatMap((values) => extent(values)));
  const reaching = series.filter(
    (one) => one.kind === "cells" || (one.kind === "line" && !one.markers && direction === "x"),
  );
  if (reaching.length === series.length || reaching.some(({ kind }) => kind === "cells")) {
    const [min, max] = span(reaching.map((one) => one[direction]));
    return min < max ? { min, max } : {};
  }
  const [suggestedMin, suggestedMax] = span(
    series.flatMap((one) =>
      one.kind === "intervals" && direction === (one.horizontal ? "x" : "y") ? [one.lower, one.upper] : [],
    ),
  );
  return suggestedMin <= suggestedMax ? { suggestedMin, suggestedMax } : {};
}

/** Whether an axis shows only whole numbers, such as ranks, which have nothing between them. Shares end at 1. */
function isCounted(spec: PlotSpec, direction: "x" | "y"): boolean {
  const areWhole = (values: Numbers): boolean => Array.prototype.every.call(values, Number.isInteger);
  const hasEnds = (series: Series) => "lower" in series && direction === ("horizontal" in series ? "x" : "y");
  return (
    (spec[direction].max ?? Infinity) >= 2 &&
    spec.series.every((one) => !hasEnds(one) && areWhole(one[direction]))
  );
}

function scaleOf(spec: PlotSpec, direction: "x" | "y", theme: Theme): ScaleOptions {
  const axis = spec[direction];
  const { categories } = axis;
  const ticks = { color: theme.color("muted"), font: { family: theme.font, size: 13 }, maxRotation: 0 };
  const common = {
    title: {
      display: axis.label !== "",
      text: axis.label,
      color: theme.color("text"),
      font: { family: theme.font, size: 14 },
    },
    offset: false,
    grid: { offset: false, color: theme.color("grid"), tickColor: theme.color("rule"), tickLength: 5 },
    border: { color: theme.color("rule") },
  };
  if (categories) {
    const asLegend = axis.inks && {
      maxRotation: 0,
      autoSkip: false,
      callback(this: Scale, value: number | string) {
        return wrappedLabel(categories[Number(value)], (0.8 * this.chart.width) / categories.length);
      },
      color: axis.inks.map((ink) => theme.color(ink === "observed" ? "muted" : ink)),
      font: { ...ticks.font, size: 14, weight: 600 },
    };
    return {
      ...common,
      grid: { ...common.grid, offset: asLegend !== undefined },
      type: "linear",
      min: -0.5,
      max: categories.length - 0.5,
      reverse: direction === "y",
      afterBuildTicks: (scale) => {
        scale.ticks = categories.map((_, value) => ({ value }));
      },
      ticks: {
        ...ticks,
        maxRotation: categories.length > 20 ? 90 : 50,
        autoSkipPadding: 0,
        callback(value) {
          const room = direction === "y" ? 0.46 * this.chart.width : 0.4 * this.chart.height;
          return fittedLabel(categories[Number(value)] ?? "", room);
        },
        ...asLegend,
      },
    };
  }
  const range = rangeOf(spec, direction);
  const numeric = {
    ...common,
    ...range,
    min: axis.min ?? range.min,
    max: axis.max ?? range.max,
    reverse: false,
    ticks: {
      ...ticks,
      maxTicksLimit: 9,
      autoSkipPadding: 14,
      includeBounds: false,
      precision: isCounted(spec, direction) ? 0 : undefined,
      callback: (value: number | string) => formatNumber(Number(value), 8),
    },
  };
  if (axis.log) {
    const callback = (value: number | string) =>
      Number(value) < 1e6 ? numeric.ticks.callback(value) : Number(value).toExponential().replace("+", "");
    return {
      ...numeric,
      type: "logarithmic",
      afterBuildTicks: roundLogTicks,
      ticks: { ...numeric.ticks, callback },
    };
  }
  const ends = snugEnds(numeric);
  if (!axis.dates) return { ...numeric, type: "linear", ...ends };
  return {
    ...numeric,
    type: "linear",
    ...ends,
    afterBuildTicks(scale) {
      ends.afterBuildTicks(scale);
      scale.ticks = dateTicks(scale.min, scale.max).map((value) => ({ value }));
    },
    ticks: { ...numeric.ticks, callback: (value) => formatDate(Number(value)) },
  };
}

function describePoint(spec: PlotSpec, { dataset, raw }: TooltipItem<"scatter">): string {
  const { x, y, v } = raw as { x: number; y: number; v?: number };
  const at = (axis: Axis, value: number) =>
    axis.categories?.[Math.round(value)] ?? (axis.dates ? formatDate(value) : formatNumber(value, 4));
  return `${dataset.label}: ${at(spec.x, x)}, ${at(spec.y, y)}${v === undefined ? "" : ` → ${formatNumber(v)}`}`;
}

export function configOf(spec: PlotSpec, theme: Theme): ChartConfiguration {
  return {
    type: "scatter",
    data: { datasets: spec.series.flatMap((series) => datasetsOf(series, spec, theme)) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: headroomFor(spec.rules ?? []), right: 8 } },
      interaction: { mode: "nearest", intersect: false },
      scales: { x: scaleOf(spec, "x", theme), y: scaleOf(spec, "y", theme) },
      plugins: {
        rules: { given: () => ({ rules: spec.rules ?? [], theme }) },
        tooltip: {
          displayColors: false,
          filter: (_, index) => index < 3,
          backgroundColor: theme.color("text"),
          bodyColor: theme.color("background"),
          bodyFont: { family: theme.font, size: 13 },
          callbacks: {
            title: () => "",
            label: (item) => describePoint(spec, item as TooltipItem<"scatter">),
          },
        },
      },
    },
  };
}
