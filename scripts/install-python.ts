// Installs the Python package as a user would, from its source package and from the git URL of the last commit,
// each into a new environment outside the checkout, and runs a first fit. It compiles the core, so CI leaves it out.
// With --once, the second install links the core that the first one compiled.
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

function install(name: string, source: string, more: NodeJS.ProcessEnv = {}): void {
  const prefix = join(scratch, name);
  createEnvironment(prefix, buildPackages);
  const python = join(prefix, "bin/python");
  const options = { cwd: scratch, env: { ...env, ...more } };
  run(python, [...pipInstall, `--config-settings=build-dir=${prefix}-build`, source], options);
  run(python, [join(root, "python/tests/first_fit.py")], options);
}

install("sdist", sdist);
// Its headers lie elsewhere, so the compiler's cache cannot spare this install a second compilation of the core.
const compiledOnce = process.argv.includes("--once")
  ? { FARRIER_BUILD: join(scratch, "sdist-build/farrier") }
  : {};
install("git", `git+${pathToFileURL(root)}`, compiledOnce);
rmSync(scratch, { recursive: true });
