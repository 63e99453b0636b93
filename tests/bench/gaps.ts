// Blanks cells at random, and measures how well each covariance method fills them.
//   npm run calibrate -- gaps [DATA_SETS] [FILE.csv]
import { readFileSync } from "node:fs";
import {
  covarianceMethods,
  fitCovariance,
  type Matrix,
  readTable,
  simulateRegression,
  simulateReturns,
} from "farrier";
import { random } from "./workloads.js";

type Source = [name: string, share: number, make: (seed: number) => Promise<Matrix>];

const returns = (n: number, p: number) => async (seed: number) =>
  (await simulateReturns({ n, p, sectors: 3, seed })).train;
const independent = async (seed: number) => (await simulateRegression({ n: 100, p: 24, seed })).x;

const simulated: Source[] = [
  ["factors, 100 × 24", 0.15, returns(100, 24)],
  ["factors, 100 × 24", 0.4, returns(100, 24)],
  ["factors, 20 × 24", 0.15, returns(20, 24)],
  ["independent, 100 × 24", 0.15, independent],
];

async function sourcesIn(path: string): Promise<Source[]> {
  const table = await readTable({ source: readFileSync(path) });
  const columns = table.columns.filter(({ type }) => type === "number");
  const x = {
    rows: table.rows,
    columns: columns.length,
    values: Float64Array.from(columns.flatMap(({ values }) => [...values])),
  };
  return [0.05, 0.15].map((share) => [`${x.rows} × ${x.columns}`, share, async () => x]);
}

function observedMean({ rows, values }: Matrix, column: number): number {
  const observed = values.subarray(column * rows, (column + 1) * rows).filter(Number.isFinite);
  return observed.reduce((sum, value) => sum + value) / observed.length;
}

export async function run([count = "10", path]: string[]): Promise<void> {
  const table = [];
  for (const [data, share, make] of path ? await sourcesIn(path) : simulated) {
    for (const method of covarianceMethods) {
      const total = { cells: 0, error: 0, errorOfMeans: 0, covered: 0 };
      const warnings: string[] = [];
      const start = process.cpuUsage();
      for (let seed = 1; seed <= Number(count); seed++) {
        const truth = await make(seed);
        const { uniform } = random(seed);
        const x = { ...truth, values: truth.values.map((value) => (uniform() < share ? Number.NaN : value)) };
        const fit = await fitCovariance({ x, method, missing: "estimate" });
        warnings.push(...fit.warnings.map(({ code }) => code));
        fit.filled?.row.forEach((row, k) => {
          const { column, mean, lower, upper } = fit.filled as NonNullable<typeof fit.filled>;
          const value = truth.values[column[k] * x.rows + row];
          total.cells++;
          total.error += (value - mean[k]) ** 2;
          total.errorOfMeans += (value - observedMean(x, column[k])) ** 2;
          total.covered += Number(lower[k] < value && value < upper[k]);
        });
      }
      const { user, system } = process.cpuUsage(start);
      table.push({
        data,
        share,
        method,
        "RMSE ÷ column means'": Math.sqrt(total.error / total.errorOfMeans).toFixed(2),
        covered: (total.covered / total.cells).toFixed(3),
        "CPU-s": ((user + system) / 1e6 / Number(count)).toFixed(1),
        warnings: [...new Set(warnings)]
          .map((code) => `${code} ${warnings.filter((other) => other === code).length}`)
          .join(", "),
      });
    }
  }
  console.table(table);
}
