// Simulation-based calibration (Talts et al. 2018). docs/validation.md gives the method.
//   npm run calibrate -- [DATA_SETS] [WORDS]     only the scenarios whose names have those words
import { regressionScenarios } from "./ranks/regression.js";
import { richerScenarios } from "./ranks/richer.js";
import type { Scenario } from "./ranks/scenario.js";
import { summaryScenarios } from "./ranks/summary.js";
import { random } from "./workloads.js";

/** By degrees of freedom. Uniform ranks give a larger χ² once in 2,000 times, and about 200 are computed. */
const largestChiSquare: Record<number, number> = { 3: 17.7, 19: 46 };
const mostAtLimit = 0.02;

async function calibrate({ name, shares, rankTruth }: Scenario, index: number, dataSets: number) {
  const source = random(1e6 + index);
  const counts: Record<string, number[]> = {};
  let unconverged = 0;
  for (let seed = 1; seed <= dataSets; seed++) {
    const { ranks, converged } = await rankTruth(index * dataSets + seed, source);
    unconverged += Number(!converged);
    for (const [quantity, rank] of Object.entries(ranks)) {
      counts[quantity] ??= shares.map(() => 0);
      counts[quantity][rank]++;
    }
  }
  const failure = (failed: boolean, detail = ""): string => {
    if (failed) process.exitCode = 1;
    return failed ? ` FAILED${detail}` : "";
  };
  const cells = Object.entries(counts).map(([quantity, histogram]) => {
    const statistic = histogram.reduce(
      (sum, count, bin) => sum + (count - dataSets * shares[bin]) ** 2 / (dataSets * shares[bin]),
      0,
    );
    const failed = statistic > largestChiSquare[shares.length - 1];
    return `${quantity} ${statistic.toFixed(0)}${failure(failed, ` (${histogram})`)}`;
  });
  console.log(
    `${name}, on ${shares.length - 1} df: ${cells.join(", ")}; ${unconverged} at the limit${failure(unconverged > mostAtLimit * dataSets)}`,
  );
}

export async function run([dataSets = "1000", words = ""]: string[]): Promise<void> {
  console.log(
    `χ² of the ranks in ${dataSets} data sets. It averages its degrees of freedom if they are uniform.`,
  );
  for (const [index, scenario] of [
    ...regressionScenarios,
    ...summaryScenarios,
    ...richerScenarios,
  ].entries()) {
    if (scenario.name.includes(words)) await calibrate(scenario, index, Number(dataSets));
  }
}
