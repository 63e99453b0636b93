import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Model } from "farrier";
import type { Library } from "../bench/releases.js";

export const classes = readFileSync(join(import.meta.dirname, "fixtures/classes.csv"), "utf8");

/** What a saved model says of new rows, as lists of numbers. */
export async function answersOf(farrier: Library, stored: Model): Promise<Record<string, number[]>> {
  const model = await farrier.readModel(stored);
  const lists = (entries: [string, unknown][]) =>
    Object.fromEntries(
      entries.flatMap(([name, values]) => (values instanceof Float64Array ? [[name, [...values]]] : [])),
    );
  if (model.encoding) {
    const table = await farrier.readTable({ source: "dose,site\n0.5,a\n,b\n-0.2,c" });
    const { tables } = await farrier.predictTable({ table, model });
    return lists(
      tables.predictions.filter(({ name }) => name !== "dose").map(({ name, values }) => [name, values]),
    );
  }
  if (model.kind === "covariance") {
    const { values, se } = await farrier.impute({
      model,
      x: [
        [1, null, 0],
        [null, null, 0.5],
      ],
    });
    return lists([
      ["values", values.values],
      ["se", se.values],
    ]);
  }
  const x = [
    [0.3, -0.5, 1],
    [-1, 0.2, 0],
  ];
  return lists(Object.entries(await farrier.predict({ model, x, level: 0.9 })));
}

/** A small model of every kind and family. */
export async function fitModels(farrier: Library): Promise<Record<string, Model>> {
  const { x, y } = await farrier.simulateRegression({ n: 30, p: 3, coefficients: [2, -1], correlation: 0.6 });
  const binary = {
    x,
    y: y.map((value, i) => Number(value + 2 * Math.sin(i) > 0)),
    family: "logistic",
  } as const;
  const short = { chains: 1, maxIterations: 40 };
  const table = await farrier.readTable({ source: classes });
  const fits = {
    gaussian: farrier.fitRegression({ x, y, ...short }),
    logistic: farrier.fitRegression({ ...binary, ...short }),
    "student-t": farrier.fitRegression({ x, y, family: "student-t", ...short }),
    lasso: farrier.fitLasso({ x, y }),
    "logistic lasso": farrier.fitLasso(binary),
    "model average": farrier.fitModelAverage({ x, y }),
    kernel: farrier.fitKernel({ x, y, maxCenters: 3, chains: 1, targetEss: 20 }),
    rvm: farrier.fitKernel({ x, y, maxCenters: 3, method: "rvm" }),
    covariance: farrier.fitCovariance({ x, targetEss: 50 }),
    "a table's classes": farrier.analyseRegression({ table, y: "class", missing: "median", ...short }),
  };
  return Object.fromEntries(
    await Promise.all(Object.entries(fits).map(async ([name, fit]) => [name, (await fit).model])),
  );
}
