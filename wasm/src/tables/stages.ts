import type { Control } from "../types.js";

/** Reports one step's progress as the part of the whole that runs from `start` to `end`. */
export function share(
  onProgress: Control["onProgress"],
  start: number,
  end: number,
  stage?: string,
): Control["onProgress"] {
  return (progress) =>
    onProgress?.({ fraction: start + (end - start) * progress.fraction, stage: stage ?? progress.stage });
}

/** Says how far the work has come. Rejects once the work is cancelled. */
export type Checkpoint = (fraction: number, stage: string) => Promise<void>;

const millisecondsPerFrame = 50;

/** For work on the caller's own thread: pauses now and then, so that a page can draw and the user can stop it. */
export function checkpoints({ signal, onProgress }: Control): Checkpoint {
  let [resumed, reported] = [performance.now(), -1];
  return async (fraction, stage) => {
    // A wide table comes here once for each column.
    if (fraction - reported >= 0.001) {
      reported = fraction;
      onProgress?.({ fraction, stage });
    }
    if (performance.now() - resumed > millisecondsPerFrame) {
      await new Promise((resume) => setTimeout(resume));
      resumed = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** A checkpoint that has been told how far the work has come. */
export type Pause = () => Promise<void>;

const cellsPerRun = 50_000;

/** Goes over rows of `width` cells in runs that are short enough to leave a page responsive. */
export async function inRuns(
  rows: number,
  pause: Pause,
  work: (start: number, end: number) => void,
  width = 1,
): Promise<void> {
  const step = Math.ceil(cellsPerRun / width);
  for (let start = 0; start < rows; start += step) {
    if (start > 0) await pause();
    work(start, Math.min(rows, start + step));
  }
}
