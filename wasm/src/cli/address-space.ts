// Clusters often limit virtual memory. V8 reserves 10 GB of it for each WebAssembly instance, unless Node is
// started with a flag that makes it check every access instead.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";

const flag = "--disable-wasm-trap-handler";
const limits = "/proc/self/limits";

/** In bytes. Only Linux enforces one. */
export function addressLimit(): number {
  const [, bytes] =
    (existsSync(limits) && /^Max address space\s+(\d+)/m.exec(readFileSync(limits, "utf8"))) || [];
  return Number(bytes ?? Number.POSITIVE_INFINITY);
}

export const needsRestart = (): boolean =>
  Number.isFinite(addressLimit()) && !process.execArgv.includes(flag);

/** Runs this same command with the flag, and ends as it does. */
export async function restart(): Promise<void> {
  // Each thread's own heap in glibc would reserve another 64 MB.
  const env = { MALLOC_ARENA_MAX: "1", ...process.env };
  const child = spawn(process.execPath, [flag, ...process.execArgv, ...process.argv.slice(1)], {
    stdio: "inherit",
    env,
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  process.exitCode = code ?? 1;
}
