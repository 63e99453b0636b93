// Installs the Python package as a user would, from its source package and from the git URL of the last commit,
// each into a new environment outside the checkout, and runs a first fit. It compiles the core, so CI leaves it out.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run } from "../wasm/toolchain/toolchain.js";
import { buildPackages, createEnvironment, pipInstall, pythonEnvironment } from "./python-environment.js";

const { FARRIER_BUILD: _, ...env } = pythonEnvironment();
const scratch = mkdtempSync(join(tmpdir(), "farrier-python-"));

run("python", ["-m", "build", "--sdist", "--no-isolation", "--outdir", scratch], { env });
const sdist = join(scratch, readdirSync(scratch)[0]);

for (const [name, source] of Object.entries({ sdist, git: `git+${pathToFileURL(root)}` })) {
  const prefix = join(scratch, name);
  createEnvironment(prefix, buildPackages);
  // With the paths relative, the second build finds the first one's objects in the compiler's cache.
  const options = { cwd: scratch, env: { ...env, TMPDIR: scratch, CCACHE_BASEDIR: scratch } };
  run(join(prefix, "bin/python"), [...pipInstall, "--config-settings=build-dir=build", source], options);
  run(join(prefix, "bin/python"), [join(root, "python/tests/first_fit.py")], options);
}
rmSync(scratch, { recursive: true });
