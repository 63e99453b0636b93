// Saves files so that nothing is lost: paths are checked before the work, and an old file stays until the new are whole.
import { randomUUID } from "node:crypto";
import { constants, fstatSync, rmSync, type Stats } from "node:fs";
import { access, mkdir, open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileError } from "./errors.js";

/** Undefined if nothing is there. */
function statOf(path: string): Promise<Stats | undefined> {
  return stat(path).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
}

/** By identity and not by name, since a link or another spelling may lead to the same file. */
const isSameFile = (a: Stats, b?: Stats): boolean => a.isFile() && a.dev === b?.dev && a.ino === b.ino;

async function nearestExisting(path: string): Promise<string> {
  return (await statOf(path)) ? path : nearestExisting(dirname(path));
}

async function checkWritable(path: string, existing: Stats | undefined, newFolder?: string): Promise<void> {
  if (existing?.isDirectory() || /[\\/]$|^$/.test(path)) throw Object.assign(new Error(), { code: "EISDIR" });
  if (existing) await access(path, constants.W_OK);
  if (existing && !existing.isFile()) return;
  const folder = dirname(existing ? await realpath(path) : resolve(path));
  await access(folder === newFolder ? await nearestExisting(folder) : folder, constants.W_OK);
}

/** Refuses outputs that cannot be written, or would replace an input or each other. `folder` need not exist yet. */
export async function checkPaths(inputs: string[], outputs: string[], folder?: string): Promise<void> {
  const read = await Promise.all(
    inputs.map((path) => (path === "-" ? fstatSync(0) : stat(path).catch(() => undefined))),
  );
  const isInput = (file?: Stats): boolean => read.some((input) => input && isSameFile(input, file));
  const printed = fstatSync(1);
  if (isInput(printed))
    throw new Error("The results are being sent to a file that is also an input. Choose another.");
  for (const [k, path] of outputs.entries()) {
    try {
      const existing = await statOf(path);
      if (isInput(existing)) throw new Error("it is an input of this command. Choose another place");
      if (outputs.slice(0, k).some((other) => resolve(other) === resolve(path))) {
        throw new Error("two results would go there. Choose another place for one");
      }
      await checkWritable(path, existing, folder === undefined ? undefined : resolve(folder));
    } catch (cause) {
      throw fileError("write", path, cause);
    }
  }
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((cause) => {
    throw fileError("create", folder, cause);
  });
}

export interface NewFile {
  path: string;
  pieces: Iterable<string>;
}

/** Writes beside the file's place, and records in `drafts` where the draft is to go. */
async function draft({ path, pieces }: NewFile, drafts: Map<string, string>): Promise<void> {
  const existing = await statOf(path);
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  if (existing && !existing.isFile()) return writeFile(path, pieces);
  const target = existing ? await realpath(path) : path;
  const name = join(dirname(target), `.farrier-${randomUUID()}`);
  drafts.set(name, target);
  const file = await open(name, "wx");
  try {
    if (existing) await file.chmod(existing.mode);
    await writeFile(file, pieces);
    await file.sync();
  } finally {
    await file.close();
  }
}

const stopSignals = ["SIGINT", "SIGTERM"] as const;

/** Replaces no file until all of them are written in full. */
export async function saveFiles(files: NewFile[]): Promise<void> {
  const drafts = new Map<string, string>();
  const discard = (): void => {
    for (const name of drafts.keys()) rmSync(name, { force: true });
    for (const signal of stopSignals) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  const failing = (path: string) => (cause: unknown) => Promise.reject(fileError("write", path, cause));
  for (const signal of stopSignals) process.on(signal, stop);
  try {
    for (const file of files) await draft(file, drafts).catch(failing(file.path));
    for (const [name, target] of drafts) await rename(name, target).catch(failing(target));
  } finally {
    discard();
  }
}

/** Renames a table of an earlier run, which would pass for a result of this one. Returns its new path, if it was there. */
export async function retire(path: string): Promise<string | undefined> {
  if (!(await statOf(path))) return undefined;
  await rename(path, `${path}.old`).catch((cause) => {
    throw fileError("rename", path, cause);
  });
  return `${path}.old`;
}
