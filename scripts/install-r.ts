// Installs the R package as a user would, from a source package and from this repository's git URL, each into an
// empty library outside the checkout, and runs an example in each. It compiles the whole core, so CI leaves it out.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run } from "../wasm/toolchain/toolchain.js";
import { buildSourcePackage, withR } from "./r/environment.js";

const folder = mkdtempSync(join(tmpdir(), "farrier-r-"));
const makevars = join(folder, "Makevars");
// The second install then takes its objects from the first.
writeFileSync(makevars, "CXX20 := ccache $(CXX20)\n");
const env = { ...withR(), FARRIER_BUILD: undefined, R_MAKEVARS_USER: makevars, CCACHE_NOHASHDIR: "1" };

const installs = {
  source: `install.packages("${buildSourcePackage(join(folder, "built"), env)}", repos = NULL)`,
  git: `remotes::install_git("${pathToFileURL(root)}", subdir = "r", dependencies = FALSE)`,
};
const examples = `
  text <- paste(readLines("${join(root, "README.md")}"), collapse = "\\n")
  blocks <- regmatches(text, gregexpr("(?s)(?<=\`\`\`r\\n).*?(?=\`\`\`)", text, perl = TRUE))[[1]]
  source(exprs = parse(text = blocks), print.eval = TRUE)
  example("farrier", "farrier")`;
writeFileSync(join(folder, "examples.R"), examples);

for (const [name, install] of Object.entries(installs)) {
  const library = join(folder, name);
  mkdirSync(library);
  const options = { cwd: folder, env: { ...env, R_LIBS: library } };
  run("Rscript", ["-e", install, "-e", "library(farrier)"], options);
  run("Rscript", ["examples.R"], options);
}
rmSync(folder, { recursive: true });
