// Models of tables, with every way of coding a column, and new rows for them. The C++ tests read the same fixture.
import type { Model } from "farrier";
import type { Library } from "../bench/releases.js";

function training(): string {
  const rows = Array.from({ length: 64 }, (_, i) => {
    const [dose, age] = [Math.sin(i), 50 + 9 * Math.cos(2.3 * i)];
    const site = ["north", "South", "east"][i % 3];
    const y =
      2 * dose + (site === "east" ? 1 : 0) + 0.3 * dose * (age - 50) + (i % 4) / 3 + Math.sin(i * i) / 2;
    const cells = [y, y > 1 ? "yes" : "no", Math.exp(-y / 9), i % 5 ? 1 : 0, i % 9 ? dose : "", age];
    // An even split of sex gives its indicator a median of one half.
    return [...cells, i % 11 ? site : "", i < 2 ? "" : i % 2 ? "f" : "m", `c${i % 4}`].join();
  });
  return ["y,ill,time,died,dose,age,site,sex,clinic", ...rows].join("\n");
}

/** An empty cell is a gap. The last row has a level that no model has seen. */
export const newRows = {
  dose: ["0.5", "", "-0.8", "0.1", "0.3"],
  age: ["48", "55", "", "51", "50"],
  site: ["north", "south", "", "east", "west"],
  sex: ["f", "", "m", "m", "f"],
  clinic: ["c1", "c9", "c2", "", "c0"],
};

export async function predictionsOf(
  farrier: Library,
  model: Model,
): Promise<Record<string, (number | null)[]>> {
  const source = farrier.writeCsv(Object.entries(newRows).map(([name, values]) => ({ name, values })));
  const when = model.hazards && { times: [1] };
  const { tables } = await farrier.predictTable({
    table: await farrier.readTable({ source }),
    model,
    ...when,
  });
  const results = tables.predictions.filter(({ name }) => !(name in newRows) && name !== "status");
  return Object.fromEntries(
    results.map(({ name, values }) => [
      name,
      Array.from(values, (value) => (Number.isNaN(value) ? null : Number(value))),
    ]),
  );
}

/** Format 1 had no products, clusters or survival times. */
export async function fitTableModels(farrier: Library, format: number): Promise<Record<string, Model>> {
  const table = await farrier.readTable({ source: training() });
  const common = {
    table,
    predictors: ["dose", "age", "site", "sex"],
    missing: "median",
    chains: 1,
    maxIterations: 40,
  } as const;
  const fit = (options: object) => farrier.analyseRegression({ y: "y", ...common, ...options });
  const models: Record<string, Model> = {
    medians: (await fit({})).model,
    "no gaps": (await fit({ y: "ill", missing: "drop-rows" })).model,
  };
  if (format === 1) return models;
  const products = await fit({ interactions: ["dose:age", "site:sex", "dose:site"] });
  return {
    ...models,
    products: products.model,
    "short list": (await farrier.addShortList({ analysis: products, folds: 2, maxSize: 2 })).selection.model,
    clusters: (await fit({ y: "ill", cluster: "clinic", reference: { site: "South" } })).model,
    survival: (await fit({ y: "time", status: "died", interactions: ["dose:sex"] })).model,
  };
}
