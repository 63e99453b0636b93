import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Outside the project, because npm builds a git dependency in a temporary clone. */
export const cache = join(homedir(), ".cache", "farrier");

// The number changes with the package list. core/cmake/dependencies.cmake looks in the same place.
const ownPrefix = join(cache, "toolchain-2");
const prefix = process.env.FARRIER_TOOLCHAIN ?? ownPrefix;

const packages = [
  "emscripten=4.0.9",
  "eigen=5.0.1",
  "doctest=2.5.2",
  "libboost-headers=1.91",
  "nlohmann_json=3.12",
  "cmake",
  "ninja",
  "ccache",
  "xz-tools",
  "nodejs=22",
  "python=3.12",
  "clang-tools=21",
  "clang-format=21",
];

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the project's root, and ends this process if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (status !== 0) fail(`${program} failed${error ? `: ${error.message}` : ""}.`);
}

function isInstalled(program: string): boolean {
  return spawnSync(program, ["--version"]).status === 0;
}

function createToolchain(): void {
  if (!isInstalled("micromamba")) {
    fail("Building the C++ needs micromamba on PATH, or FARRIER_TOOLCHAIN set as CONTRIBUTING.md describes.");
  }
  const into = ["--yes", "--prefix", ownPrefix, "--override-channels", "--channel", "conda-forge"];
  run("micromamba", ["create", ...into, ...packages]);
  // The Emscripten package pins a Binaryen that is too old to link at -O3, so it is replaced after the solve.
  run("micromamba", ["install", ...into, "--no-deps", "binaryen=121"]);
  writeFileSync(join(ownPrefix, "ready"), "");
}

/** The environment for compilers and C++ linters. The toolchain is created on first use. */
export function toolchain(): NodeJS.ProcessEnv {
  if (prefix === ownPrefix && !existsSync(join(ownPrefix, "ready"))) createToolchain();
  return {
    ...process.env,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    FARRIER_TOOLCHAIN: prefix,
    CMAKE_GENERATOR: "Ninja",
    CMAKE_EXPORT_COMPILE_COMMANDS: "ON",
    CMAKE_CXX_COMPILER_LAUNCHER: "ccache",
    CCACHE_DIR: join(cache, "ccache"),
    CCACHE_BASEDIR: root,
  };
}
