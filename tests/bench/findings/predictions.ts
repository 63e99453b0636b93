// Leave-one-out beside true refits, and the cost of a whole analysis.
import { crossValidate, fitRegression } from "farrier";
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
