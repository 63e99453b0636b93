// How the public functions reach the C++ that wasm/bindings exposes.
import { otherModules } from "../generated/modules.js";
import type { Control } from "../types.js";
import { occupy, submit, vacate } from "./pool.js";
import type { ModuleName } from "./protocol.js";

/** Each holds all of the one before, so a page that has a larger one need not download and compile a smaller. */
const nested: readonly ModuleName[] = ["means", "core", "tables"];
let largestInUse = 0;

function moduleOf(name: string): ModuleName {
  const smallest = otherModules[name.split(".")[0]] ?? "core";
  if (!nested.includes(smallest)) return smallest;
  largestInUse = Math.max(largestInUse, nested.indexOf(smallest));
  return nested[largestInUse];
}

/** Calls a function of the core on whichever worker is free. */
export function callCore<Result>(name: string, args: unknown[], signal?: AbortSignal): Promise<Result> {
  return submit({ module: moduleOf(name), name, args }, signal) as Promise<Result>;
}

/** For a public function that is one call of the core, and so has only a start and an end to report. */
export async function callOnce<Result>(name: string, options: object, control: Control): Promise<Result> {
  control.onProgress?.({ fraction: 0, stage: "Computing" });
  const result = await callCore<Result>(name, [options], control.signal);
  control.onProgress?.({ fraction: 1, stage: "Done" });
  return result;
}

/** A C++ object that stays in one worker. Keep each call short: other calls wait behind it. */
export interface CoreObject {
  call<Result>(method: string, ...args: unknown[]): Promise<Result>;
}

export type CreateObject = (className: string, ...args: unknown[]) => Promise<CoreObject>;

let lastObjectId = 0;

/** Lets `work` create objects in the workers, and frees them however it ends. */
export async function withCoreObjects<Result>(
  signal: AbortSignal | undefined,
  work: (create: CreateObject) => Promise<Result>,
): Promise<Result> {
  // Once one branch of the work fails, the others must not call an object that is being freed.
  const ended = new AbortController();
  const live = signal ? AbortSignal.any([signal, ended.signal]) : ended.signal;
  const releases: (() => void)[] = [];
  const create: CreateObject = async (className, ...args) => {
    live.throwIfAborted();
    const objectId = ++lastObjectId;
    const module = moduleOf(className);
    const engine = occupy();
    releases.push(() => {
      // If this fails the worker is gone, and the object with it.
      submit({ module, name: "release", args: [], objectId }, undefined, engine).catch(() => {});
      vacate(engine);
    });
    await submit({ module, name: className, args, objectId }, live, engine);
    return {
      call: <Value>(method: string, ...args: unknown[]) =>
        submit({ module, name: `${className}.${method}`, args, objectId }, live, engine) as Promise<Value>,
    };
  };
  try {
    return await work(create);
  } finally {
    ended.abort();
    for (const release of releases) release();
  }
}
