// Runs clang-format and clang-tidy on all the C++, or on the paths that start with one of the arguments.
// With --format it rewrites the files instead.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { nativeSources } from "../wasm/toolchain/source-hash.js";
import { cache, root, run, toolchain } from "../wasm/toolchain/toolchain.js";

const { values, positionals } = parseArgs({
  options: { format: { type: "boolean" } },
  allowPositionals: true,
});
const env = toolchain();
const includeFolders = ["core/include", "core/src", "core/host", "tests/core", "wasm/bindings"];
const passed = join(cache, "clang-tidy");

function compilerFlags(file: string): string[] {
  const headers = join(env.FARRIER_TOOLCHAIN ?? "", "include");
  const common = [
    "-std=c++20",
    '-DFARRIER_VERSION=""',
    "-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS",
    ...includeFolders.map((folder) => `-I${folder}`),
    ...["-isystem", join(headers, "eigen3"), "-idirafter", headers],
  ];
  if (!file.startsWith("wasm/")) return common;
  const sysroot = join(execFileSync("em-config", ["CACHE"], { env, encoding: "utf8" }).trim(), "sysroot");
  if (!existsSync(sysroot)) run("embuilder", ["build", "sysroot"], { env });
  return [
    ...common,
    ...["--target=wasm32-unknown-emscripten", "-fwasm-exceptions", `--sysroot=${sysroot}`],
    ...["-isystem", join(sysroot, "include/c++/v1"), "-isystem", join(sysroot, "include/compat")],
  ];
}

/** The text of a file and of the project's headers that it reaches, by path. */
function withHeaders(file: string, texts = new Map<string, string>()): Map<string, string> {
  if (texts.has(file)) return texts;
  const text = readFileSync(join(root, file), "utf8");
  texts.set(file, text);
  for (const [, name] of text.matchAll(/^#include "(.+)"/gm)) {
    const places = [dirname(file), ...includeFolders].map((folder) => join(folder, name));
    const header = places.find((place) => existsSync(join(root, place)));
    if (header) withHeaders(header, texts);
  }
  return texts;
}

/** The folder whose sources are compiled as one unit: see core/cmake/unity.cmake. Benchmarks are programs apart. */
const unitOf = (file: string): string => /^(core\/src|tests\/core|wasm)\/[^/]+/.exec(file)?.[0] ?? file;

/** A unit takes many seconds, so a pass is remembered for as long as nothing that it reads has changed. */
async function tidy(unit: string[]): Promise<void> {
  const [file, ...others] = unit;
  const flags = [...compilerFlags(file), ...others.flatMap((other) => ["-include", other])];
  const texts = withHeaders(".clang-tidy");
  for (const source of unit) withHeaders(source, texts);
  const inputs = JSON.stringify([flags, ...texts]);
  const mark = join(passed, createHash("sha256").update(inputs).digest("hex"));
  if (existsSync(mark)) return;
  try {
    await promisify(execFile)("clang-tidy", ["--quiet", file, "--", ...flags], { cwd: root, env });
    writeFileSync(mark, "");
  } catch (error) {
    console.error((error as { stdout?: string }).stdout || error);
    process.exitCode = 1;
  }
}

const files = ["core", "wasm/bindings", "tests"]
  .flatMap(nativeSources)
  .filter((file) => /\.[ch]pp$/.test(file))
  .filter((file) => positionals.length === 0 || positionals.some((start) => file.startsWith(start)));

if (values.format) {
  run("clang-format", ["-i", ...files], { env });
} else {
  run("clang-format", ["--dry-run", "--Werror", ...files], { env });
  mkdirSync(passed, { recursive: true });
  const sources = files.filter((file) => file.endsWith(".cpp"));
  const waiting = new Set(sources.map(unitOf)).values();
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      for (const unit of waiting) await tidy(sources.filter((file) => unitOf(file) === unit));
    }),
  );
}
