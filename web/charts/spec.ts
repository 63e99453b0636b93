// What a chart shows, apart from how Chart.js draws it.
import type { Dash, InkName, Marker } from "./inks.js";

export type Numbers = ArrayLike<number>;

export interface Axis {
  label: string;
  log?: boolean;
  min?: number;
  max?: number;
  /** Names for the positions 0, 1, 2... On the y axis they run from the top. */
  categories?: readonly string[];
  /** The method of each category, if the axis stands in for a legend. */
  inks?: readonly InkName[];
  /** The values are days since 1 January 1970, and are shown as dates. */
  dates?: boolean;
}

interface SeriesBase {
  ink: InkName;
  /** Default: the ink's label. Series with the same label share one entry of the legend. */
  label?: string;
  /** Drawn lighter, as context for the others. */
  faint?: boolean;
  /** A value that is not finite leaves a gap. */
  x: Numbers;
  y: Numbers;
}

export interface LineSeries extends SeriesBase {
  kind: "line";
  /** Default: the ink's dash. */
  dash?: Dash;
  markers?: boolean;
  /** Shades down to zero. */
  filled?: boolean;
  /** A shaded band about the line. */
  lower?: Numbers;
  upper?: Numbers;
}

export interface PointSeries extends SeriesBase {
  kind: "points";
  /** In pixels. By default smaller when there are more points. */
  radius?: number;
  /** Default: the ink's marker. */
  marker?: Marker;
  /** Past this many, they are thinned. Default 1,500. */
  most?: number;
}

export interface IntervalSeries extends SeriesBase {
  kind: "intervals";
  lower: Numbers;
  upper: Numbers;
  /** The intervals are of x, as in a forest plot. */
  horizontal?: boolean;
  /** Moves the marks across their intervals, in axis units, so that series at one position do not overlap. */
  dodge?: number;
}

export interface BarSeries extends SeriesBase {
  kind: "bars";
}

/** A heat map. `x` and `y` are grids, evenly spaced on their axes, and cell (i, j) is `values[j * x.length + i]`. */
export interface CellSeries extends SeriesBase {
  kind: "cells";
  values: Numbers;
  /** For values below zero. Default `laplace`. */
  negativeInk?: InkName;
}

export type Series = LineSeries | PointSeries | IntervalSeries | BarSeries | CellSeries;

/** A reference line: vertical at `x`, horizontal at `y`, or the diagonal y = x. */
export type Rule = ({ x: number } | { y: number } | { diagonal: true }) & { label?: string; ink?: InkName };

export interface PlotSpec {
  title: string;
  /** A sentence on how to read the chart. */
  note?: string;
  x: Axis;
  y: Axis;
  /** Earlier series are drawn over later ones. */
  series: readonly Series[];
  rules?: readonly Rule[];
  /** Takes a whole row of a figure. */
  wide?: boolean;
  /** In pixels. Default 300. */
  height?: number;
}
