// A program that follows the manual of 0.2.0, less the names that the changelog withdraws. It is run, and type-checked.
import type * as Farrier from "farrier";

const x = Array.from({ length: 30 }, (_, i) => [
  Math.sin(i),
  Math.cos(2.3 * i),
  Math.sin(i) + Math.sin(7.7 * i) / 4,
]);
const y = x.map(([a], i) => 1 + 3 * a + Math.sin(i * i) / 2);
const names = ["a", "b", "c"] as const;
const classes = x.map(([a], i) => Number(a + Math.sin(i * i) > 0));
const effects: readonly number[] = y.map((_, i) => (i < 3 ? 9 : 1.4 * Math.sin(i * i)));
const csv = [
  "id,y,class,a,b,c",
  ...x.map((row, i) => [`r${i}`, y[i], classes[i] ? "yes" : "no", ...row]),
].join("\n");
const trial = [
  "days,state,visits,offered,grade,dose,arm,sex,clinic,weight,copies",
  ...x.map(([a, b], i) => [
    Math.round(100 * Math.exp(b - a)),
    i % 4 ? "dead" : "alive",
    Math.round(3 + 2 * a + b),
    8,
    ["low", "mid", "high"][Math.round(1 + (a + b) / 2)],
    a,
    i % 2 ? "active" : "placebo",
    i % 3 ? "f" : "m",
    `c${i % 5}`,
    b / 10,
    1 + (i % 2),
  ]),
].join("\n");
const control: Farrier.Control = {
  signal: new AbortController().signal,
  onProgress: ({ fraction, stage }) => `${stage} ${fraction.toFixed(1)}`,
};
const quick = { chains: 2, targetEss: 50, ...control };

/** Each call's result, by a name under which its shape was recorded. */
export function callsOf(farrier: typeof Farrier): Record<string, () => Promise<unknown>> {
  const data = { x, y, names };
  const read = (source = csv) => farrier.readTable({ source });
  const priors: readonly Farrier.Prior[] = [
    "horseshoe",
    "horseshoe-plus",
    "laplace",
    "strawderman-berger",
    "normal",
    { name: "student-t", df: 5 },
    { name: "tpb", a: 0.5, b: 1 },
    { name: "neg", shape: 2 },
    { name: "normal-gamma", shape: 0.2 },
    { name: "inverse-gaussian", delta: 0.2 },
    { name: "spike-slab-lasso", w: 0.2, ratio: 0.1 },
    { name: "discrete-mixture", w: 0.2 },
  ];
  const each = <Item, Result>(items: readonly Item[], call: (item: Item) => Promise<Result>) =>
    Promise.all(items.map(call)).then((results) => ({ ...results }));

  return {
    constants: async () => {
      farrier.configure({ workers: 2 });
      const { priorNames, tauRules, kernelMethods, covarianceMethods, tableLimits } = farrier;
      const lists = [priorNames, tauRules, kernelMethods, covarianceMethods] satisfies (readonly string[])[];
      const exported = Object.fromEntries(
        Object.keys(farrier)
          .filter((name) => name !== "addSensitivity")
          .map((name) => [name, true]),
      );
      return {
        exported,
        tableLimits,
        lists: { ...lists.map((list) => Object.fromEntries(list.map((name) => [name, true]))) },
      };
    },
    errors: () =>
      each(
        [
          { y: [1], tau: -1 },
          { y: [1], tau: 1, tua: 1 },
          { y: [Number.NaN], tau: 1 },
        ],
        async (options) => {
          const error: unknown = await farrier.shrink(options).catch((error) => error);
          if (!(error instanceof farrier.FarrierError)) throw new Error("It was not refused.");
          const own = new farrier.FarrierError(error.code, "A sentence.", { cause: error });
          return {
            message: error.message,
            exactly: { name: error.name, code: own.code, own: own.message, caused: own.cause === error },
          };
        },
      ),

    shrink: () =>
      each(priors, (prior) =>
        farrier.shrink({ y: effects, tau: 0.1, prior, sigma: 2, level: 0.9, ...control }),
      ),
    priorDensity: () =>
      farrier.priorDensity({ prior: "discrete-mixture", tau: 0.5, theta: [1], kappa: [0.5] }),
    fitMeans: () =>
      each<Partial<Farrier.MeansOptions>, Farrier.MeansFit>(
        [
          {},
          {
            se: 1,
            prior: "discrete-mixture",
            center: 0.1,
            level: 0.9,
            falseSignRate: 0.1,
            draws: 3,
            seed: 2,
          },
          { se: effects.map(() => 1), tau: "truncated", tauScale: 0.5, signalRule: "shrinkage" },
          { se: 1, tau: "threshold", c1: 2.5, c2: 1.5, signalRule: "false-sign-rate" },
          { se: 1, tau: "known", expectedSignals: 3 },
          { se: 1, tau: "known-log", expectedSignals: 3 },
          { se: 1, tau: "mmle" },
          { y: x, se: 1, tau: "cv" },
          { y: x, tau: 0.1, center: "estimate" },
        ],
        (options) => farrier.fitMeans({ y: effects, ...options }),
      ),
    comparePriors: async () => {
      const result = await farrier.comparePriors({
        y: effects,
        se: 1,
        center: 0,
        priors: ["horseshoe", "normal"],
        tauScale: 2,
      });
      const verdict: "sparse" | "dense" | "unclear" | undefined = result.verdict;
      return { ...result, settings: { ...result.settings, verdict } };
    },
    meansLikelihood: () =>
      farrier.meansLikelihood({ y: effects, prior: "laplace", tau: [0.1, 1], sigma: [1] }),
    simulateMeans: async () => {
      const signals = [
        { count: 2, size: 5 },
        { share: { a: 1, b: 4 }, size: 3, df: 2 },
      ] as const;
      const { version: _, ...settings } = (
        await farrier.simulateMeans({ n: 20, signals, sigma: 2, replicates: 3, seed: 2 })
      ).settings;
      return { again: await farrier.simulateMeans(settings), plain: await farrier.simulateMeans() };
    },
    estimationError: () => farrier.estimationError({ estimate: y, truth: Float32Array.from(y) }),
    assessPosterior: async () =>
      farrier.assessPosterior({
        fit: await farrier.fitMeans({ y: effects, se: 1, draws: 5 }),
        truth: effects,
        squaredRadii: [1],
      }),
    theory: async () => ({
      rates: await farrier.sparseRates({ n: 100, signals: 5 }),
      threshold: await farrier.shrinkageThreshold({ prior: "horseshoe", tau: 0.05 }),
      posterior: await farrier.shrinkagePosterior({ prior: "laplace", tau: 1, y: 2, kappa: [0.5] }),
      mode: await farrier.laplaceMode({ y, tau: 1 }),
    }),
    runStudy: async () => {
      const study = await farrier.runStudy({
        designs: [{ size: 2 }] as const,
        trial: async ({ size }, { index, seed, signal }) => ({
          first: size + index,
          second: signal.aborted ? 0 : 1 + (seed % 7),
        }),
        pairs: { both: ["first", "second"] },
        dataSets: 3,
        seed: 2,
        onUpdate: ({ results }) => results[0]?.pairs.both.shareBelow.estimate.toFixed(),
      });
      study.results[0].design.size satisfies 2;
      return study;
    },

    fitRegression: () =>
      each<Partial<Farrier.RegressionOptions>, Farrier.RegressionFit>(
        [
          { chains: undefined, targetEss: undefined, names: undefined },
          { family: "logistic", y: classes, expectedSignals: 1, groupCorrelation: 0.8, keepDraws: true },
          {
            family: "student-t",
            noiseDf: 5,
            tauScale: 0.5,
            slab: 3,
            level: 0.9,
            seed: 2,
            maxIterations: 2000,
          },
          {
            family: "gaussian",
            tau: 0.5,
            unpenalized: ["b", 2],
            unpenalizedScale: 10,
            sigmaPrior: { shape: 2, scale: 1 },
          },
          {
            prior: "discrete-mixture",
            standardize: false,
            groups: [["a", 2]] as const,
            slab: Number.POSITIVE_INFINITY,
          },
        ],
        (options) => farrier.fitRegression({ ...data, ...quick, ...options }),
      ),
    "a refit from settings": async () => {
      const fit = await farrier.fitRegression({ ...data, ...quick, tauScale: 0.5 });
      const { version: _, ...settings } = fit.settings;
      const again = await farrier.fitRegression({ ...data, ...settings });
      return {
        exactly: { same: again.coefficients.mean.every((value, j) => value === fit.coefficients.mean[j]) },
      };
    },
    predict: async () => {
      const { model } = await farrier.fitRegression({ ...data, ...quick });
      const stored = await farrier.readModel(JSON.parse(JSON.stringify(model)));
      return farrier.predict({
        model: stored,
        x: { rows: 1, columns: 3, values: [0, 0.1, 0.2] },
        names: ["c", "b", "a"],
        level: 0.9,
      });
    },
    crossValidate: () =>
      each<Partial<Farrier.CrossValidateOptions>, Farrier.CrossValidation>(
        [
          { missing: "refuse" },
          { family: "logistic", y: classes, folds: 2, missing: "median", x: x.with(0, [Number.NaN, 0, 0]) },
        ],
        (options) => farrier.crossValidate({ ...data, ...quick, ...options }),
      ),
    fitLasso: () =>
      each<Partial<Farrier.LassoOptions>, Farrier.LassoFit>(
        [
          {},
          {
            family: "logistic",
            y: classes,
            rule: "one-standard-error",
            folds: 3,
            seed: 2,
            pathLength: 10,
            pathRatio: 0.1,
          },
          { penalty: 0.1, unpenalized: ["b"], standardize: false, tolerance: 1e-9 },
        ],
        (options) => farrier.fitLasso({ ...data, ...options }),
      ),
    fitModelAverage: () =>
      each<Partial<Farrier.ModelAverageOptions>, Farrier.ModelAverageFit>(
        [
          {},
          {
            method: "mcmc",
            unpenalized: ["b"],
            sizePrior: { a: 1, b: 2 },
            targetMcse: 0.05,
            maxIterations: 500,
            bestModels: 2,
            seed: 2,
          },
        ],
        (options) => farrier.fitModelAverage({ ...data, ...options }),
      ),
    fillMedians: () => farrier.fillMedians({ x: x.with(0, [Number.NaN, 0, 0]), names }),
    simulateRegression: () =>
      each<Farrier.SimulateRegressionOptions | undefined, Farrier.SimulatedRegression>(
        [
          undefined,
          {
            n: 9,
            p: 4,
            coefficients: [1],
            intercept: 2,
            correlation: 0.5,
            blockSize: 2,
            testRows: 2,
            seed: 2,
          },
          { signals: { share: 0.5, size: 2, df: 3 }, family: "student-t", sigma: 2, noiseDf: 5 },
        ],
        farrier.simulateRegression,
      ),

    simulateSinc: () => farrier.simulateSinc({ n: 9, nTest: 3, sigma: 0.1, seed: 2 }),
    fitKernel: () =>
      each<Partial<Farrier.KernelOptions>, Farrier.KernelFit>(
        [
          { ...quick, maxCenters: 6, level: 0.9, seed: 2, names: ["a"] },
          { method: "rvm", bandwidth: "median" },
          { method: "rvm", bandwidth: 1 },
          { method: "rvm", x, bandwidth: [1, 2, 3] },
        ],
        (options) => farrier.fitKernel({ x: x.map(([a]) => a), y, ...options }),
      ),

    simulateReturns: () => farrier.simulateReturns({ n: 9, nTest: 3, p: 4, sectors: 2, seed: 2 }),
    fitCovariance: () =>
      each<Partial<Farrier.CovarianceOptions>, Farrier.CovarianceFit>(
        [
          { level: 0.9, targetEss: 50, seed: 2 },
          { method: "lasso-cholesky", folds: 3 },
          { method: "lasso-and" },
          { method: "lasso-or", ridge: 0.1 },
          { method: "model-average", iterations: 1000 },
          { method: "sample" },
        ],
        (options) => farrier.fitCovariance({ x, names, ...options }),
      ),
    impute: async () => {
      const { model } = await farrier.fitCovariance({ x, names, method: "sample" });
      return {
        filled: await farrier.impute({ model, x: [[1, null, Number.NaN]], names }),
        score: await farrier.scoreImputation({ model, x, names, share: 0.4, repeats: 2, seed: 2 }),
      };
    },

    readTable: () =>
      each<Farrier.ReadTableOptions, Farrier.TableFile>(
        [
          { source: new Blob([csv]) },
          {
            source: new TextEncoder().encode("k;r1;r2\nv;1,5;?\nw;1;2"),
            encoding: "windows-1252",
            separator: ";",
            decimal: ",",
            header: 1,
            missingValues: ["?"],
            types: { w: "text" },
            transpose: true,
            sheet: undefined,
          },
        ],
        farrier.readTable,
      ),
    "joinTables, columnNamed and CSV": async () => {
      const joined = farrier.joinTables({
        table: await read(),
        other: await read("key,z\nr1,5\nr2,6\nq,7"),
        id: "id",
        otherId: "key",
      });
      const columns: readonly Farrier.OutputColumn[] = [farrier.columnNamed(await read("z\n5\n6"), "z")];
      return {
        joined,
        exactly: {
          matched: joined.matched,
          csv: farrier.writeCsv(columns),
          pieces: [...farrier.csvPieces(columns)].join(""),
        },
      };
    },
    analyseMeans: async () =>
      farrier.analyseMeans({
        table: await read(),
        id: "id",
        y: "y",
        se: 1,
        compare: ["horseshoe", "normal"],
        draws: 2,
        ...control,
      }),
    analyseRegression: async () => {
      const table = await read();
      const first = await farrier.analyseRegression({
        table,
        id: "id",
        y: "class",
        event: "no",
        predictors: names,
        exclude: ["c"],
        unpenalized: ["b"],
        missing: "median",
        keepDraws: true,
        ...quick,
      });
      const second = await farrier.analyseRegression({
        table,
        y: "y",
        predictors: names,
        missing: "drop-columns",
        loo: true,
        sensitivity: true,
        ...quick,
      });
      const analysis = await farrier.addShortList({
        analysis: await farrier.addAccuracy({ analysis: second, folds: 2, ...control }),
        folds: 2,
        maxSize: 2,
      });
      analysis.accuracy.methods[0].method satisfies "regression" | "lasso" | "unpenalized";
      const predicted = await farrier.predictTable({
        table,
        id: "id",
        model: JSON.stringify(first.model),
        level: 0.9,
      });
      return { first, analysis, predicted, refit: await farrier.fitRegression(second.request) };
    },
    outcomes: async () => {
      const table = await read(trial);
      const common = { table, predictors: ["dose", "arm"], reference: { arm: "placebo" }, ...quick };
      const each = {
        cox: { y: "days", status: "state", event: "dead", strata: "sex", ties: "breslow", slab: "learn" },
        poisson: { y: "visits", exposure: "days", cluster: "clinic", fold: "clinic" },
        dispersed: { y: "visits", family: "negative-binomial", offset: "weight", weights: "copies" },
        binomial: { y: "visits", trials: "offered", interactions: ["dose:arm"] },
        ordinal: { y: "grade", levels: ["low", "mid", "high"] },
        multinomial: { y: "grade", family: "multinomial" },
      } as const;
      const results = Object.entries(each).map(async ([name, options]) => {
        const { tables, answers, model, roles, coding } = await farrier.analyseRegression({
          ...common,
          ...options,
        });
        const predicted = await farrier.predictTable({
          table,
          model,
          times: name === "cox" ? [50] : undefined,
        });
        return [name, { tables, answers, roles, coding, predicted }];
      });
      return Object.fromEntries(await Promise.all(results));
    },
    published: async () => {
      const table = await read(
        "or,lo,hi,test\n1.1,0.8,1.5,a\n0.9,0.6,1.3,a\n4,3,5.3,a\n1,0.7,1.4,a\n9,8,10,b",
      );
      const kept = farrier.filterRows({ table, where: { test: "a" } });
      const limits = { lower: "lo", upper: "hi", limitsLevel: 0.9 };
      return {
        analysis: await farrier.analyseMeans({ table: kept, y: "or", scale: "ratio", ...limits }),
        prepared: await farrier.prepareEstimates({ y: [1, 2], p: [0.5, 0.01] }),
        screened: await farrier.screenColumns({ x }),
        exactly: farrier.familyFacts.poisson.ratio,
      };
    },
    summaryStatistics: async () => {
      const correlations = [
        [1, 0.3],
        [0.3, 1],
      ];
      return farrier.fitSummary({ z: [7, 2], n: 1000, correlations, ...control });
    },
    analyseCurve: async () =>
      farrier.analyseCurve({ table: await read(), id: "id", x: "a", y: "y", maxCenters: 6, ...quick }),
    analyseCovariance: async () =>
      farrier.analyseCovariance({
        table: await read(`${csv}\nr30,1,no,,0,0`),
        id: "id",
        columns: [...names, "y"],
        exclude: ["y"],
        targetEss: 50,
      }),
  };
}
