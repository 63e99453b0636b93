// Each covariance method estimates from 60 rows, and imputes random halves of the next 26.
//   npm run bench -- covariance [FILE.csv]
//   npm run bench -- covariance --wide [COMMIT]   the lassos on 100 rows of 200 columns, beside that commit's
import { readFileSync } from "node:fs";
import * as farrier from "farrier";
import { covarianceMethods, fitCovariance, readTable, scoreImputation, simulateReturns } from "farrier";
import { type Library, loadRelease } from "./releases.js";

async function readReturns(path: string): Promise<{ train: number[][]; test: number[][] }> {
  const { rows, columns } = await readTable({ source: readFileSync(path) });
  const numeric = columns.filter(({ type }) => type === "number");
  const all = Array.from({ length: rows }, (_, i) => numeric.map(({ values }) => values[i]));
  return { train: all.slice(0, 60), test: all.slice(60, 86) };
}

/** Independent columns are the worst case: every path runs on until it interpolates. */
async function timeWide(commit: string | undefined): Promise<void> {
  const { x } = await farrier.simulateRegression({ n: 100, p: 200 });
  const libraries: [string, Library][] = [["today", farrier]];
  if (commit) libraries.push([commit, await loadRelease(commit)]);
  const table = [];
  for (const method of ["lasso-cholesky", "lasso-and"] as const) {
    for (const [library, { fitCovariance }] of libraries) {
      const before = process.cpuUsage();
      const { edges } = await fitCovariance({ x, method });
      const { user, system } = process.cpuUsage(before);
      table.push({ method, library, edges: edges.length, cpuSeconds: ((user + system) / 1e6).toFixed(1) });
    }
  }
  console.table(table);
}

export async function run([path, commit]: string[]): Promise<void> {
  if (path === "--wide") return timeWide(commit);
  const { train, test } = path ? await readReturns(path) : await simulateReturns();
  const table = [];
  for (const method of covarianceMethods) {
    const before = process.cpuUsage();
    const { model, edges, warnings } = await fitCovariance({ x: train, method });
    const { user, system } = process.cpuUsage(before);
    const { squaredError, coverage } = await scoreImputation({ model, x: test });
    table.push({
      method,
      squaredError: Math.round(squaredError),
      coverage: Number(coverage.toFixed(2)),
      edges: edges.length,
      cpuSeconds: Number(((user + system) / 1e6).toFixed(1)),
      warnings: warnings.map(({ code }) => code).join(),
    });
  }
  console.log(`Covariance: imputing ${path ?? "simulated returns"}`);
  console.table(table);
}
