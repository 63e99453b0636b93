// Where the rows that were set aside lie among those that are fitted, since one of them may be a set's cause.
import type { Place } from "./matching.js";

/** In base pairs. Farther than this from any fitted variant, a row is in none of their sets. */
const farthest = 100_000;

export interface Omitted {
  rows: number[];
  /** For each, the nearest of the fitted variants. */
  beside: number[];
}

/** `fitted` is in order of position within each chromosome. */
export function placeOmitted(
  fitted: readonly Place[],
  rows: Iterable<number>,
  placeOf: (row: number) => Place | undefined,
): Omitted {
  const byChromosome = new Map<string, number[]>();
  for (const [j, { chromosome }] of fitted.entries())
    (byChromosome.get(chromosome) ?? byChromosome.set(chromosome, []).get(chromosome))?.push(j);
  const omitted: Omitted = { rows: [], beside: [] };
  for (const row of rows) {
    const place = placeOf(row);
    const variants = place && byChromosome.get(place.chromosome);
    if (!variants) continue;
    const distance = (k: number): number => fitted[variants[k]].position - place.position;
    let [low, high] = [0, variants.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (distance(middle) < 0) low = middle;
      else high = middle;
    }
    const nearest = Math.abs(distance(low)) < Math.abs(distance(high)) ? low : high;
    if (!(Math.abs(distance(nearest)) <= farthest)) continue;
    omitted.rows.push(row);
    omitted.beside.push(variants[nearest]);
  }
  return omitted;
}
