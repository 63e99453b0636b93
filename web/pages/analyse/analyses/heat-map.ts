import type { Scale, ScaleOptions } from "chart.js";
import type { CovarianceFit } from "farrier";
import { formatNumber } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { CellSeries, PlotSpec } from "../../../charts/spec.js";
import { extent, indices } from "../../../charts/thin.js";

const keySteps = 21;
/** Longer names would leave no room for the map if both axes bore them. */
const longestOnBothAxes = 12;

/** A strip of cells to the right of a map of `size` columns, from `largest` at the top to its negative at the foot. */
function keyCells(size: number, largest: number): CellSeries {
  const x = [1.04, 1.06].map((share) => share * size - 0.5);
  const steps = indices(keySteps);
  const y = steps.map((k) => ((k + 0.5) * size) / keySteps - 0.5);
  const values = steps.flatMap((k) => x.map(() => largest * (1 - (2 * k) / (keySteps - 1))));
  return { kind: "cells", ink: "horseshoe", label: "", x, y, values };
}

/** The key is part of the picture, so that a saved figure has it too. */
export function heatMap({
  names,
  partialCorrelation,
}: Pick<CovarianceFit, "names" | "partialCorrelation">): Plot {
  const size = names.length;
  const places = indices(size);
  // A diagonal of ones would wash out everything else.
  const values = partialCorrelation.values.map((value, k) => (k % (size + 1) === 0 ? 0 : value));
  const largest = extent(values, Math.abs)[1] || 1;
  const areNumbered = names.some(({ length }) => length > longestOnBothAxes);
  const map: PlotSpec = {
    title: "Partial correlations",
    note: "How each pair is related once all the other columns are allowed for. The deeper the colour, the closer the relation. The diagonal is left blank.",
    x: { label: "", categories: areNumbered ? places.map((j) => String(j + 1)) : names },
    y: { label: "", categories: areNumbered ? names.map((name, j) => `${name} (${j + 1})`) : names },
    series: [{ kind: "cells", ink: "horseshoe", label: "", x: places, y: places, values }],
    wide: size > 20 || areNumbered,
    height: Math.min(Math.max(320, 90 + 24 * size), 940),
  };
  const keyed = plot({ ...map, series: [...map.series, keyCells(size, largest)] });
  return {
    ...plot(map),
    config(theme) {
      const config = keyed.config(theme);
      const scales = config.options?.scales as Record<string, ScaleOptions>;
      const end = (largest * keySteps) / (keySteps - 1);
      scales.x.max = 1.07 * size - 0.5;
      // They would show through the cells, and seem to cut each in four.
      for (const axis of [scales.x, scales.y]) axis.grid = { ...axis.grid, drawOnChartArea: false };
      // Chart.js would share the room for labels equally between the names and the key.
      scales.y.beforeFit = (scale) => {
        scale.maxWidth = scale.chart.width / 2;
      };
      scales.key = {
        type: "linear",
        axis: "y",
        position: "right",
        title: {
          display: true,
          text: "Partial correlation",
          color: theme.color("text"),
          font: { family: theme.font, size: 14 },
        },
        min: -end,
        max: end,
        grid: { drawOnChartArea: false, tickLength: 4, tickColor: theme.color("rule") },
        border: { display: false },
        afterBuildTicks(scale: Scale) {
          scale.ticks = [-1, -0.5, 0, 0.5, 1].map((share) => ({ value: share * largest }));
        },
        ticks: {
          color: theme.color("muted"),
          font: { family: theme.font, size: 13 },
          callback: (value) => formatNumber(Number(value), 2),
        },
      };
      return config;
    },
  };
}
