// Takes blocks of correlations to the workers that keep them, one at a time and with no copy in between.
import * as v from "valibot";
import { FarrierError } from "../errors.js";
import { badData, converted, count, isList, toMatrix, toNumbers } from "../options.js";
import { poolSize } from "../runtime/pool.js";
import { runJob } from "../runtime/run-job.js";
import type { Control, LazyBlock } from "../types.js";
import { summaryLimits } from "./limits.js";

interface Block {
  rows: number;
  columns: number;
  /** Gives the core's `BlockData`. */
  read(): Promise<object>;
}

const sized = v.object({ rows: count, columns: count, values: v.unknown() });
const lazy = v.object({ variants: count, read: v.function() });
const genotypes = v.object({ people: count, bytes: v.instance(Uint8Array) });

/** To send a view to a worker is to send all of the buffer behind it. */
function alone<View extends Float32Array | Uint8Array>(view: View): View {
  return view.byteLength === view.buffer.byteLength ? view : (view.slice() as View);
}

function narrowed(name: string, values: unknown): Float32Array {
  if (values instanceof Float32Array) return alone(values);
  return new Float32Array(values instanceof Float64Array ? values : toNumbers(name, values));
}

function blockOf(name: string, input: unknown): Block {
  if (v.is(lazy, input)) {
    const read = async (): Promise<object> => {
      const data = await (input as LazyBlock).read();
      if (v.is(genotypes, data)) return { genotypes: { people: data.people, bytes: alone(data.bytes) } };
      return blockOf(name, data).read();
    };
    return { rows: input.variants, columns: input.variants, read };
  }
  const { rows, columns, values } = v.is(sized, input) ? input : toMatrix(name, input);
  return { rows, columns, read: async () => ({ correlations: narrowed(`${name}.values`, values) }) };
}

/** @internal */
export const correlations = converted((input): Block[] => {
  if (typeof input !== "object" || input === null)
    throw badData("correlations", "a matrix or a list of them", input);
  const isOne = !isList(input) || (isList(input[0]) && typeof input[0][0] !== "object");
  if (isOne) return [blockOf("correlations", input)];
  return Array.from(input, (block, k) => blockOf(`correlations[${k}]`, block));
});

/** Refuses blocks of these sizes if the workers cannot hold them. */
export function requireRoom(sizes: readonly number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + 4 * size * size, 0);
  const inNode = globalThis.process?.getBuiltinModule !== undefined;
  const limit = inNode ? summaryLimits.bytesPerWorker * poolSize() : summaryLimits.bytesInBrowser;
  if (bytes <= limit) return;
  const gigabytes = (amount: number): string => `${Number((amount / 1e9).toPrecision(2))} GB`;
  throw new FarrierError(
    "too-large",
    `These blocks hold ${gigabytes(bytes)} of correlations, and the limit ${inNode ? "on this many workers" : "in a browser"} is ${gigabytes(limit)}. ` +
      `Use smaller blocks or fewer variants, such as one chromosome at a time${inNode ? "" : ", or the command line"}.`,
  );
}

/** @internal */
export function runOnBlocks<Result>(
  name: string,
  request: { correlations: Block[] },
  control: Control,
): Promise<Result> {
  const blocks = request.correlations;
  requireRoom(blocks.map(({ rows, columns }) => Math.min(rows, columns)));
  const correlations = blocks.map(({ rows, columns }) => ({ rows, columns }));
  return runJob(name, { ...request, correlations }, control, (piece) => blocks[piece].read());
}
