// plink2 runs the study and writes the panel, and then scores other people with each method's weights.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { columnNamed, readTable, simulateGwasFiles } from "farrier";
import { random } from "../workloads.js";

const [inStudy, inPanel, inTest] = [20000, 1000, 2000];
const heritability = 0.1;
const [causalShare, regionSize] = [0.005, 1000];

const folder = mkdtempSync(join(tmpdir(), "farrier-"));
const save = (name: string, data: string | Uint8Array): void => writeFileSync(join(folder, name), data);
const load = (name: string) => readTable({ source: readFileSync(join(folder, name)) });
const plink = (words: string): void => void execFileSync("plink2", words.split(" "), { cwd: folder });

/** With the CPU time of the whole process, from the shell's own count. */
function timedRun(words: string[]): { seconds: number; output: string } | undefined {
  const script = 'TIMEFORMAT="%U %S"; time "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...words], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  if (status !== 0) return void console.warn(stderr);
  const [user, system] = (stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
  return { seconds: user + system, output: stdout };
}

const farrier = (words: string) =>
  timedRun([
    process.execPath,
    join(import.meta.dirname, "../../../dist/cli.js"),
    "summary",
    ...words.split(" "),
  ]);
const inR = (script: string) => timedRun(["Rscript", join(import.meta.dirname, script)]);

async function scoresOf(weights: string, people: string): Promise<Float64Array> {
  plink(`--bfile ${people} --score ${weights} 1 2 3 header cols=+scoresums --out scored`);
  return columnNamed(await load("scored.sscore"), "SCORE1_SUM").values;
}

function squaredCorrelation(a: Float64Array, b: Float64Array): number {
  const mean = (values: Float64Array): number => values.reduce((sum, value) => sum + value) / values.length;
  const covariance = (x: Float64Array, y: Float64Array): number =>
    mean(x.map((value, i) => value * y[i])) - mean(x) * mean(y);
  return covariance(a, b) ** 2 / (covariance(a, a) * covariance(b, b));
}

/** Returns the IDs of the causal variants. */
async function runStudy(variants: number): Promise<Set<string>> {
  const people = inStudy + inPanel + inTest;
  const { statistics, panel } = await simulateGwasFiles({
    variants,
    people,
    heritability,
    causal: Math.round(causalShare * variants),
  });
  for (const [extension, blob] of Object.entries(panel))
    save(`all.${extension}`, new Uint8Array(await blob.arrayBuffer()));
  const table = await readTable({ source: statistics });
  const [id, allele, effect] = ["rsid", "effect_allele", "true_effect"].map(
    (name) => columnNamed(table, name).cells,
  );
  save("truth.tsv", ["ID A1 WEIGHT", ...id.map((name, j) => `${name} ${allele[j]} ${effect[j]}`)].join("\n"));

  const { normal } = random(1);
  const lines = Array.from(
    await scoresOf("truth.tsv", "all"),
    (value, i) => `p${i + 1} p${i + 1} ${value + Math.sqrt(1 - heritability) * normal()}`,
  );
  save("study.txt", lines.slice(0, inStudy).join("\n"));
  save("panel.txt", lines.slice(inStudy, -inTest).join("\n"));
  save("test.txt", lines.slice(-inTest).join("\n"));
  plink("--bfile all --keep study.txt --pheno study.txt --glm allow-no-covars --out study");
  plink("--bfile all --keep panel.txt --make-bed --out panel");
  plink("--bfile all --keep test.txt --make-bed --out test");
  return new Set(id.filter((_, j) => Number(effect[j]) !== 0));
}

async function compareScores(): Promise<void> {
  const truth = await scoresOf("truth.tsv", "test");
  const runs = {
    farrier: farrier("study.PHENO1.glm.linear --panel panel --goal score --show weights"),
    "LDpred2-auto": inR("ldpred2.R"),
  };
  const rows: Record<string, object> = {};
  for (const [name, run] of Object.entries(runs)) {
    if (!run) continue;
    save("weights.tsv", run.output);
    rows[name] = {
      accuracy: squaredCorrelation(await scoresOf("weights.tsv", "test"), truth).toFixed(3),
      "CPU s": run.seconds.toFixed(1),
    };
  }
  console.table(rows);
}

async function compareSets(causal: Set<string>): Promise<void> {
  save(
    "region.tsv",
    readFileSync(join(folder, "study.PHENO1.glm.linear"), "utf8")
      .split("\n", regionSize + 1)
      .join("\n"),
  );
  const runs = { farrier: farrier("region.tsv --panel panel --show credible-sets"), susieR: inR("susie.R") };
  const rows: Record<string, object> = {};
  for (const [name, run] of Object.entries(runs)) {
    if (!run) continue;
    const sets: string[][] = [];
    for (const [set, id] of run.output
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(",")))
      sets[Number(set) - 1] = [...(sets[Number(set) - 1] ?? []), id];
    rows[name] = {
      sizes: sets.map(({ length }) => length).join(),
      "with a cause": sets.filter((set) => set.some((id) => causal.has(id))).length,
      "CPU s": run.seconds.toFixed(1),
    };
  }
  console.table(rows);
  console.log(
    `The region has ${[...causal].filter((id) => Number(id.slice(3)) <= regionSize).length} causal variants.`,
  );
}

export async function run(variants: number): Promise<void> {
  try {
    const causal = await runStudy(variants);
    await compareScores();
    await compareSets(causal);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
