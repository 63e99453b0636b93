// npm run fuzz -- [minutes] [first seed]. A hang or a runaway allocation can only be seen from another process.
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { join } from "node:path";

const [minutes = "5", seed = String(randomInt(2 ** 30))] = process.argv.slice(2);
const [mostKilobytes, mostSeconds] = [2_000_000, 90];

// The cap is on data and not on addresses, of which WebAssembly reserves gigabytes that it never uses.
const node = [process.execPath, "--import", "tsx", join(import.meta.dirname, "rounds.ts"), minutes, seed];
const child = spawn("sh", ["-c", `ulimit -d ${mostKilobytes} && exec "$@"`, "sh", ...node], {
  stdio: ["ignore", "inherit", "inherit", "ipc"],
});

let round = "the start";
const watchdog = setTimeout(() => {
  console.error(`A round took more than ${mostSeconds} s.`);
  child.kill("SIGKILL");
}, 1000 * mostSeconds);
child.on("message", (next: string) => {
  round = next;
  watchdog.refresh();
});
child.on("exit", (code, signal) => {
  clearTimeout(watchdog);
  if (code !== 0) console.error(`Failed with ${signal ?? `code ${code}`}. The last round was ${round}.`);
  process.exitCode = code ?? 1;
});
