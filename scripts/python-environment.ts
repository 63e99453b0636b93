import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cache, run, toolchain } from "../wasm/toolchain/toolchain.js";

// The number changes with the package list.
const prefix = join(cache, "python-1");

/** What building the package needs. */
export const buildPackages = ["python=3.12", "pip", "nanobind=2.12", "scikit-build-core=1.1", "numpy=2.5"];

const testPackages = [
  "python-build",
  "scipy=1.18",
  "pandas=3.0",
  "polars=1.44",
  "scikit-learn=1.9",
  "matplotlib-base=3.11",
  "arviz-base=1.3",
  "libblas=*=*openblas",
  "pytest=9",
  "ruff=0.16",
  "mypy=1.20",
];

export function createEnvironment(folder: string, packages: string[]): void {
  const from = ["--override-channels", "--channel", "conda-forge"];
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", folder, ...from, ...packages]);
}

/** The toolchain, with the Python of the tests first on PATH. Each is created on first use. */
export function pythonEnvironment(): NodeJS.ProcessEnv {
  if (!existsSync(join(prefix, "ready"))) {
    createEnvironment(prefix, [...buildPackages, ...testPackages]);
    writeFileSync(join(prefix, "ready"), "");
  }
  const env = toolchain();
  return { ...env, PATH: join(prefix, "bin") + delimiter + env.PATH };
}

/** Everything comes from conda-forge, so pip fetches nothing. */
export const pipInstall = [
  "-m",
  "pip",
  "install",
  "--quiet",
  "--no-build-isolation",
  "--no-index",
  "--root-user-action=ignore",
];
