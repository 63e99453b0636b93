// Summary statistics.
//   npm run bench -- summary accuracy [FOLDER]    scores and credible sets on a coalescent genome
//   npm run bench -- summary growth BLOCKS...     time and memory, each in a new process; 1,539 blocks is a million
//   npm run bench -- summary peers [VARIANTS]     a round trip with plink2, beside susieR and LDpred2 if Rscript has them
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fitSummary } from "farrier";
import { type Genome, genome } from "./genome.js";
import { timed, unitSeconds } from "./timing.js";

const short = (value: number): number => Number(value.toPrecision(3));

async function measure(study: Genome, unit: number) {
  const { z } = study;
  const [fit, seconds] = await timed(() => fitSummary({ z, n: study.n, correlations: study.correlations }));
  const sets = fit.credibleSets;
  return {
    accuracy: short(study.accuracy(fit.coefficients.mean)),
    "of z": short(study.accuracy(z)),
    units: short(seconds / unit),
    "CPU s": short(seconds),
    iterations: fit.convergence.iterations,
    mismatch: short(fit.correlations.mismatch),
    shrinkage: short(fit.correlations.shrinkage),
    taper: fit.correlations.blockTaper.toSorted()[fit.correlations.blockTaper.length >> 1],
    "h² / truth": short(fit.heritability.mean / study.heritability),
    "true sets": `${sets.filter(({ columns }) => columns.some((j) => study.beta[j] !== 0)).length}/${sets.length}`,
    "set aside": fit.correlations.contradicted.length,
    warnings: fit.warnings.map(({ code }) => code).join(),
  };
}

/** Memory is what the fit adds to the process's peak. */
async function oneSize(blocks: number): Promise<void> {
  const study = genome({ blocks }, 1);
  const unit = await unitSeconds();
  await fitSummary({
    z: study.z.slice(0, 1300),
    n: study.n,
    correlations: study.correlations.slice(0, 2),
    goal: "score",
  });
  const before = process.memoryUsage().rss;
  const row = await measure(study, unit);
  console.log(JSON.stringify({ ...row, MB: short((1024 * process.resourceUsage().maxRSS - before) / 1e6) }));
}

function growth(sizes: string[]): void {
  const inProcess = (blocks: string): object => {
    const words = [...process.execArgv, join(import.meta.dirname, "run.ts"), "summary", "one-size", blocks];
    return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
  };
  console.table(
    Object.fromEntries(sizes.map((blocks) => [`${650 * Number(blocks)} variants`, inProcess(blocks)])),
  );
}

export async function run([part, ...rest]: string[]): Promise<void> {
  if (part === "growth") growth(rest.length > 0 ? rest : ["10", "100", "1000"]);
  else if (part === "one-size") await oneSize(Number(rest[0]));
  else if (part === "peers") await (await import("./summary/peers.js")).run(Number(rest[0] ?? 10000));
  else await (await import("./summary/coalescent.js")).run(rest[0]);
}
