// Checks the R package: its generated files, its format, lintr, and R CMD check with the tests.
// With --format it rewrites the R code instead.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run } from "../wasm/toolchain/toolchain.js";
import { buildNative } from "./native-build.js";
import { buildSourcePackage, withR } from "./r/environment.js";

const withTools = withR();
if (process.argv.includes("--format")) {
  run("air", ["format", "r"], { env: withTools });
  process.exit();
}
run("npx", ["tsx", "scripts/r/generate.ts", "--check"]);
run("air", ["format", "--check", "r"], { env: withTools });

const env = {
  ...withTools,
  FARRIER_BUILD: process.env.FARRIER_BUILD ?? buildNative("farrier_host", false),
  FARRIER_REPOSITORY: root,
  // These checks ask servers about the package and the time.
  _R_CHECK_CRAN_INCOMING_REMOTE_: "false",
  _R_CHECK_SYSTEM_CLOCK_: "false",
};
const folder = join(root, "build/r");
run("R", ["CMD", "check", "--as-cran", "--no-manual", buildSourcePackage(folder, env)], { env, cwd: folder });
const checked = join(folder, "farrier.Rcheck");
if (/^Status:.*WARNING/m.test(readFileSync(join(checked, "00check.log"), "utf8")))
  fail("R CMD check gave a warning.");

// lintr looks up the package's functions in the copy that the check installed.
const lint = 'lints <- lintr::lint_dir("r"); print(lints); quit(status = length(lints) > 0)';
run("Rscript", ["-e", lint], { env: { ...env, R_LIBS: checked } });
