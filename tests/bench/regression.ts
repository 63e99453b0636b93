// The smallest bulk ESS per CPU-second of fitRegression as WebAssembly, over that of the textbook sampler
// compiled natively. docs/performance.md gives the method.
//   npm run bench -- regression [WORKLOAD | FILE.csv]... [--seeds N] [--native] [--stan] [--no-baseline]
//   npm run bench -- regression --against COMMIT     also over that of the commit's own module
//   npm run bench -- regression --glmnet             also the time over cv.glmnet's, as WebAssembly and natively
//   npm run bench -- regression --scaling
import { parseArgs } from "node:util";
import * as farrier from "farrier";
import { outcomes } from "./outcomes.js";
import { timeCvGlmnet } from "./regression/glmnet.js";
import { loadProblem, type Problem, timeFit } from "./regression/problems.js";
import { buildBaseline, buildLinked, type Program } from "./regression/programs.js";
import { measureScaling } from "./regression/scaling.js";
import { measureStan } from "./regression/stan.js";
import { type Library, loadRelease } from "./releases.js";
import { unitSeconds } from "./timing.js";
import { regressions } from "./workloads.js";

/** The textbook sampler's ESS per iteration, from runs far too long to repeat here. */
const textbookEfficiency: Record<string, number> = {
  tall: 0.039,
  diabetes64: 0.0233,
  eyedata: 0.0044,
  square: 0.0058,
  collinear: 0.0015,
  wide: 0.00096,
  riboflavin: 0.00024,
};

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Earlier releases learn it only on request. */
const hasSlab = ({ family }: Problem): boolean => family !== "gaussian" && family !== "student-t";

async function measure(library: Library, problem: Problem, seed: number) {
  const { fit, seconds } = await timeFit(library, problem, {
    seed,
    slab: hasSlab(problem) ? "learn" : undefined,
  });
  if (!fit.converged) console.warn(`${problem.name}: ${fit.convergence.verdict}`);
  const ess = Math.min(...fit.coefficients.essBulk, fit.tau.essBulk, fit.sigma.essBulk);
  return { fit, seconds, speed: ess / seconds };
}

/** The libraries take turns, so that a change in the machine's load falls on all alike. */
async function measureInTurn(libraries: Library[], problem: Problem, seeds: number[]) {
  const runs = libraries.map((): Awaited<ReturnType<typeof measure>>[] => []);
  for (const seed of seeds)
    for (const [k, library] of libraries.entries()) runs[k].push(await measure(library, problem, seed));
  return runs.map((own) => ({
    fit: own[0].fit,
    speed: median(own.map(({ speed }) => speed)),
    seconds: median(own.map(({ seconds }) => seconds)),
  }));
}

const hasFamily = (library: Library, { family }: Problem): Promise<boolean> =>
  library.simulateRegression({ family }).then(
    () => true,
    () => false,
  );

export async function run(args: string[]): Promise<void> {
  const flag = { type: "boolean" } as const;
  const { values, positionals } = parseArgs({
    args,
    options: {
      seeds: { type: "string", default: "3" },
      native: flag,
      stan: flag,
      glmnet: flag,
      scaling: flag,
      "no-baseline": flag,
      against: { type: "string" },
    },
    allowPositionals: true,
  });
  const libraries: Library[] = values.against ? [farrier, await loadRelease(values.against)] : [farrier];
  // V8 optimises the module while it first runs, on threads whose time would be counted.
  for (const library of libraries)
    for (const name of ["collinear", "tall"])
      await timeFit(library, await loadProblem(name), { maxIterations: 500 });
  if (values.scaling) return measureScaling();

  const seeds = Array.from({ length: Number(values.seeds) }, (_, k) => k + 1);
  const baseline = values["no-baseline"] ? undefined : buildBaseline();
  const native = values.native ? [buildLinked(""), buildLinked("native")] : undefined;
  const linked = values.glmnet ? buildLinked("") : undefined;
  const unit = await unitSeconds();
  const table: Record<string, object> = {};
  for (const source of positionals.length > 0 ? positionals : Object.keys({ ...regressions, ...outcomes })) {
    const problem = await loadProblem(source);
    const able: Library[] = [];
    for (const library of libraries) if (await hasFamily(library, problem)) able.push(library);
    if (able[0] !== farrier) continue;
    const [{ fit, speed, seconds }, earlier] = await measureInTurn(able, problem, seeds);
    const row: Record<string, number> = { "CPU-s": seconds, units: seconds / unit, "ESS/s": speed };
    if (earlier) {
      row[`${values.against} CPU-s`] = earlier.seconds;
      row[`${values.against} ESS/s`] = earlier.speed;
      row[`over ${values.against}`] = speed / earlier.speed;
    }
    if (baseline && Object.hasOwn(textbookEfficiency, problem.name)) {
      row["baseline ESS/s"] = textbookEfficiency[problem.name] / baseline(problem);
      row.ratio = speed / row["baseline ESS/s"];
    }
    if (native) {
      const speedOf = (program: Program, threads: number): number =>
        median(seeds.map((seed) => program(problem, problem.family, problem.targetEss, seed, threads)));
      row["native ESS/s"] = speedOf(native[0], 1);
      row["wide vectors"] = speedOf(native[1], 1);
      row["all cores"] = speedOf(native[1], 0);
    }
    if (linked) {
      row["cv.glmnet CPU-s"] = timeCvGlmnet(problem);
      row["over it"] = seconds / row["cv.glmnet CPU-s"];
      const natively = median(
        seeds.map((seed) => linked(problem, problem.family, problem.targetEss, seed, 1, "seconds")),
      );
      row["native over it"] = natively / row["cv.glmnet CPU-s"];
    }
    if (values.stan) Object.assign(row, await measureStan(problem, fit));
    table[problem.name] = Object.fromEntries(
      Object.entries(row).map(([key, value]) => [key, Number(value.toPrecision(3))]),
    );
  }
  console.table(table);
}
