// Runs in a worker. Each message is a request, answered in turn.
import createCore, { type Core } from "../../prebuilt/core.mjs";
import { buffersIn, type ModuleName, type Reply, type Request } from "./protocol.js";

const port = (globalThis.process?.getBuiltinModule("node:worker_threads").parentPort ??
  globalThis) as unknown as MessagePort;

function instantiate(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      locateFile: (name) => name,
      instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

const instances = new Map<ModuleName, Core>();

async function answer({ module, compiled, name, args, objectId = 0 }: Request): Promise<Reply> {
  try {
    if (compiled) instances.set(module, await instantiate(compiled));
    return (instances.get(module) as Core).call(name, args, objectId);
  } catch (error) {
    // A trap, or a failure to start. The module's state is unknown, and this code has the pool replace it.
    return { error: { code: "worker-failed", message: String(error) } };
  }
}

port.onmessage = async ({ data }: MessageEvent<Request>) => {
  const reply = await answer(data);
  port.postMessage(reply, buffersIn(reply));
};
