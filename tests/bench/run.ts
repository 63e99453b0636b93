// npm run bench                       every benchmark, on synthetic data
// npm run bench -- NAME [ARGUMENTS]   one of them
const benchmarks: Record<string, () => Promise<{ run(args: string[]): Promise<void> | void }>> = {
  means: () => import("./means.js"),
  regression: () => import("./regression.js"),
  models: () => import("./models.js"),
  lasso: () => import("./lasso.js"),
  curves: () => import("./curves.js"),
  kernlab: () => import("./kernlab.js"),
  defaults: () => import("./defaults.js"),
  files: () => import("./files.js"),
  summary: () => import("./summary.js"),
  cancelling: () => import("./cancelling.js"),
  covariance: () => import("./covariance.js"),
};

const words = process.argv.slice(2);
if (Object.hasOwn(benchmarks, words[0])) {
  await (await benchmarks[words[0]]()).run(words.slice(1));
} else {
  // Without a name, any arguments are the regression benchmark's: it alone takes real data.
  for (const [name, load] of Object.entries(benchmarks))
    await (await load()).run(name === "regression" ? words : []);
}

export {};
