import { labelOf } from "./datasets.js";
import { formatDate } from "./dates.js";
import { formatEstimate } from "./format.js";
import type { Axis, Numbers, PlotSpec, Series } from "./spec.js";

export interface TableColumn {
  name: string;
  values: ArrayLike<number | string>;
  /** For the page only: a download has every digit. Default: four significant digits. */
  format?: (value: number) => string;
}

/** Columns of equal length. The first names the rows. */
export interface DataTable {
  caption: string;
  columns: readonly TableColumn[];
}

export function cellText({ values, format }: TableColumn, row: number): string {
  const value = values[row];
  if (typeof value === "string") return value;
  return format ? format(value) : formatEstimate(value, 4);
}

function axisColumn(axis: Axis, values: Numbers, name = axis.label || "Name"): TableColumn {
  const { categories, dates } = axis;
  if (dates) return { name, values: Array.from(values, formatDate) };
  return { name, values: categories ? Array.from(values, (value) => categories[Math.round(value)]) : values };
}

/** The column that a series is plotted against, then those that it plots. */
function columnsOf(series: Series, spec: PlotSpec): TableColumn[] {
  if (series.kind === "cells") {
    const { x, y, values } = series;
    const along = (at: (k: number) => number) => Float64Array.from(values, (_, k) => at(k));
    return [
      axisColumn(
        spec.x,
        along((k) => x[k % x.length]),
      ),
      axisColumn(
        spec.y,
        along((k) => y[Math.floor(k / x.length)]),
      ),
      { name: labelOf(series), values },
    ];
  }
  const columns = [axisColumn(spec.x, series.x), axisColumn(spec.y, series.y)];
  if (series.kind === "intervals" && series.horizontal) columns.reverse();
  if ("lower" in series && series.lower && series.upper) {
    columns.push({ name: "lower", values: series.lower }, { name: "upper", values: series.upper });
  }
  return columns;
}

function sameValues(a: TableColumn, b: TableColumn): boolean {
  if (a.values.length !== b.values.length) return false;
  return a.values === b.values || Array.from(a.values).every((value, i) => value === b.values[i]);
}

function sideBySide(labels: string[], parts: TableColumn[][]): TableColumn[] {
  const plotted = parts.flatMap((columns, s) =>
    columns.slice(1).map((column) => ({ ...column, name: `${labels[s]}: ${column.name}` })),
  );
  return [parts[0][0], ...plotted];
}

function stacked(labels: string[], parts: TableColumn[][]): TableColumn[] {
  const fill = (s: number, value: string) => new Array<string>(parts[s][0].values.length).fill(value);
  const names = new Set(parts.flat().map(({ name }) => name));
  const stack = (name: string) =>
    parts.flatMap((columns, s) =>
      Array.from(columns.find((column) => column.name === name)?.values ?? fill(s, "")),
    );
  return [
    { name: "Series", values: labels.flatMap((label, s) => fill(s, label)) },
    ...[...names].map((name) => ({ name, values: stack(name) })),
  ];
}

/** Every value of a chart, before any thinning. */
export function tableOf(spec: PlotSpec): DataTable {
  const parts = spec.series.map((series) => columnsOf(series, spec));
  if (parts.length <= 1) return { caption: spec.title, columns: parts[0] ?? [] };
  const arrange = parts.every(([key]) => sameValues(key, parts[0][0])) ? sideBySide : stacked;
  return { caption: spec.title, columns: arrange(spec.series.map(labelOf), parts) };
}
