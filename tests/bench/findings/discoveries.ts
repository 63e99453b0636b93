// How often predictive checks, short lists and credible sets are right.
import { families, fitRegression, predictiveCheck, selectPredictors, simulateRegression } from "farrier";
import { random } from "../workloads.js";
import { realData, shown } from "./data.js";

export async function checks(_folder?: string, count = 100): Promise<void> {
  const cases = [
    ...families.map((family) => ({ truth: { family }, family })),
    { truth: { family: "student-t", noiseDf: 2 }, family: "gaussian" },
    { truth: { family: "negative-binomial" }, family: "poisson" },
  ] as const;
  for (const { truth, family } of cases) {
    let poor = 0;
    for (let seed = 1; seed <= count; seed++) {
      const { x, y, status } = await simulateRegression({
        ...truth,
        n: 300,
        p: 8,
        coefficients: [0.8, -0.5],
        seed,
      });
      const { model } = await fitRegression({
        x,
        y,
        status,
        family,
        chains: 1,
        targetEss: 100,
        settleBorderline: false,
      });
      if (!(await predictiveCheck({ model, x, y, status, seed })).fits) poor++;
    }
    console.log(`${truth.family} data, fitted as ${family}: called poor in ${poor} of ${count}`);
  }
}

export async function lists(folder?: string, count = 20): Promise<void> {
  if (folder) {
    const { size, selected, path, full } = await selectPredictors(await realData(folder, "gasoline"));
    console.log(`gasoline: ${selected}: RMSE ${path.score[size - 1]}, and in full ${shown(full)}`);
  }
  const places = [10, 50, 90, 130, 170];
  const coefficients = Array.from({ length: 200 }, (_, j) =>
    places.includes(j) ? (-1) ** places.indexOf(j) : 0,
  );
  for (let seed = 1; seed <= count; seed++) {
    const { x, y } = await simulateRegression({ n: 150, p: 200, correlation: 0.7, coefficients, seed });
    const { selected } = await selectPredictors({ x, y });
    const found = places.filter((j) => selected.includes(`x${j + 1}`)).length;
    console.log(`set ${seed}: ${found} of the 5 signals, and ${selected.length - found} more`);
  }
}

/** Each simulated outcome has one to three causal variants, which explain a fifth of its variance. */
export async function sets(folder: string, count = 200): Promise<void> {
  const settings = { expectedSignals: 5, groups: [], settleBorderline: false };
  for (const name of ["y1", "y2"]) {
    const { credibleSets } = await fitRegression({ ...(await realData(folder, name)), ...settings });
    for (const { names } of credibleSets) console.log(`${name}: ${names.length}: ${names}`);
  }
  const { x } = await realData(folder, "y1");
  const { rows, columns, values } = x as { rows: number; columns: number; values: Float64Array };
  const sdOf = (list: Float64Array) => {
    const mean = list.reduce((sum, value) => sum + value) / rows;
    return Math.sqrt(list.reduce((sum, value) => sum + (value - mean) ** 2, 0) / rows);
  };
  const tally = { outcomes: 0, causes: 0, found: 0, sets: 0, right: 0 };
  for (let seed = 1; seed <= count; seed++) {
    const { uniform, normal } = random(seed);
    const causes = Array.from({ length: 1 + (seed % 3) }, () => Math.floor(uniform() * columns));
    const signal = new Float64Array(rows);
    for (const j of causes) {
      const column = values.subarray(j * rows, (j + 1) * rows);
      const effect = normal() / sdOf(column);
      for (const [i, value] of column.entries()) signal[i] += effect * value;
    }
    const noise = 2 * sdOf(signal);
    const y = signal.map((value) => value + noise * normal());
    const { credibleSets } = await fitRegression({ x, y, ...settings, chains: 2, maxIterations: 500 });
    tally.outcomes++;
    tally.causes += causes.length;
    tally.found += causes.filter((j) => credibleSets.some((set) => set.columns.includes(j))).length;
    tally.sets += credibleSets.length;
    tally.right += credibleSets.filter((set) => causes.some((j) => set.columns.includes(j))).length;
    if (seed % 20 === 0) console.log(JSON.stringify(tally));
  }
}
