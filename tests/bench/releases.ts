// The library as it was at another commit, to be timed or tested beside today's in one process.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../wasm/toolchain/toolchain.js";

export type Library = typeof import("farrier");

const git = (...args: string[]): Buffer => execFileSync("git", args, { cwd: root, maxBuffer: 2 ** 30 });

/** Bundles the commit's dist/ from its committed module, once, and returns the folder of its tree. */
export function buildRelease(commit: string): string {
  const hash = git("rev-parse", "--verify", `${commit}^{commit}`).toString().trim();
  const folder = join(root, "build/releases", hash);
  const stamp = join(folder, "built");
  if (existsSync(stamp)) return folder;

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x", "-C", folder], { input: git("archive", hash) });
  execFileSync("npm", ["ci", "--ignore-scripts"], { cwd: folder, stdio: "ignore" });
  for (const script of ["scripts/bundle-library.ts", "scripts/bundle-cli.ts"])
    execFileSync(process.execPath, ["--import", "tsx", script], { cwd: folder, stdio: "inherit" });
  writeFileSync(stamp, "");
  return folder;
}

/** It has a pool of workers of its own. */
export function loadRelease(commit: string): Promise<Library> {
  return import(pathToFileURL(join(buildRelease(commit), "dist/index.js")).href);
}
