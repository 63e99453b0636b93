import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyseRegression, type RegressionOptions, readTable } from "farrier";

const nki70 = { file: "nki70", id: "id", unpenalized: ["Diam", "N", "ER", "Grade", "Age"] };
const recipes = {
  eyedata: { file: "eyedata", y: "y" },
  riboflavin: { file: "riboflavin", y: "y" },
  ovarian: { file: "ovarian", y: "y", family: "logistic" },
  gasoline: { file: "gasoline", id: "id", y: "octane" },
  khan: { file: "khan", id: "id", y: "class", family: "multinomial", exclude: ["set"] },
  nki70: { ...nki70, y: "time", status: "event", family: "cox" },
  "nki70's event": { ...nki70, y: "event", exclude: ["time"], family: "logistic" },
  y1: { file: "n3-genotypes", id: "id", y: "y1", exclude: ["y2"] },
  y2: { file: "n3-genotypes", id: "id", y: "y2", exclude: ["y1"] },
};

/** The options for `fitRegression`, as the analysis of the table makes them. */
export async function realData(folder: string, name: string): Promise<RegressionOptions> {
  const { file, ...recipe } = recipes[name];
  const table = await readTable({ source: readFileSync(join(folder, `${file}.csv`)) });
  const { request } = await analyseRegression({ table, ...recipe, chains: 1, maxIterations: 100 });
  const { chains: _, maxIterations: __, ...options } = request;
  return options;
}

export const shown = (score?: { estimate: number; se: number }): string =>
  score ? `${score.estimate.toPrecision(3)} ± ${score.se.toPrecision(2)}` : "none";
