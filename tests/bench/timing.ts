import { random } from "./workloads.js";

/** A call's result, and its CPU time over all threads. */
export async function timed<Result>(call: () => Result | Promise<Result>): Promise<[Result, number]> {
  const start = process.cpuUsage();
  const result = await call();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1e6];
}

/** The median CPU time of five calls, after two that let the engine optimise. */
export async function cpuSeconds(call: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < 7; i++) times.push((await timed(call))[1]);
  return times.slice(2).sort((a, b) => a - b)[2];
}

/** The CPU time that sorting a million normal values takes. */
export function unitSeconds(): Promise<number> {
  const unsorted = new Float64Array(1e6).map(random(1).normal);
  return cpuSeconds(() => unsorted.slice().sort());
}
