import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { cache, root, run, toolchain } from "../../wasm/toolchain/toolchain.js";

// The number changes with the package list.
const prefix = join(cache, "r-1");

const packages = [
  "r-base=4.5",
  ...["r-bh", "r-cpp11", "r-rcppeigen", "r-survival"],
  ...["r-generics", "r-jsonlite", "r-loo", "r-matrix", "r-posterior", "r-testthat"],
  ...["air=0.8", "r-lintr=3.3", "r-pkgbuild", "r-remotes"],
];

/** The environment in which to run R, which is installed from conda-forge on first use. */
export function withR(): NodeJS.ProcessEnv {
  const env = toolchain();
  if (!existsSync(join(prefix, "ready"))) {
    const into = ["--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
    run("micromamba", ["create", ...into, ...packages]);
    writeFileSync(join(prefix, "ready"), "");
  }
  // R asks its repositories about dependencies. An empty one on disk keeps it off the network.
  const repository = join(prefix, "no-packages");
  mkdirSync(join(repository, "src/contrib"), { recursive: true });
  writeFileSync(join(repository, "src/contrib/PACKAGES"), "");
  const profile = join(repository, "profile.R");
  writeFileSync(
    profile,
    `options(repos = c(CRAN = "${pathToFileURL(repository)}"), BioC_mirror = "${pathToFileURL(repository)}")\n`,
  );
  return {
    ...env,
    PATH: join(prefix, "bin") + delimiter + env.PATH,
    LC_ALL: "C.UTF-8",
    R_PROFILE_USER: profile,
    OPENBLAS_NUM_THREADS: "1",
  };
}

/** Builds the source package in an empty folder, and returns its path. */
export function buildSourcePackage(folder: string, env: NodeJS.ProcessEnv): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run("Rscript", ["bootstrap.R"], { env, cwd: join(root, "r") });
  run("R", ["CMD", "build", join(root, "r")], { env, cwd: folder });
  rmSync(join(root, "r/src/bundled"), { recursive: true });
  return join(folder, readdirSync(folder)[0]);
}
