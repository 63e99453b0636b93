import { spawnSync } from "node:child_process";
import type { Family } from "farrier";
import type { Problem } from "./problems.js";
import { rawInput } from "./programs.js";

const inGlmnet: Partial<Record<Family, string>> = {
  gaussian: "gaussian",
  logistic: "binomial",
  poisson: "poisson",
  cox: "cox",
  multinomial: "multinomial",
};

/** The CPU-seconds of `cv.glmnet` with its defaults, by the Rscript on PATH. NaN for a family that it lacks. */
export function timeCvGlmnet(problem: Problem): number {
  const family = inGlmnet[problem.family];
  if (!family) return Number.NaN;
  const { rows, columns } = problem.x;
  const script = `
    suppressMessages(library(glmnet))
    data <- matrix(readBin(file("stdin", "rb"), "double", ${rows * (columns + 2)}), ${rows})
    x <- data[, 1:${columns}]
    y <- data[, -(1:${columns})]
    if (is.matrix(y)) y <- survival::Surv(y[, 1], y[, 2])
    set.seed(1)
    cat(sum(system.time(cv.glmnet(x, y, family = "${family}"))[1:2]))`;
  const { status, stdout, stderr } = spawnSync("Rscript", ["-e", script], {
    input: rawInput(problem),
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`An Rscript with glmnet must be on PATH. ${stderr ?? ""}`);
  return Number(stdout);
}
