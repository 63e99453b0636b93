// npm run bench -- files [--against COMMIT] [--scale SHARE]
// Large files, each in a process of its own, beside the same work at an earlier commit.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { root } from "../../wasm/toolchain/toolchain.js";
import { buildRelease } from "./releases.js";
import { random } from "./workloads.js";

const { normal, uniform } = random(1);

function writeRows(path: string, header: string, rows: number, line: (row: number) => string): string {
  writeFileSync(path, `${header}\n`);
  let text = "";
  for (let row = 0; row < rows; row++) {
    text += `${line(row)}\n`;
    if (text.length < 1e6 && row < rows - 1) continue;
    appendFileSync(path, text);
    text = "";
  }
  return path;
}

function numbersFile(path: string, rows: number, columns: number): string {
  const names = Array.from({ length: columns }, (_, j) => `x${j}`);
  return writeRows(path, names.join(), rows, () => names.map(() => normal().toFixed(4)).join());
}

function meansFile(path: string, rows: number): string {
  return writeRows(path, "id,beta,se", rows, (row) => {
    const se = 0.02 + 0.1 * uniform();
    const effect = row % 200 === 0 ? 0.6 * normal() : 0;
    return `rs${row},${(effect + se * normal()).toFixed(5)},${se.toFixed(5)}`;
  });
}

const reporter = `data:text/javascript,${encodeURIComponent(
  'import { writeSync } from "node:fs"; process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));',
)}`;

/** CPU time over all threads, and peak resident memory. */
function cost(args: string[]): { seconds: number; megabytes: number } {
  const { status, output } = spawnSync(process.execPath, ["--import", reporter, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(String(output[2]));
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3]));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: Math.round((maxRSS * 1024) / 1e6) };
}

const command = (tree: string, ...words: string[]): string[] => [join(tree, "dist/cli.js"), ...words];

/** Reads `file` as `table`, and then runs `more`. */
const script = (tree: string, file: string, more = ""): string[] => [
  "--input-type=module",
  "--eval",
  `import { readFileSync } from "node:fs";
   import * as farrier from ${JSON.stringify(pathToFileURL(join(tree, "dist/index.js")))};
   const table = await farrier.readTable({ source: readFileSync(${JSON.stringify(file)}) });
   ${more}`,
];

const fitOnly = `
  const [y, ...columns] = table.columns.map(({ values }) => values);
  const values = new Float64Array(table.rows * columns.length);
  columns.forEach((column, j) => values.set(column, j * table.rows));
  await farrier.fitRegression({ x: { rows: table.rows, columns: columns.length, values }, y });`;

export async function run(args: string[]): Promise<void> {
  const options = {
    against: { type: "string", default: "079159a" },
    scale: { type: "string", default: "1" },
  } as const;
  const { against, scale } = parseArgs({ args, options }).values;
  const scaled = (count: number): number => Math.round(count * Number(scale));
  const earlier = buildRelease(against);
  const folder = mkdtempSync(join(tmpdir(), "farrier-"));
  const path = join(folder, "table.csv");
  const rows: Record<string, object> = {};
  const compare = (name: string, target: number, own: string[], baseline: string[]): void => {
    const [now, then] = [cost(own), cost(baseline)];
    const [seconds, before, ratio] = [now.seconds, then.seconds, now.seconds / then.seconds].map((value) =>
      Number(value.toPrecision(3)),
    );
    rows[name] = {
      "CPU s": seconds,
      baseline: before,
      ratio,
      target,
      MB: now.megabytes,
      "baseline MB": then.megabytes,
    };
  };

  try {
    for (const [length, width] of [
      [scaled(950_000), 20],
      [190, scaled(100_000)],
    ]) {
      numbersFile(path, length, width);
      compare(`readTable, ${length} × ${width}`, 0.33, script(root, path), script(earlier, path));
    }
    // Just under five million, which was the limit at 079159a.
    const means = ["means", meansFile(path, scaled(4_999_990)), "--y", "beta", "--se", "se", "--id", "id"];
    compare(`means, ${scaled(4_999_990)} rows`, 0.33, command(root, ...means), command(earlier, ...means));
    numbersFile(path, scaled(500_000), 11);
    compare(
      `regress, ${scaled(500_000)} × 10`,
      3,
      command(root, "regress", path, "--y", "x0"),
      script(root, path, fitOnly),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.table(rows);
  console.log(`The baseline is ${against}, but for regress it is today's readTable and fitRegression alone.`);
  console.log("The target for the memory of means is 1,500 MB.");
}
