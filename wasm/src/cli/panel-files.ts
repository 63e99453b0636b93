// The files of a PLINK panel, to be read in parts.
import { existsSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { type ByteSource, FarrierError, type PanelFiles, panelConversion } from "../index.js";
import { fileError } from "./errors.js";

/** A panel is named by what its files' names share, or by any one of them. */
export function panelPaths(name: string): string[] {
  return ["bed", "bim", "fam"].map((extension) => `${name.replace(/\.(bed|bim|fam)$/, "")}.${extension}`);
}

/** Node 20's own `openAsBlob` cannot reach past 4 GB, which panels do. */
async function sourceOf(path: string): Promise<ByteSource> {
  const failing = (cause: unknown): Promise<never> => Promise.reject(fileError("read", path, cause));
  const read = async (start: number, end: number): Promise<ArrayBuffer> => {
    const file = await open(path);
    const bytes = new Uint8Array(end - start);
    const { bytesRead } = await file.read(bytes, 0, bytes.length, start).finally(() => file.close());
    if (bytesRead < bytes.length) throw new Error("it changed while it was being read");
    return bytes.buffer;
  };
  const { size } = await stat(path).catch(failing);
  return { size, slice: (start, end) => ({ arrayBuffer: () => read(start, end).catch(failing) }) };
}

export async function openPanel(name: string): Promise<PanelFiles> {
  const others = ["", ".pgen", ".vcf.gz", ".vcf", ".bcf", ".bgen"].map((ending) => name + ending);
  const advice = others.filter(existsSync).map(panelConversion).find(Boolean);
  if (advice && !existsSync(panelPaths(name)[0])) throw new FarrierError("invalid-data", advice);
  const [bed, bim, fam] = await Promise.all(panelPaths(name).map(sourceOf));
  return { bed, bim, fam };
}
