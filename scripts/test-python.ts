// Builds the Python package on the native build of the core, and runs its linters and tests. Any arguments go to
// pytest, and then the linters are passed over.
//   npm run test:python -- -k sklearn
import { rmSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../wasm/toolchain/toolchain.js";
import { buildNative } from "./native-build.js";
import { pipInstall, pythonEnvironment } from "./python-environment.js";

const pytestArguments = process.argv.slice(2);
const installed = join(root, "build/python/installed");
const env = {
  ...pythonEnvironment(),
  FARRIER_BUILD: process.env.FARRIER_BUILD ?? buildNative("farrier_host", false),
  PYTHONPATH: installed,
  RUFF_CACHE_DIR: join(root, "build/ruff"),
  MPLBACKEND: "agg",
};
const python = (...args: string[]): void => run("python", args, { env });

rmSync(installed, { recursive: true, force: true });
if (pytestArguments.length === 0) {
  python("python/generate.py", "--check");
  run("ruff", ["format", "--check"], { env });
  run("ruff", ["check"], { env });
  python("-m", "mypy");
  run("clang-format", ["--dry-run", "--Werror", "python/extension.cpp"], { env });
}
python(
  ...pipInstall,
  "--no-deps",
  "--target",
  installed,
  "--config-settings=build-dir=build/python/cmake",
  ".",
);
python("-m", "pytest", "--quiet", ...pytestArguments);
