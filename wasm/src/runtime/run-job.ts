// Runs any job of the core on the pool of workers. core/src/jobs/job.hpp has the protocol.
import type { Control, Progress } from "../types.js";
import { type CoreObject, type CreateObject, withCoreObjects } from "./core.js";
import { mapInParallel } from "./parallel.js";

interface Batch extends Progress {
  tasks: number;
  order: object;
  keepsTasks: boolean;
  share: number;
  done: boolean;
  pieces: number[];
}

interface Step {
  fraction: number;
  answer?: object;
}

async function answerOf(task: CoreObject, order: object, onShare: (share: number) => void): Promise<object> {
  for (;;) {
    const { fraction, answer } = await task.call<Step>("advance", order);
    onShare(answer ? 1 : fraction);
    if (answer) return answer;
  }
}

/** `read` gives the pieces of a job that has any. */
export function runJob<Result>(
  name: string,
  options: object,
  { signal, onProgress }: Control,
  read?: (piece: number) => Promise<object>,
): Promise<Result> {
  let reached = 0;
  const report = (fraction: number, stage: string, provisional?: Progress["provisional"]): void => {
    reached = Math.max(reached, fraction);
    onProgress?.({ fraction: reached, stage, ...(provisional && { provisional }) });
  };

  const runBatches = async (job: CoreObject, create: CreateObject): Promise<void> => {
    const setup = await job.call("takeSetup");
    const newTask = (within: CreateObject, index: number) => within(`${name}.task`, setup, index);
    const kept: Promise<CoreObject>[] = [];

    const runKept = ({ tasks, order, pieces }: Batch): Promise<object[]> => {
      while (kept.length < tasks) kept.push(newTask(create, kept.length));
      const run = async (task: Promise<CoreObject>, index: number): Promise<object> => {
        if (read && pieces[index] >= 0) await (await task).call("receive", await read(pieces[index]));
        return answerOf(await task, order, () => {});
      };
      return Promise.all(kept.slice(0, tasks).map(run));
    };

    const runOnce = ({ tasks, order, fraction, share, stage }: Batch): Promise<object[]> => {
      const shares = new Array<number>(tasks).fill(0);
      const onShare = (index: number, done: number): void => {
        shares[index] = done;
        const finished = shares.filter((one) => one === 1).length;
        const mean = shares.reduce((sum, one) => sum + one) / tasks;
        report(fraction + share * mean, `${stage}: ${finished} of ${tasks} done`);
      };
      return mapInParallel(shares, signal, (_, index, live) =>
        withCoreObjects(live, async (within) =>
          answerOf(await newTask(within, index), order, (done) => onShare(index, done)),
        ),
      );
    };

    let batch = await job.call<Batch>("next", []);
    while (!batch.done) {
      report(batch.fraction, batch.stage, batch.provisional);
      batch = await job.call<Batch>("next", await (batch.keepsTasks ? runKept : runOnce)(batch));
    }
  };

  return withCoreObjects(signal, async (create) => {
    report(0, "Preparing");
    const job = await create(name, options);
    // The tasks hold copies of the data and their draws. They end first, to make room for the result.
    await withCoreObjects(signal, (within) => runBatches(job, within));
    const result = await job.call<Result>("result");
    report(1, "Done");
    return result;
  });
}
