import type { Message, Progress } from "farrier";
import type { ReactiveController, ReactiveControllerHost } from "lit";

export type RunState = "idle" | "busy" | "ready" | "stopped" | "error";

export interface Run<Result> {
  /** Spread it into the options of each library call. */
  control: { signal: AbortSignal; onProgress(progress: Progress): void };
  /** Shows a result that is still filling in. It stays if the reader stops the run. */
  show(partial: Result): void;
}

/** A run this young may finish before the next starts. Otherwise nothing would redraw while a slider moves. */
const graceMilliseconds = 500;

/** Runs one piece of work at a time for an element. Only the latest request waits its turn, so results keep order. */
export class LatestRun<Result> implements ReactiveController {
  state: RunState = "idle";
  /** The last result, which stays while a newer one is computed. */
  result?: Result;
  /** Whether `result` came from the run that was started last. */
  current = false;
  /** Whether the run has lasted long enough to be worth showing as under way. */
  slow = false;
  progress?: Progress;
  error?: Message;

  private controller?: AbortController;
  private grace?: Promise<unknown>;
  private requests = 0;
  private readonly host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
    host.addController(this);
  }

  async start(work: (run: Run<Result>) => Promise<Result>): Promise<void> {
    const request = ++this.requests;
    const isLatest = () => request === this.requests;
    this.set({ state: "busy", current: false, progress: undefined, error: undefined });
    await this.grace;
    if (!isLatest()) return;

    this.controller?.abort();
    const controller = new AbortController();
    this.controller = controller;
    const { signal } = controller;
    const report = (change: Partial<LatestRun<Result>>): void => {
      if (!signal.aborted) this.set(change);
    };
    this.grace = new Promise((resolve) => {
      signal.addEventListener("abort", resolve);
      setTimeout(() => resolve(report({ slow: true })), graceMilliseconds);
    });
    try {
      const result = await work({
        control: { signal, onProgress: (progress) => report({ progress }) },
        show: (partial) => report({ result: partial, current: isLatest() }),
      });
      report({ state: isLatest() ? "ready" : "busy", result, current: isLatest(), slow: false });
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : { message: String(thrown) };
      if (isLatest()) report({ state: "error", result: undefined, slow: false, error });
    } finally {
      // If one of several parallel calls failed, this ends the others.
      controller.abort();
    }
  }

  /** Keeps what this run has shown so far. An earlier run's result would not match the controls, so it goes. */
  stop(): void {
    if (this.state === "busy") this.end({ state: "stopped", result: this.current ? this.result : undefined });
  }

  reset(): void {
    this.end({ state: "idle", result: undefined, slow: false, error: undefined });
  }

  hostDisconnected(): void {
    if (this.state === "busy") this.reset();
  }

  private end(change: Partial<LatestRun<Result>>): void {
    this.requests++;
    this.controller?.abort();
    this.set(change);
  }

  private set(change: Partial<LatestRun<Result>>): void {
    Object.assign(this, change);
    this.host.requestUpdate();
  }
}
