import { execFileSync } from "node:child_process";
import { configure, fitMeans, fitRegression, shrink, simulateMeans, simulateRegression } from "farrier";
import { afterEach, expect, test } from "vitest";

afterEach(() => configure({ workers: 2 }));

const runScript = (script, flags = []) =>
  execFileSync(process.execPath, [...flags, "--input-type=module", "--eval", script], {
    encoding: "utf8",
    timeout: 200_000,
  });

/** Lets a script see the library's workers, and ask one directly how much of its heap is in use. */
const watchWorkers = `
  const workers = [];
  process.on("worker", (worker) => workers.push(worker));
  const ask = (worker, request) => new Promise((resolve) => {
    worker.once("message", resolve);
    worker.ref();
    worker.postMessage(request);
  });`;

test("importing starts no worker, and a script exits by itself after its last call", () => {
  const output = runScript(`${watchWorkers}
    const { shrink } = await import("farrier");
    await new Promise((resolve) => setTimeout(resolve, 20));
    const before = workers.length;
    await shrink({ y: [1], tau: 1 });
    console.log(JSON.stringify([before, workers.length]));`);
  expect(JSON.parse(output)).toEqual([0, 1]);
});

test("a call whose signal is already aborted rejects with its reason", async () => {
  await expect(shrink({ y: [1], tau: 1, signal: AbortSignal.abort("why") })).rejects.toBe("why");
});

test("cancelling a long call frees its worker for the next", () => {
  const output = runScript(`
    import { configure, fitMeans, shrink, simulateMeans } from "farrier";
    configure({ workers: 1 });
    const { y } = await simulateMeans({ n: 100000, replicates: 1 });
    const slow = { y, prior: "discrete-mixture", draws: 250, signal: AbortSignal.timeout(100) };
    const name = await fitMeans(slow).catch((error) => error.name);
    console.log(name, String((await shrink({ y: [0], tau: 1, signal: AbortSignal.timeout(30000) })).mean[0]));`);
  expect(output.trim()).toBe("TimeoutError 0");
});

test("cancelling one call leaves another that shares its worker unharmed", async () => {
  configure({ workers: 1 });
  const { x, y } = await simulateRegression({ n: 40, p: 10 });
  const expected = await fitRegression({ x, y });
  const means = await simulateMeans({ replicates: 1 });
  const [kept, cancelled] = await Promise.allSettled([
    fitRegression({ x, y }),
    fitMeans({ y: means.y, prior: "discrete-mixture", signal: AbortSignal.timeout(30) }),
  ]);
  expect(cancelled.status).toBe("rejected");
  expect(kept.value).toEqual(expected);
});

test("input may be changed as soon as the call has been made, and is itself left whole", async () => {
  const y = Float64Array.of(1, 5);
  const pending = shrink({ y, tau: 1 });
  y[1] = 0;
  expect((await pending).mean[1]).toBeGreaterThan(4);
  expect([...y]).toEqual([1, 0]);
});

test("losing a worker gives a clear error, and the next call works", () => {
  const output = runScript(`${watchWorkers}
    const { configure, fitMeans, shrink, simulateMeans } = await import("farrier");
    configure({ workers: 1 });
    const { y } = await simulateMeans({ replicates: 1 });
    const doomed = fitMeans({ y, prior: "discrete-mixture" }).catch((error) => error);
    await workers[0].terminate();
    const { name, code } = await doomed;
    console.log(name, code, String((await shrink({ y: [0], tau: 1 })).mean[0]));`);
  expect(output.trim()).toBe("FarrierError worker-failed 0");
});

test("running out of memory gives a clear error, and the next call works", () => {
  const output = runScript(
    `import { shrink, simulateMeans } from "farrier";
    const { name, code } = await simulateMeans({ n: 1e7 }).catch((error) => error);
    console.log(name, code, String((await shrink({ y: [0], tau: 1 })).mean[0]));`,
    ["--wasm-max-mem-pages=1024"],
  );
  expect(output.trim()).toBe("FarrierError out-of-memory 0");
});

test("ten thousand calls, with errors and cancellations among them, leave the heap flat", () => {
  const output = runScript(`${watchWorkers}
    const { configure, fitMeans, fitRegression, shrink, simulateRegression } = await import("farrier");
    configure({ workers: 1 });
    const { x, y } = await simulateRegression({ n: 20, p: 10 });
    const stoppedMidway = () => {
      const stop = new AbortController();
      return fitRegression({ x, y, targetEss: 2000, signal: stop.signal, onProgress: ({ fraction }) => fraction > 0 && stop.abort() });
    };
    const stoppedAtOnce = () => {
      const stop = new AbortController();
      const call = shrink({ y, tau: 1, signal: stop.signal });
      stop.abort();
      return call;
    };
    const calls = [
      () => shrink({ y: [1, 2], tau: 0.1 }),
      () => shrink({ y, tau: -1 }),
      () => fitMeans({ y, se: 1, tau: 0.1 }),
      () => fitMeans({ y: [0, 0, 1] }),
      () => fitRegression({ x, y: y.map(() => 1) }),
      stoppedAtOnce,
    ];
    const outcomes = new Set();
    const heapAfter = async (count) => {
      for (let i = 0; i < count; i++) {
        const call = i % 100 === 0 ? stoppedMidway : calls[i % calls.length];
        outcomes.add(await call().then(() => "done", (error) => error.name));
      }
      await shrink({ y, tau: 1 });
      // After the first regression, every call runs in this module.
      return (await ask(workers.at(-1), { module: "core", name: "heapUse", args: [] })).value;
    };
    const first = await shrink({ y, tau: 1 });
    const copy = structuredClone(first);
    const before = await heapAfter(300);
    const after = await heapAfter(10000);
    await fitMeans({ y: new Float64Array(300000).map((_, i) => Math.sin(i)), se: 1 });
    console.log(JSON.stringify({ before, after, outcomes: [...outcomes].sort(), first, copy }));`);
  const { before, after, outcomes, first, copy } = JSON.parse(output);
  expect(outcomes).toEqual(["AbortError", "FarrierError", "done"]);
  expect(after.allocated - before.allocated).toBeLessThan(1024);
  expect(after.reserved).toBe(before.reserved);
  expect(first).toEqual(copy);
});
