// Loaded on demand. Browsers' own DecompressionStream stops after one member, and bgzip writes thousands.
import { Inflate } from "pako";
import { FarrierError } from "../errors.js";

/** One step unpacks to at most about a thousand times this, so that a limit on size is soon checked. */
const step = 1 << 15;

export async function* gunzipped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const unpacked: Uint8Array[] = [];
  let inflater: Inflate | undefined;
  const push = (bytes: Uint8Array, isLast: boolean): void => {
    // An inflater goes on to a next member by itself only if that starts in the same push.
    if (!inflater || inflater.ended) {
      inflater = new Inflate();
      inflater.onData = (chunk) => void unpacked.push(chunk);
    }
    if (inflater.push(bytes, isLast)) return;
    throw new FarrierError(
      "invalid-data",
      "The gzip file is damaged or cut short. Download or pack it again.",
    );
  };
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += step) {
      push(chunk.subarray(start, start + step), false);
      yield* unpacked.splice(0);
    }
  }
  if (!inflater?.ended) push(new Uint8Array(), true);
  yield* unpacked;
}
