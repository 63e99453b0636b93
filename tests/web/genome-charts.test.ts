import { expect, test } from "vitest";
import { layOutGenome, worthDrawing } from "../../web/pages/analyse/analyses/genome-charts.js";

test("thinning a genome keeps every lone peak, of either sign", () => {
  const x = new Float64Array(400_000).map((_, j) => j);
  const y = x.map((j) => Math.sin(j * j));
  const peaks = [17, 123_456, 250_000, 399_999];
  for (const [k, j] of peaks.entries()) y[j] = (k % 2 ? -1 : 1) * (6 + k);
  const drawn = worthDrawing(x, y);
  expect(drawn.filter((j) => Math.abs(y[j]) > 1)).toEqual(peaks);
  expect(drawn.length).toBeLessThan(2500);
});

test("chromosomes lie end to end, and one alone keeps its positions", () => {
  const [id, position] = [["a", "b", "c", "d"], Float64Array.of(5e6, 9e6, 1e6, 2e6)];
  const { x } = layOutGenome({ id, chromosome: ["1", "1", "X", "X"], position });
  expect([x[1] - x[0], x[3] - x[2]]).toEqual([expect.closeTo(4), expect.closeTo(1)]);
  expect(x[2]).toBeGreaterThan(x[1]);
  expect([...layOutGenome({ id, chromosome: ["2", "2", "2", "2"], position }).x]).toEqual([5, 9, 1, 2]);
  expect([...layOutGenome({ id }).x]).toEqual([1, 2, 3, 4]);
});
