// Loaded on demand. Browsers' own DecompressionStream stops after one member, and bgzip writes thousands.
import CRC32 from "crc-32";
import { Gunzip } from "fflate";
import { FarrierError } from "../errors.js";

/** One step unpacks to at most about a thousand times this, so that a limit on size is soon checked. */
const step = 1 << 15;

/** A member ends with its checksum and its length, of four bytes each. */
const trailerBytes = 8;

const damaged = (cause?: unknown): FarrierError =>
  new FarrierError("invalid-data", "The gzip file is damaged or cut short. Download or pack it again.", {
    cause,
  });

/** fflate passes over each member's checksum, so it is compared here. */
export async function* gunzipped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const unpacked: Uint8Array[] = [];
  let checksum = 0;
  /** The last of the packed bytes, which hold the trailer of a member that has just ended, and where they end. */
  let recent = new Uint8Array();
  let position = 0;
  const endMember = (end: number): void => {
    const stored = new DataView(recent.buffer).getInt32(
      recent.length - (position - end) - trailerBytes,
      true,
    );
    if (stored !== checksum) throw damaged();
    checksum = 0;
  };
  const inflater = new Gunzip((chunk) => {
    checksum = CRC32.buf(chunk, checksum);
    unpacked.push(chunk);
  });
  inflater.onmember = endMember;
  const push = (bytes: Uint8Array, isLast: boolean): void => {
    const kept = recent.subarray(-step);
    recent = new Uint8Array(kept.length + bytes.length);
    recent.set(kept);
    recent.set(bytes, kept.length);
    position += bytes.length;
    try {
      inflater.push(bytes, false);
      if (isLast) endMember(position);
    } catch (cause) {
      throw damaged(cause);
    }
  };
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += step) {
      push(chunk.subarray(start, start + step), false);
      yield* unpacked.splice(0);
    }
  }
  push(new Uint8Array(), true);
  yield* unpacked;
}
