// A chart has fewer pixels than a large result has values. These choose the indices worth drawing.
import type { Axis, Numbers } from "./spec.js";

export function extent(values: Numbers, scale = (value: number) => value): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    const value = scale(values[i]);
    if (!Number.isFinite(value)) continue;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

export function indices(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** Maps an index to its cell among so many along an axis, or to NaN if its value cannot be drawn. */
function cellFinder(values: Numbers, axis: Axis): (index: number, cells: number) => number {
  const scale = axis.log ? Math.log : (value: number) => value;
  const [least, most] = extent(values, scale);
  const low = axis.min === undefined ? least : scale(axis.min);
  const high = axis.max === undefined ? most : scale(axis.max);
  const span = high - low || 1;
  return (index, cells) => {
    const cell = Math.round(((scale(values[index]) - low) * (cells - 1)) / span);
    return cell >= 0 && cell < cells ? cell : Number.NaN;
  };
}

export const mostPoints = 1500;

/** At most `limit` points, one per occupied cell of a grid, so that no outlier is lost. */
export function thinPoints(x: Numbers, y: Numbers, axes: { x: Axis; y: Axis }, limit = mostPoints): number[] {
  const [column, row] = [cellFinder(x, axes.x), cellFinder(y, axes.y)];
  let kept: number[] | undefined;
  for (let cells = 400; (kept ?? x).length > limit; cells = Math.floor(cells * 0.75)) {
    const occupied = new Uint8Array(cells * cells);
    const next: number[] = [];
    for (let k = 0; k < (kept ?? x).length; k++) {
      const index = kept ? kept[k] : k;
      const cell = row(index, cells) * cells + column(index, cells);
      if (Number.isNaN(cell) || occupied[cell]) continue;
      occupied[cell] = 1;
      next.push(index);
    }
    kept = next;
  }
  return kept ?? indices(x.length);
}

/** The lowest and highest point of each run of a line, in order, so that no peak is lost. */
export function thinLine(y: Numbers, limit = mostPoints): number[] {
  if (y.length <= limit) return indices(y.length);
  const run = Math.ceil((2 * y.length) / (limit - 2));
  const kept = new Set([0, y.length - 1]);
  for (let start = 0; start < y.length; start += run) {
    let [lowest, highest] = [start, start];
    for (let i = start; i < Math.min(start + run, y.length); i++) {
      if (y[i] < y[lowest]) lowest = i;
      if (y[i] > y[highest]) highest = i;
    }
    kept.add(lowest).add(highest);
  }
  return [...kept].sort((a, b) => a - b);
}
