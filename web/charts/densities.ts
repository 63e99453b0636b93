// The axis for densities that may have poles, and whose peaks may differ a thousandfold.
import type { Axis, Numbers } from "./spec.js";
import { extent } from "./thin.js";

/** Holds the peak of each of `bodies`, which are the curves less what is near a pole. It turns logarithmic if the highest would press another flat. */
export function densityAxis(label: string, bodies: readonly Numbers[]): Axis {
  const [lowest, highest] = extent(bodies.map((body) => extent(body)[1]).filter((peak) => peak > 0));
  if (!(highest > 0)) return { label, min: 0, max: 1 };
  return highest > 15 * lowest
    ? { label, log: true, min: lowest / 30, max: 2 * highest }
    : { label, min: 0, max: 1.1 * highest };
}
