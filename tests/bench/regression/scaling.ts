// How time and memory grow at ten times the rows, columns, classes, clusters, non-zeros or gaps.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Shape } from "./one-chain.js";

const bases: [Shape, ...Exclude<keyof Shape, "family">[]][] = [
  [{ family: "gaussian", n: 100, p: 1000 }, "n", "p"],
  [{ family: "gaussian", n: 100, p: 1000, correlation: 0.95 }, "n", "p"],
  [{ family: "student-t", n: 300, p: 300, correlation: 0.95 }, "n", "p"],
  [{ family: "multinomial", n: 150, p: 80, correlation: 0.95, classes: 3 }, "classes"],
  [{ family: "logistic", n: 1000, p: 50, correlation: 0.95, clusters: 20 }, "n", "p", "clusters"],
  [{ family: "logistic", n: 4000, p: 3000, nonzeros: 10 }, "nonzeros"],
  [{ family: "gaussian", n: 1000, p: 30, correlation: 0.5, gaps: 300 }, "gaps"],
];

/** Each size has a process of its own, since a worker never gives memory back. */
function measure(shape: Shape): { seconds: number; megabytes: number } {
  const args = [...process.execArgv, join(import.meta.dirname, "one-chain.ts"), JSON.stringify(shape)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

export function measureScaling(): void {
  const round = (value: number): number => Number(value.toPrecision(2));
  const rows = bases.flatMap(([base, ...grown]) => {
    const first = measure(base);
    return grown.map((size) => {
      const { seconds, megabytes } = measure({ ...base, [size]: 10 * (base[size] ?? 0) });
      return {
        from: Object.values(base).join(" "),
        "CPU-s": round(first.seconds),
        MB: round(first.megabytes),
        "ten times": size,
        "time ratio": round(seconds / first.seconds),
        "memory ratio": round(megabytes / first.megabytes),
      };
    });
  });
  console.table(rows);
}
