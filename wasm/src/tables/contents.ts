// What a source holds: a workbook, or text that comes a piece at a time.
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { checkBytes } from "./limits.js";
import type { Checkpoint } from "./stages.js";
import { quoted } from "./table.js";

export type Source = string | Blob | ArrayBuffer | Uint8Array | AsyncIterable<Uint8Array>;
type Chunks = AsyncIterable<Uint8Array>;

const chunkSize = 1 << 18;

async function* slices<Slice>(
  size: number,
  slice: (start: number, end: number) => Slice | Promise<Slice>,
  checkpoint: Checkpoint,
): AsyncGenerator<Slice> {
  checkBytes("The file", size, "fileBytes");
  for (let start = 0; start < size; start += chunkSize) {
    await checkpoint(start / size, "Reading");
    yield slice(start, start + chunkSize);
  }
}

function chunksOf(source: Exclude<Source, string>, checkpoint: Checkpoint): Chunks {
  if (source instanceof Blob) {
    const slice = async (start: number, end: number) =>
      new Uint8Array(await source.slice(start, end).arrayBuffer());
    return slices(source.size, slice, checkpoint);
  }
  const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  if (!(bytes instanceof Uint8Array)) return bytes;
  return slices(bytes.length, (start, end) => bytes.subarray(start, end), checkpoint);
}

async function* limited(chunks: Chunks, what: string, kind: "fileBytes" | "workbookBytes"): Chunks {
  let size = 0;
  for await (const chunk of chunks) {
    if (!(chunk instanceof Uint8Array)) {
      throw new FarrierError("invalid-option", phrase`${option("source")} must be a stream of bytes.`);
    }
    size += chunk.length;
    checkBytes(what, size, kind);
    yield chunk;
  }
}

const signatures = { zip: [0x50, 0x4b, 3], gzip: [0x1f, 0x8b] };

/** Tells a container by its first bytes, which stay in the stream. */
async function identified(chunks: Chunks): Promise<{ container?: string; chunks: Chunks }> {
  const rest = chunks[Symbol.asyncIterator]();
  const seen: Uint8Array[] = [];
  const start: number[] = [];
  while (start.length < 3) {
    const { done, value } = await rest.next();
    if (done) break;
    seen.push(value);
    start.push(...value.subarray(0, 3));
  }
  async function* whole(): Chunks {
    try {
      yield* seen;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  const [container] =
    Object.entries(signatures).find(([, bytes]) => bytes.every((byte, k) => start[k] === byte)) ?? [];
  return { container, chunks: whole() };
}

export function notText(encoding = "utf-8"): FarrierError {
  return new FarrierError(
    "invalid-data",
    phrase`The file is not ${encoding} text or an .xlsx workbook. Set ${option("encoding")} (windows-1252 and utf-16le are common), or save it as .xlsx or UTF-8 CSV.`,
  );
}

async function* decoded(chunks: Chunks, encoding = "utf-8"): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const decode = (chunk?: Uint8Array): string => {
    try {
      decoder ??= new TextDecoder(encoding, { fatal: true });
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      if (decoder) throw notText(encoding);
      const rule = phrase`${option("encoding")} must be a known encoding; received ${quoted(encoding)}.`;
      throw new FarrierError("invalid-option", rule);
    }
  };
  for await (const chunk of chunks) yield decode(chunk);
  yield decode();
}

export type Contents = { workbook: Uint8Array } | { text: AsyncIterable<string> };

export async function contentsOf(
  source: Source,
  encoding: string | undefined,
  checkpoint: Checkpoint,
): Promise<Contents> {
  if (typeof source === "string") {
    return { text: slices(source.length, (start, end) => source.slice(start, end), checkpoint) };
  }
  let { container, chunks } = await identified(
    limited(chunksOf(source, checkpoint), "The file", "fileBytes"),
  );
  if (container === "gzip") {
    const { gunzipped } = await import("./gzip.js");
    ({ container, chunks } = await identified(limited(gunzipped(chunks), "The unpacked file", "fileBytes")));
  }
  if (container !== "zip") return { text: decoded(chunks, encoding) };
  const parts: BlobPart[] = [];
  for await (const chunk of limited(chunks, "The workbook", "workbookBytes")) parts.push(chunk as BlobPart);
  return { workbook: new Uint8Array(await new Blob(parts).arrayBuffer()) };
}
