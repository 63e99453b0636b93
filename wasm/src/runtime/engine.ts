import { FarrierError } from "../errors.js";
import { ColumnsWanted, type Reply, type Request } from "./protocol.js";
import { startThread, type Thread } from "./thread.js";

/** Each browser has its own words for what a page's policy forbids. */
const isRefusal = (cause: string): boolean => /security.?(policy|error)|\bCSP\b/i.test(cause);

function explain(cause: string): string {
  // V8 reserves 10 GB of addresses for each instance, to catch a stray access for free.
  if (globalThis.process && /Cannot allocate Wasm memory|could not allocate memory/i.test(cause)) {
    return "There is no room to start the computation. Under a limit on virtual memory (ulimit -v), run Node with --disable-wasm-trap-handler and allow 4 GB, or lift the limit.";
  }
  return isRefusal(cause)
    ? "This page's content security policy stops the computation. Its author must allow worker-src blob: and script-src 'wasm-unsafe-eval'."
    : `The worker that was computing this stopped (${cause}). Try again; if it recurs, use smaller data.`;
}

/** A thread with its own instances of the modules, which answers one request at a time. */
export class Engine {
  /** How many objects live in it, or are about to. */
  objects = 0;
  #failure?: FarrierError;
  #pending?: { resolve(value: unknown): void; reject(error: FarrierError | ColumnsWanted): void };
  readonly #thread: Promise<Thread | undefined> = startThread({
    onReply: (reply) => this.#settle(reply),
    onFailure: (cause) => this.stop(cause),
  }).catch((error) => void this.stop(String(error)));

  get busy(): boolean {
    return this.#pending !== undefined;
  }

  get stopped(): boolean {
    return this.#failure !== undefined;
  }

  send(request: Request): Promise<unknown> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      this.#thread
        .then((thread) => {
          thread?.keepAlive(true);
          return thread?.post(request);
        })
        .catch((error) => this.stop(String(error)));
    });
  }

  stop(cause: string): void {
    this.#failure ??= new FarrierError("worker-failed", explain(cause));
    this.#pending?.reject(this.#failure);
    this.#pending = undefined;
    void this.#thread.then((thread) => thread?.terminate());
  }

  #settle(reply: Reply): void {
    if ("value" in reply) this.#pending?.resolve(reply.value);
    else if ("wanted" in reply) this.#pending?.reject(Object.assign(new ColumnsWanted(), reply.wanted));
    else if (reply.error.code === "worker-failed") this.stop(reply.error.message);
    else this.#pending?.reject(new FarrierError(reply.error.code, reply.error));
    this.#pending = undefined;
    void this.#thread.then((thread) => thread?.keepAlive(this.busy));
  }
}
