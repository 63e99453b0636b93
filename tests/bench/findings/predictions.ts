// Leave-one-out beside true refits, calibration under each slab, and the cost of a whole analysis.
import { crossValidate, fitRegression, type RegressionOptions, simulateRegression } from "farrier";
import { realData, shown } from "./data.js";

export async function loo(folder: string): Promise<void> {
  for (const name of ["eyedata", "riboflavin"]) {
    const options = await realData(folder, name);
    const { loo } = await fitRegression({ ...options, loo: true });
    const doubtful = loo.paretoK.filter((k) => k > 0.7).length;
    console.log(
      `${name}: reliable ${loo.reliable}, ${doubtful} rows with k > 0.7, RMSE ${shown(loo.scores.rmse)}`,
    );
    const { methods } = await crossValidate({ ...options, folds: options.y.length });
    console.log(`${name}: refits, RMSE ${shown(methods[0].scores.rmse)}`);
  }
}

export async function slab(folder?: string, count = 4): Promise<void> {
  const problems = new Map<string, RegressionOptions>();
  const signals = { "3 of 1.5": [1.5, -1.5, 1.5], "20 of 0.3": Array(20).fill(0.3) };
  for (const [name, coefficients] of Object.entries(signals)) {
    for (let seed = 1; seed <= count; seed++) {
      const { x, y } = await simulateRegression({ family: "logistic", n: 150, p: 100, coefficients, seed });
      problems.set(`${name}, set ${seed}`, { x, y, family: "logistic" });
    }
  }
  for (const name of folder ? ["nki70's event", "ovarian", "khan"] : [])
    problems.set(name, await realData(folder, name));
  for (const [name, options] of problems) {
    // Its chains pass slowly between sets of genes that each separate the classes.
    const maxIterations = name === "khan" ? 400 : undefined;
    for (const slab of [undefined, "learn"] as const) {
      const { methods, converged } = await crossValidate({ ...options, slab, maxIterations });
      const { calibrationSlope, logLoss } = methods[0].scores;
      console.log(
        `${name}, slab ${slab ?? 2.5}: slope ${shown(calibrationSlope)}, log loss ${shown(logLoss)}, converged ${converged}`,
      );
    }
  }
}

async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export async function cost(folder: string, seeds = 5): Promise<void> {
  for (const name of ["eyedata", "nki70"]) {
    const data = await realData(folder, name);
    // V8 optimises the module while it first runs.
    await crossValidate(data);
    const seconds = { fit: 0, withSensitivity: 0, folds: 0 };
    for (let seed = 1; seed <= seeds; seed++) {
      seconds.fit += await cpuSeconds(() => fitRegression({ ...data, seed }));
      seconds.withSensitivity += await cpuSeconds(() => fitRegression({ ...data, seed, sensitivity: true }));
      seconds.folds += await cpuSeconds(() => crossValidate({ ...data, seed }));
    }
    console.log(name, seconds, "ratio", (seconds.withSensitivity + seconds.folds) / seconds.fit);
  }
}
