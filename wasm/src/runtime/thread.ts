// One worker thread, in Node or in a browser. Node's modules are reached through getBuiltinModule, which
// bundlers do not see.
import type { ModuleName, Reply, Request } from "./protocol.js";

export interface Thread {
  post(request: Request): void | Promise<void>;
  /** An idle thread must not keep a Node script from exiting. */
  keepAlive(needed: boolean): void;
  terminate(): void;
}

export interface ThreadEvents {
  onReply(reply: Reply): void;
  onFailure(cause: string): void;
}

const builtin = globalThis.process?.getBuiltinModule;

export function processorCount(): number {
  return builtin ? builtin("node:os").availableParallelism() : navigator.hardwareConcurrency;
}

function startInNode(source: string, { onReply, onFailure }: ThreadEvents): Thread {
  const worker = new (builtin("node:worker_threads").Worker)(source, { eval: true, execArgv: [] });
  worker.on("message", onReply);
  worker.on("error", (error) => onFailure(String(error)));
  worker.on("exit", () => onFailure("it exited"));
  return {
    post: (message) => worker.postMessage(message),
    keepAlive: (needed) => (needed ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

let scriptUrl: string | undefined;

function startInBrowser(source: string, { onReply, onFailure }: ThreadEvents): Thread {
  scriptUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
  worker.onerror = ({ message }) =>
    onFailure(message ?? "the page's security policy must allow worker-src blob:");
  return {
    post: (message) => worker.postMessage(message),
    keepAlive: () => {},
    terminate: () => worker.terminate(),
  };
}

export async function startThread(events: ThreadEvents): Promise<Thread> {
  const { workerSource, compileModule } = await import("./payload.js");
  const port = (builtin === undefined ? startInBrowser : startInNode)(workerSource, events);
  const loaded = new Set<ModuleName>();
  return {
    ...port,
    async post(request: Request) {
      const compiled = loaded.has(request.module) ? undefined : await compileModule(request.module);
      loaded.add(request.module);
      port.post({ ...request, compiled });
    },
  };
}
