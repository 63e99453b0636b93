// Experiment 4's data sets, fitted here and by kernlab's relevance vector machine, which the paper used.
//   npm run bench -- kernlab [DATA SETS]     with an Rscript that has kernlab on PATH
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import {
  estimationError,
  fitKernel,
  type KernelOptions,
  predict,
  runStudy,
  type SimulatedSinc,
  simulateSinc,
} from "farrier";
import { withError } from "../../web/charts/study.js";
import { papersHorseshoe } from "../../web/elements/reproduce/experiment.js";

interface Fitted {
  mean: ArrayLike<number>;
  kernels: number;
}

function byKernlab(sets: SimulatedSinc[], ...args: string[]): Fitted[] | undefined {
  const input = `${sets.map(({ train, test }) => [...train.x, ...train.y, ...test.x].join(" ")).join("\n")}\n`;
  const script = join(import.meta.dirname, "kernlab.R");
  const { status, stdout, stderr } = spawnSync("Rscript", [script, ...args], { input, encoding: "utf8" });
  if (stderr) console.warn(stderr);
  if (status !== 0) return undefined;
  const rows = stdout
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" ").map(Number));
  return rows.map((row) => ({ mean: row.slice(0, -1), kernels: row[row.length - 1] }));
}

function byFarrier(sets: SimulatedSinc[], options: Partial<KernelOptions>): Promise<Fitted[]> {
  return Promise.all(
    sets.map(async ({ train, test }) => {
      const { model, weights } = await fitKernel({ x: train.x, y: train.y, bandwidth: "median", ...options });
      const { mean } = await predict({ model, x: Array.from(test.x, (x) => [x]), intervals: false });
      return { mean, kernels: weights.length };
    }),
  );
}

export async function run([count = "100"]: string[]): Promise<void> {
  const dataSets = Number(count);
  const sets: SimulatedSinc[] = [];
  // A study deals the same seeds as it does to the experiment.
  await runStudy({
    designs: [0],
    dataSets,
    async trial(_, { index, seed }) {
      sets[index] = await simulateSinc({ seed });
      return { index };
    },
  });
  const wide = byKernlab(sets, "median");
  if (!wide) return console.log("There is no Rscript with kernlab to compare with.");
  const { chains, targetEss, tauScale } = papersHorseshoe;
  const horseshoe = await byFarrier(sets, { chains, targetEss, tauScale });
  const methods = {
    horseshoe,
    "horseshoe, default tauScale": await byFarrier(sets, { chains, targetEss }),
    "our RVM": await byFarrier(sets, { method: "rvm" }),
    kernlab: wide,
    "kernlab, y centred": byKernlab(sets, "median", "centered") ?? [],
    "kernlab, its own width": byKernlab(sets, "default") ?? [],
  };
  const { results } = await runStudy({
    designs: Object.entries(methods),
    dataSets,
    pairs: { wins: ["horseshoe", "truth"] },
    async trial([, fits], { index }) {
      const error = async ({ mean }: Fitted, target: "truth" | "y") =>
        (await estimationError({ estimate: mean, truth: sets[index].test[target] })).squared;
      const fit = fits[index];
      return {
        truth: await error(fit, "truth"),
        y: await error(fit, "y"),
        horseshoe: await error(horseshoe[index], "truth"),
        single: Number(fit.kernels <= 1),
      };
    },
  });
  console.table(
    results.map(({ design: [method], scores, pairs }) => ({
      method,
      "against the curve": withError(scores.truth.mean),
      "against noisy values": withError(scores.y.mean),
      "the horseshoe wins": pairs.wins.shareBelow.estimate,
      "one kernel at most": scores.single.mean.estimate,
    })),
  );
}
