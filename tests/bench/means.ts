// Normal means, in units of the CPU time that sorting a million normal values takes in the same process.
import { execFileSync } from "node:child_process";
import { fitMeans, shrink } from "farrier";
import { cpuSeconds, unitSeconds } from "./timing.js";
import { means, random } from "./workloads.js";

/** The peak resident memory of a new Node process that simulates and fits a million means. */
function peakMegabytes(): number {
  const script = `
    import { fitMeans } from "farrier";
    const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
    await fitMeans({ y: new Float64Array(1e6).map((_, i) => (i < 1e4 ? 10 : i < 1e5 ? 2 : 0) + normal()), se: 1 });
    console.log(String(process.resourceUsage().maxRSS));`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script])) / 1024;
}

export async function run(): Promise<void> {
  const megabytes = peakMegabytes();
  const { uniform } = random(2);
  const million = means({ n: 1e6 }, 1);
  const y = Float64Array.from(million.y);
  const withErrors = (spread: number) => {
    const se = y.map(() => spread ** (uniform() - 0.5));
    return { se, y: y.map((value, i) => million.beta[i] + se[i] * (value - million.beta[i])) };
  };
  const [far, near] = [withErrors(1000), withErrors(4)];
  const thousand = means({ n: 1000 }, 1).y;
  const sweep = Float64Array.from({ length: 500 }, (_, i) => (i - 249.5) / 25);

  const work: [string, number, () => unknown][] = [
    ["a million means, σ known", 3, () => fitMeans({ y, se: 1 })],
    ["a million means, own standard errors (4× apart)", 3, () => fitMeans(near)],
    ["a million means, own standard errors (1000× apart)", 15, () => fitMeans(far)],
    ["a thousand means, σ estimated", 1, () => fitMeans({ y: thousand })],
    ["shrink at 500 points", 0.5, () => shrink({ y: sweep, tau: 0.05 })],
  ];
  const rows: Record<string, object> = {};
  for (const [name, target, call] of work) {
    const unit = await unitSeconds();
    const seconds = await cpuSeconds(call);
    rows[name] = { units: Number((seconds / unit).toFixed(2)), target, "CPU ms": Math.round(seconds * 1000) };
  }
  console.table(rows);
  console.log(`Peak memory of a process that fits a million means: ${megabytes.toFixed(0)} MB (target 256).`);
}
