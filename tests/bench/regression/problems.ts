import { readFileSync } from "node:fs";
import { parse } from "node:path";
import {
  type Family,
  families,
  type Matrix,
  type RegressionFit,
  type RegressionOptions,
  readTable,
  simulateRegression,
} from "farrier";
import { outcome, outcomes } from "../outcomes.js";
import type { Library } from "../releases.js";
import { type RegressionWorkload, regression, regressions } from "../workloads.js";

export interface Problem {
  name: string;
  x: Matrix;
  y: Float64Array;
  family: Family;
  status?: ArrayLike<number>;
  cluster?: string[];
  targetEss: number;
}

function problemOf(name: string, y: Float64Array, columns: Float64Array[]): Problem {
  const values = new Float64Array(y.length * columns.length);
  for (const [j, column] of columns.entries()) values.set(column, j * y.length);
  return {
    name,
    x: { rows: y.length, columns: columns.length, values },
    y,
    family: y.every((value) => value === 0 || value === 1) ? "logistic" : "gaussian",
    // At the default, these two fits are too short to time.
    targetEss: ["tall", "diabetes64"].includes(name) ? 4000 : 400,
  };
}

function synthetic(name: string, { x, y, beta }: RegressionWorkload): Problem {
  return problemOf(
    name,
    Float64Array.from(y),
    beta.map((_, j) => Float64Array.from(x, (row) => row[j])),
  );
}

/** A synthetic workload by its name, a small one by its family, as in cox or cox+clusters, or a CSV file whose first column is y, after any family, as in ordinal:grades.csv. */
export async function loadProblem(nameOrPath: string): Promise<Problem> {
  if (Object.hasOwn(regressions, nameOrPath))
    return synthetic(nameOrPath, regression(regressions[nameOrPath], 1));
  if (Object.hasOwn(outcomes, nameOrPath)) {
    const spec = outcomes[nameOrPath];
    const { status, ...workload } = outcome(spec, 1);
    return { ...synthetic(nameOrPath, workload), family: spec.family as Family, ...(status && { status }) };
  }
  const [name, variant] = nameOrPath.split("+");
  const family = families.find((known) => known === name);
  if (family) {
    const clusters = variant === "clusters" ? 20 : undefined;
    const design = { n: 200, p: 40, coefficients: [0.8, 0, 0, -0.5, 0, 0, 0.3], correlation: 0.5 };
    const { x, y, status, cluster } = await simulateRegression({ ...design, family, clusters });
    return { name: nameOrPath, x, y, family, status, cluster, targetEss: 400 };
  }
  const [, given, path] = /^(?:([a-z-]{3,}):)?(.*)$/.exec(nameOrPath) ?? [];
  const table = await readTable({ source: readFileSync(path) });
  const [y, ...columns] = table.columns.map(({ values }) => values);
  const problem = problemOf(parse(path).name, y, columns);
  return given ? { ...problem, family: given as Family } : problem;
}

/** The CPU time is that of the whole call, over all threads. */
export async function timeFit(
  { fitRegression }: Library,
  { name: _, ...problem }: Problem,
  options: Partial<RegressionOptions>,
): Promise<{ fit: RegressionFit; seconds: number }> {
  const start = process.cpuUsage();
  const fit = await fitRegression({ ...problem, ...options });
  const { user, system } = process.cpuUsage(start);
  return { fit, seconds: (user + system) / 1e6 };
}
