// What a result came from, to tell whether it is still of what the page shows.
import type { Data } from "./data/dataset.js";
import { sameFiles } from "./data/source.js";
import type { Options } from "./form.js";

export interface Inputs {
  data: Data;
  /** The user's own choices. */
  edits: Options;
  /** Those over the guesses, with any attached files. */
  options: Options;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b || a instanceof Blob) return a === b;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, k) => same(item, b[k]));
  return JSON.stringify(a) === JSON.stringify(b);
}

export function sameData(a: Data, b: Data): boolean {
  const reading = ({ files, keys, where }: Data) => [files.map(({ format }) => format), keys, where];
  return a === b || (sameFiles(a.files, b.files) && same(reading(a), reading(b)));
}

/** By value, so that a change that is taken back is no change. */
export function sameInputs(a: Inputs, b: Inputs | undefined, ignored: readonly string[] = []): boolean {
  if (!b || !sameData(a.data, b.data)) return false;
  return Object.keys({ ...a.options, ...b.options }).every(
    (key) => ignored.includes(key) || same(a.options[key], b.options[key]),
  );
}
