// Loaded on the first call, not on import.
import { XzReadableStream } from "xz-decompress";
import type { ModuleName } from "./protocol.js";

// scripts/bundle-library.ts fills this in, and the modules in packed/. They are compressed first, since base64 would
// hide their patterns from a server's gzip.
declare const WORKER_SOURCE: string;

export const workerSource: string = WORKER_SOURCE;

const loaders: Record<ModuleName, () => Promise<{ packed: string }>> = {
  core: () => import("./packed/module-core.js"),
  means: () => import("./packed/module-means.js"),
  tables: () => import("./packed/module-tables.js"),
  genome: () => import("./packed/module-genome.js"),
};

async function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const chunks: BlobPart[] = [];
  // A Response would turn any error, such as a security policy's refusal of the decompressor, into "Failed to fetch".
  await new XzReadableStream(new Blob([bytes]).stream()).pipeTo(
    new WritableStream({ write: (chunk) => void chunks.push(chunk as BlobPart) }),
  );
  return WebAssembly.compile(await new Blob(chunks).arrayBuffer());
}

/** By their text, since in the embedded script one module stands for three. */
const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Compiled once, so that all threads share the machine code. */
export async function compileModule(name: ModuleName): Promise<WebAssembly.Module> {
  const { packed } = await loaders[name]();
  const module = compiled.get(packed) ?? compile(packed);
  compiled.set(packed, module);
  return module.catch((error) => {
    compiled.delete(packed);
    throw error;
  });
}
