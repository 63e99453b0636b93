// one-chain.ts SHAPE: prints the CPU time of a whole fit whose one chain has a fixed length, and how much the fit adds to the peak
// memory of the process. SHAPE is JSON.
import { analyseRegression, type Family, fitRegression } from "farrier";
import { predictorsOf, tableOf } from "../../library/support/tables.js";
import { words } from "../models/words.js";
import { timed } from "../timing.js";
import { random } from "../workloads.js";

export interface Shape {
  family: Family;
  n: number;
  p: number;
  /** Of neighbouring columns. */
  correlation?: number;
  classes?: number;
  clusters?: number;
  /** In each row of a sparse design. */
  nonzeros?: number;
  /** Cells of a table that are missing, and so imputed. */
  gaps?: number;
}

const iterations = 400;
// With this target, the first check of convergence comes at the last iteration.
const length = { chains: 1, maxIterations: iterations, targetEss: iterations };
const { normal, uniform } = random(1);

function problem({ family, n, p, correlation = 0, classes = 2, clusters }: Shape) {
  const values = new Float64Array(n * p).map(normal);
  for (let k = n; k < n * p; k++)
    values[k] = correlation * values[k - n] + Math.sqrt(1 - correlation ** 2) * values[k];
  const measured = Array.from({ length: n }, (_, i) => values[i] - values[9 * n + i] + normal());
  const ordered = measured.toSorted((a, b) => a - b);
  const hasClasses = family === "logistic" || family === "multinomial";
  return {
    x: { rows: n, columns: p, values },
    y: hasClasses ? measured.map((y) => Math.floor((classes * ordered.indexOf(y)) / n)) : measured,
    family,
    ...(clusters && { cluster: measured.map((_, i) => `${i % clusters}`) }),
    ...length,
  };
}

/** Makes the data, and gives the call to time. */
async function fitOf(shape: Shape): Promise<() => Promise<unknown>> {
  const { family, n, p, nonzeros, gaps } = shape;
  if (nonzeros) {
    const { train } = words({ n, p, length: nonzeros });
    return () => fitRegression({ ...train, family, ...length });
  }
  const options = problem(shape);
  if (!gaps) return () => fitRegression(options);
  for (let k = 0; k < gaps; k++) options.x.values[Math.floor(n * p * uniform())] = Number.NaN;
  const table = await tableOf({ y: options.y, ...predictorsOf(options.x) });
  return () => analyseRegression({ table, y: "y", family, ...length });
}

const shape: Shape = JSON.parse(process.argv[2]);
// V8 optimises the module while it first runs, on threads whose time would be counted.
const small = { ...shape, n: 60, p: 40, classes: shape.classes && 3, nonzeros: 0, gaps: shape.gaps && 20 };
for (let k = 0; k < 4; k++) await (await fitOf(small))();
const before = process.memoryUsage.rss();

const [, seconds] = await timed(await fitOf(shape));
console.log(JSON.stringify({ seconds, megabytes: (1024 * process.resourceUsage().maxRSS - before) / 1e6 }));
