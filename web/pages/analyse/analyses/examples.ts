// Simulated files, which take the same path through the page as the user's own.
import {
  type Control,
  type Matrix,
  simulateMeans,
  simulateRegression,
  simulateReturns,
  simulateSinc,
  type TableFormat,
  writeCsv,
} from "farrier";
import type { ChosenFile } from "../data/source.js";

export function exampleFile(
  name: string,
  columns: [string, ArrayLike<number | string>][],
  format: TableFormat = {},
): ChosenFile {
  const short = (value: number | string) => (typeof value === "string" ? value : Number(value.toFixed(3)));
  const text = writeCsv(columns.map(([name, values]) => ({ name, values: Array.from(values, short) })));
  return { file: new File([text], name, { type: "text/csv" }), format };
}

export const labels = (prefix: string, length: number): string[] =>
  Array.from({ length }, (_, i) => prefix + String(i + 1).padStart(String(length).length, "0"));

export const columnOf = ({ rows, values }: Matrix, j: number): Float64Array =>
  values.slice(j * rows, (j + 1) * rows);

/** 2,000 A/B tests of different sizes, of which 60 have an effect. */
export async function abTests({ signal }: Control): Promise<ChosenFile[]> {
  const signals = [
    { count: 40, size: 4, df: 4 },
    { count: 20, size: 5 },
  ];
  const { observed, theta } = await simulateMeans({ n: 2000, signals, replicates: 1, signal });
  const se = observed.map((_, i) => 0.5 + ((i * 37) % 101) / 100);
  const estimate = theta.map((truth, i) => truth + se[i] * (observed[i] - truth));
  return [
    exampleFile("ab-tests.csv", [
      ["test", labels("test-", se.length)],
      ["estimate", estimate],
      ["se", se],
    ]),
  ];
}

/** 200 genes in correlated blocks of five, of which genes 1, 6 and 11 matter, as do age and sex. */
async function cohorts({ signal }: Control) {
  const coefficients = [2, 0, 0, 0, 0, -1.5, 0, 0, 0, 0, 1];
  const design = { n: 80, p: 200, coefficients, correlation: 0.85, blockSize: 5, testRows: 20 };
  const { test, ...train } = await simulateRegression({ ...design, signal });
  return [train, test ?? train].map(({ x, y }, k) => {
    const age = y.map((_, i) => 30 + ((i * 17) % 45));
    const sex = Array.from(y, (_, i) => ((i * 7) % 5 < 2 ? "male" : "female"));
    const outcome = y.map((value, i) => value + 0.05 * age[i] + (sex[i] === "male" ? 1 : 0));
    return {
      x,
      age,
      sex,
      outcome,
      samples: labels(k === 0 ? "s" : "new", y.length),
      genes: labels("gene", x.columns),
    };
  });
}

export async function expressionStudy(control: Control): Promise<ChosenFile[]> {
  const [{ x, age, sex, outcome, samples, genes }] = await cohorts(control);
  const bySample = samples.map((sample, i): [string, number[]] => [
    sample,
    genes.map((_, j) => x.values[j * x.rows + i]),
  ]);
  return [
    exampleFile("expression.csv", [["gene", genes], ...bySample], { transpose: true }),
    exampleFile("clinical.csv", [
      ["sample", samples],
      ["outcome", outcome],
      ["age", age],
      ["sex", sex],
    ]),
  ];
}

/** Two cohorts of that study, each in one file: one to fit, and one to predict. */
export async function twoCohorts(control: Control): Promise<ChosenFile[]> {
  return (await cohorts(control)).map(({ x, age, sex, outcome, samples, genes }, k) =>
    exampleFile(k === 0 ? "cohort.csv" : "next-cohort.csv", [
      ["sample", samples],
      ["outcome", outcome],
      ["age", age],
      ["sex", sex],
      ...genes.slice(0, 20).map((gene, j): [string, Float64Array] => [gene, columnOf(x, j)]),
    ]),
  );
}

export async function noisyCurve({ signal }: Control): Promise<ChosenFile[]> {
  const { train } = await simulateSinc({ signal });
  return [
    exampleFile("sinc.csv", [
      ["x", train.x],
      ["y", train.y],
    ]),
  ];
}

/** Ten years of returns on 15 assets in 3 sectors, with a gap in every twelfth month. */
export async function returnsWithGaps({ signal }: Control): Promise<ChosenFile[]> {
  const { train, names } = await simulateReturns({ n: 120, p: 15, sectors: 3, signal });
  const assets = names.map((name, j): [string, Float64Array] => [
    name,
    columnOf(train, j).map((value, i) => (i === 12 * j + 3 ? Number.NaN : value)),
  ]);
  return [exampleFile("returns.csv", [["month", labels("m", train.rows)], ...assets])];
}
