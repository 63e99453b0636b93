// The lines of intervals. The error bar plugin for Chart.js would bring its polar and pie charts to every page.
import type { Plugin } from "chart.js";

/** A point with an interval in one direction. */
export type IntervalPoint = { x: number; y: number } & Partial<Record<`${"x" | "y"}M${"in" | "ax"}`, number>>;

/** A scatter dataset that has this is drawn with its points' intervals. */
export interface IntervalStyle {
  interval?: { color: string; width: number };
}

export const intervalsPlugin: Plugin = {
  id: "intervals",
  beforeDatasetDraw({ ctx, data, scales, chartArea: area }, { index }) {
    const { interval, data: points } = data.datasets[index] as IntervalStyle & { data: IntervalPoint[] };
    if (!interval) return;
    // An end beyond the axis, even an infinite one, stops at the frame.
    const pixel = (x: number, y: number): [number, number] => [
      Math.min(Math.max(scales.x.getPixelForValue(x), area.left), area.right),
      Math.min(Math.max(scales.y.getPixelForValue(y), area.top), area.bottom),
    ];
    ctx.save();
    ctx.strokeStyle = interval.color;
    ctx.lineWidth = interval.width;
    ctx.beginPath();
    for (const { x, y, xMin = x, xMax = x, yMin = y, yMax = y } of points) {
      const ends = [pixel(xMin, yMin), pixel(xMax, yMax)];
      if (ends.flat().some(Number.isNaN)) continue;
      ctx.moveTo(...ends[0]);
      ctx.lineTo(...ends[1]);
    }
    ctx.stroke();
    ctx.restore();
  },
};
