import {
  estimationError,
  fitKernel,
  predict,
  runStudy,
  type SimulatedSinc,
  type Study,
  simulateSinc,
  type Trial,
} from "farrier";
import { formatPercent } from "../../charts/format.js";
import { plot } from "../../charts/plot.js";
import { countOf, withError } from "../../charts/study.js";
import { choiceSetting, numberSetting, seedSetting, type ValuesOf } from "../base/settings.js";
import { dataSetsSetting } from "../recipes/recipe.js";
import { besidePrinted, convergenceWarnings, type Experiment, papersHorseshoe } from "./experiment.js";

const kernels = {
  median: { bandwidth: "median", formula: "exp(−d²/median d²)" },
  narrow: { bandwidth: Math.sqrt(5), formula: "exp(−0.1 d²)" },
} as const;

const settings = {
  kernel: choiceSetting({
    label: "Kernel",
    choices: { median: `Wide: ${kernels.median.formula}`, narrow: `Narrow: ${kernels.narrow.formula}` },
    default: "median",
  }),
  noise: numberSetting({ label: "Noise, σ", default: 0.15, min: 0.01, max: 1 }),
  dataSets: dataSetsSetting(10),
  seed: seedSetting(),
};

type Values = ValuesOf<typeof settings>;
type Method = "horseshoe" | "rvm";
/** What the predictions are scored against: the noiseless curve, or new noisy observations. */
type Target = "truth" | "y";

interface Example {
  data: SimulatedSinc;
  /** At the test points. */
  curves: Record<Method, Float64Array>;
  converged: boolean;
}

interface Result {
  example: Example;
  study: Study<Values, `${Method} ${Target}` | "unconverged", Target>;
}

async function fitOne({ kernel, noise }: Values, { seed, signal }: Omit<Trial, "index">): Promise<Example> {
  const data = await simulateSinc({ n: 100, nTest: 100, sigma: noise, seed, signal });
  const common = { x: data.train.x, y: data.train.y, bandwidth: kernels[kernel].bandwidth, signal };
  const { chains, targetEss, tauScale } = papersHorseshoe;
  const fits = [
    await fitKernel({ ...common, chains, targetEss, tauScale }),
    await fitKernel({ ...common, method: "rvm" }),
  ];
  const x = { rows: data.test.x.length, columns: 1, values: data.test.x };
  const [horseshoe, rvm] = await Promise.all(
    fits.map(async ({ model }) => (await predict({ model, x, signal })).mean),
  );
  return { data, curves: { horseshoe, rvm }, converged: fits.every(({ converged }) => converged) };
}

export const figure6: Experiment<typeof settings, Result> = {
  heading: "Experiment 4 and Figure 6: the curve sin(t)/t, from a hundred kernels",
  settings,
  fullSize: { dataSets: "100" },

  assumptions: ({ kernel }) => [
    `The kernel at distance d is ${kernels[kernel].formula}. The paper leaves its width to the default of an R package, and gives no value.`,
    "The 100 new points are uniform, like the first. The paper says that it scores against the curve; we also score against new noisy values.",
    "Both methods fit an intercept and estimate σ. The horseshoe has the paper’s half-Cauchy(0, 1) prior on τ, with each kernel standardised.",
  ],

  async run(values, work) {
    const example = await fitOne(values, { seed: values.seed, signal: work.signal });
    const study = await runStudy({
      ...work,
      designs: [values],
      dataSets: values.dataSets,
      seed: values.seed,
      pairs: { truth: ["horseshoe truth", "rvm truth"], y: ["horseshoe y", "rvm y"] },
      async trial(design, trial) {
        const { data, curves, converged } = await fitOne(design, trial);
        const error = async (method: Method, target: Target) =>
          (
            await estimationError({
              estimate: curves[method],
              truth: data.test[target],
              signal: trial.signal,
            })
          ).squared;
        return {
          "horseshoe truth": await error("horseshoe", "truth"),
          "rvm truth": await error("rvm", "truth"),
          "horseshoe y": await error("horseshoe", "y"),
          "rvm y": await error("rvm", "y"),
          unconverged: Number(!converged),
        };
      },
      onUpdate: (study) => work.onUpdate({ example, study }),
    });
    return { example, study };
  },

  tables(result) {
    const { scores, pairs } = result?.study.results[0] ?? {};
    const targets = ["truth", "y"] as const;
    const errors = (method: Method) => targets.map((target) => scores?.[`${method} ${target}`].mean);
    const rows = [
      { name: "Horseshoe", printed: "7.55", ours: errors("horseshoe") },
      { name: "Relevance vector machine", printed: "8.19", ours: errors("rvm") },
      {
        name: "Horseshoe ÷ that",
        printed: "0.92",
        ours: targets.map((target) => pairs?.[target].ratioOfMeans),
      },
      {
        name: "Share that the horseshoe wins",
        printed: "0.91",
        ours: targets.map((target) => pairs?.[target].shareBelow),
      },
    ];
    return [
      besidePrinted("Squared error, summed over 100 new points", rows, [
        "Ours, against the curve",
        "Ours, against noisy values",
      ]),
    ];
  },

  view({ example: { data, curves }, study: { results } }) {
    const [{ dataSets, scores, pairs }] = results;
    const { x, truth } = data.test;
    return {
      summary: `Over ${countOf(dataSets, "data set")}, the error against the curve is ${withError(scores["horseshoe truth"].mean)} for the horseshoe and ${withError(scores["rvm truth"].mean)} for the relevance vector machine, and the horseshoe wins ${formatPercent(pairs.truth.shareBelow.estimate)}. The paper has 7.55, 8.19 and 91%.`,
      plots: [
        plot({
          title: "One data set",
          x: { label: "t", min: -20, max: 20 },
          y: { label: "y" },
          series: [
            { kind: "line", ink: "horseshoe", x, y: curves.horseshoe },
            { kind: "line", ink: "rvm", x, y: curves.rvm },
            { kind: "line", ink: "truth", faint: true, x, y: truth },
            { kind: "points", ink: "observed", radius: 2, x: data.train.x, y: data.train.y },
          ],
        }),
      ],
      warnings: convergenceWarnings(results),
    };
  },
};
