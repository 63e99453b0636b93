// Curves as terms, and sparse designs.
//   npm run bench -- models curves [RSCRIPT]     beside mgcv, if given an Rscript that has it
//   npm run bench -- models messages | documents
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fitLasso, fitRegression, type Model, predict } from "farrier";
import { csvOf } from "../library/support/tables.js";
import { additive, additiveScores, shapes } from "./models/additive.js";
import { texts, words } from "./models/words.js";
import { timed, unitSeconds } from "./timing.js";

function byMgcv(rscript: string, { train, test }: ReturnType<typeof additive>): string {
  const folder = mkdtempSync(join(tmpdir(), "farrier-"));
  const files = [train.columns, { ...test.columns, truth: test.truth }].map((columns, k) => {
    writeFileSync(join(folder, `${k}.csv`), csvOf(columns));
    return join(folder, `${k}.csv`);
  });
  const printed = execFileSync(rscript, [join(import.meta.dirname, "models/mgcv.R"), ...files], {
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  const [seconds, error] = printed.split(" ").map(Number);
  return `; mgcv ${error.toFixed(3)} in ${seconds.toFixed(1)} s`;
}

async function curves(rscript?: string): Promise<void> {
  for (const shape of Object.keys(shapes)) {
    for (const isSkewed of [false, true]) {
      for (const seed of [1, 2, 3]) {
        const data = additive(shape, isSkewed, seed);
        const { error, seconds, analysis } = await additiveScores(data);
        const peer = rscript && !isSkewed ? byMgcv(rscript, data) : "";
        console.log(
          `${shape}${isSkewed ? ", skewed" : ""}, seed ${seed}: error ${error.toFixed(3)} in ${seconds.toFixed(1)} s${peer}; clear: ${analysis.clear}`,
        );
      }
    }
  }
}

async function sparse(name: keyof typeof texts): Promise<void> {
  const { train, test } = words(texts[name]);
  const unit = await unitSeconds();
  const report = async (method: string, model: Model, seconds: number): Promise<void> => {
    const { mean } = await predict({ model, x: test.x, intervals: false });
    const loss = test.y.reduce((sum, y, i) => sum - Math.log(y ? mean[i] : 1 - mean[i]), 0) / test.y.length;
    const memory = (process.resourceUsage().maxRSS / 1e6).toFixed(2);
    console.log(
      `${name}, ${method}: log loss ${loss.toFixed(3)}, ${seconds.toFixed(0)} CPU-seconds, ${(seconds / unit).toFixed(0)} units, ${memory} GB`,
    );
  };
  const [fit, seconds] = await timed(() => fitRegression({ ...train, family: "logistic" }));
  console.log(fit.convergence.verdict, `${fit.convergence.iterations} iterations.`);
  await report("horseshoe", fit.model, seconds);
  if (name === "documents") return;
  const [lasso, lassoSeconds] = await timed(() => fitLasso({ ...train, family: "logistic" }));
  await report("lasso", lasso.model, lassoSeconds);
}

export async function run([part, rscript]: string[]): Promise<void> {
  if (part === undefined || part === "curves") await curves(rscript);
  if (part !== "curves") await sparse((part ?? "messages") as keyof typeof texts);
}
