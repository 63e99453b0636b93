// CmdStan on the same model, with its default settings. CMDSTAN names its folder.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { columnNamed, families, type Matrix, type RegressionFit, readTable } from "farrier";
import { fail, root, run } from "../../../wasm/toolchain/toolchain.js";
import type { Problem } from "./problems.js";

const folder = join(root, "build/bench/stan");
const chains = 4;
const home = (): string => process.env.CMDSTAN ?? fail("Set CMDSTAN to CmdStan's folder.");

function standardised(x: Matrix): { rows: number[][]; sds: number[] } {
  const sds: number[] = [];
  const columns = Array.from({ length: x.columns }, (_, j) => {
    const column = x.values.subarray(j * x.rows, (j + 1) * x.rows);
    const mean = column.reduce((sum, value) => sum + value) / x.rows;
    sds[j] = Math.hypot(...column.map((value) => value - mean)) / Math.sqrt(x.rows - 1);
    return column.map((value) => (value - mean) / sds[j]);
  });
  return { rows: Array.from({ length: x.rows }, (_, i) => columns.map((column) => column[i])), sds };
}

/** Runs one chain, and gives its file and the time of its warm-up and sampling. */
function sample(chain: number): { file: string; seconds: number } {
  const file = `chain-${chain}.csv`;
  const args = [
    "sample",
    `id=${chain}`,
    "random",
    "seed=1",
    "data",
    "file=data.json",
    "output",
    `file=${file}`,
  ];
  run(join(folder, "horseshoe"), args, { cwd: folder, stdio: "ignore" });
  return {
    file,
    seconds: Number(/([\d.]+) seconds \(Total\)/.exec(readFileSync(join(folder, file), "utf8"))?.[1]),
  };
}

async function summarize(files: string[]) {
  const output = join(folder, "summary.csv");
  rmSync(output, { force: true });
  run(join(home(), "bin/stansummary"), [...files, "-s", "8", "-c", output], { cwd: folder, stdio: "ignore" });
  const table = await readTable({ source: readFileSync(output, "utf8").replace(/^#.*/gm, "") });
  const [means, mcses, sizes, rhats] = ["Mean", "MCSE", "ESS_bulk", "R_hat"].map(
    (name) => columnNamed(table, name).values,
  );
  return (parameter: string) => {
    const row = columnNamed(table, "name").cells.indexOf(parameter);
    return { mean: means[row], mcse: mcses[row], ess: sizes[row], rhat: rhats[row] };
  };
}

/** `fit` is ours: it supplies the priors, and Stan's posterior means are checked against it. */
export async function measureStan(problem: Problem, fit: RegressionFit): Promise<Record<string, number>> {
  mkdirSync(folder, { recursive: true });
  // With its date kept, the model is compiled only once.
  cpSync(join(import.meta.dirname, "horseshoe.stan"), join(folder, "horseshoe.stan"), {
    preserveTimestamps: true,
  });
  const fastest = ["STAN_NO_RANGE_CHECKS=true", "STANCFLAGS=--O1", "CXXFLAGS_OPTIM=-march=native"];
  run("make", ["--silent", "-C", home(), ...fastest, join(folder, "horseshoe")]);

  const { rows, sds } = standardised(problem.x);
  const { tauScale, slab = Number.POSITIVE_INFINITY } = fit.settings;
  const { family, y, status } = problem;
  const order = [...y.keys()].sort((a, b) => (status ? y[b] - y[a] : 0));
  const inOrder = <Value>(values?: ArrayLike<Value>): Value[] => (values ? order.map((i) => values[i]) : []);
  const labels = fit.clusters?.name ?? [];
  const hasSigma = fit.sigma.sd > 0;
  const data = {
    n: rows.length,
    p: sds.length,
    x: inOrder(rows),
    y: inOrder(y),
    family: families.indexOf(family),
    status: inOrder(status),
    classes: fit.model.linear?.classes ?? 0,
    clusters: labels.length,
    cluster: inOrder(problem.cluster).map((label) => labels.indexOf(label) + 1),
    tauScale,
    slabPrecision: slab ** -2,
    clusterSdScale: 2.5 * (hasSigma ? standardised({ rows: y.length, columns: 1, values: y }).sds[0] : 1),
  };
  writeFileSync(join(folder, "data.json"), JSON.stringify(data));
  const runs = Array.from({ length: chains }, (_, k) => sample(k + 1));

  const summary = await summarize(runs.map(({ file }) => file));

  const { mean, mcse } = fit.coefficients;
  const betas = Array.from(mean, (_, j) => summary(`beta[${j + 1}]`));
  const measured = [...betas, summary("tau"), ...(hasSigma ? [summary("sigma")] : [])];
  const gaps = betas.map((beta, j) => {
    const sd = sds[j % sds.length];
    return (beta.mean - sd * mean[j]) / Math.hypot(beta.mcse, sd * mcse[j]);
  });
  const seconds = runs.reduce((sum, chain) => sum + chain.seconds, 0);
  return {
    "Stan ESS/s": Math.min(...measured.map(({ ess }) => ess)) / seconds,
    "its seconds": seconds,
    "its R-hat": Math.max(...measured.map(({ rhat }) => rhat)),
    "% divergent": 100 * summary("divergent__").mean,
    "RMS gap in MCSEs": Math.hypot(...gaps) / Math.sqrt(gaps.length),
    "largest gap": Math.max(...gaps.map(Math.abs)),
  };
}
