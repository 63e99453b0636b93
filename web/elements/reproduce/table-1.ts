import { estimationError, fitMeans, runStudy, type Study, simulateMeans, type Trial } from "farrier";
import { inks } from "../../charts/inks.js";
import { countOf, withError } from "../../charts/study.js";
import { choiceSetting, numberSetting, seedSetting, type ValuesOf } from "../base/settings.js";
import { dataSetsSetting } from "../recipes/recipe.js";
import { boxPlot } from "./box-plot.js";
import { besidePrinted, type Experiment } from "./experiment.js";

const settings = {
  means: numberSetting({ label: "Means, p", default: 250, min: 20, max: 10_000, integer: true }),
  sigma: choiceSetting({
    label: "The fits take σ as",
    choices: { estimated: "Estimated", known: "Known" },
    default: "estimated",
  }),
  dataSets: dataSetsSetting(30),
  seed: seedSetting(),
};

type Values = ValuesOf<typeof settings>;

const priors = ["laplace", "horseshoe", "discrete-mixture"] as const;
const contests = [
  [0, 1],
  [0, 2],
  [1, 2],
].map((pair) => pair.map((k) => priors[k]));
const losses = ["squared", "absolute"] as const;

/** The paper's four blocks. Medians are in the order of `priors`, and ratios in that of `contests`. */
const printed = [
  { variance: 1, loss: "squared", medians: ["209", "77", "93"], ratios: ["1.62", "1.62", "0.95"] },
  { variance: 1, loss: "absolute", medians: ["178", "80", "83"], ratios: ["1.50", "1.60", "1.02"] },
  { variance: 9, loss: "squared", medians: ["850", "416", "440"], ratios: ["1.47", "1.51", "0.99"] },
  { variance: 9, loss: "absolute", medians: ["341", "142", "123"], ratios: ["1.56", "1.75", "1.10"] },
];

/** A score is named as "squared laplace" or "root squared laplace", and a pair as "squared laplace/horseshoe". */
const pairs = Object.fromEntries(
  losses
    .flatMap((loss) => [loss, `root ${loss}`])
    .flatMap((loss) =>
      contests.map(([a, b]) => [`${loss} ${a}/${b}`, [`${loss} ${a}`, `${loss} ${b}`] as const]),
    ),
);

async function scoreOne(
  variance: number,
  values: Values,
  { seed, signal }: Trial,
): Promise<Record<string, number>> {
  const sigma = Math.sqrt(variance);
  const signals = [{ share: { a: 1, b: 4 }, size: 3, df: 3 }];
  const { y, theta } = await simulateMeans({ n: values.means, signals, sigma, replicates: 1, seed, signal });
  const scores: Record<string, number> = {};
  for (const prior of priors) {
    const { mean } = await fitMeans({
      y,
      prior,
      se: values.sigma === "known" ? sigma : undefined,
      signal,
    });
    const error = await estimationError({ estimate: mean, truth: theta, signal });
    for (const loss of losses) {
      scores[`${loss} ${prior}`] = error[loss];
      scores[`root ${loss} ${prior}`] = Math.sqrt(error[loss]);
    }
  }
  return scores;
}

/** Each design is a variance of the noise. */
export const table1: Experiment<typeof settings, Study<number, string, string>> = {
  heading: "Experiment 1 and Table 1: means of random sparsity",
  settings,
  fullSize: { dataSets: "1000" },

  assumptions: ({ means, sigma }) => [
    `There are ${means} means. The paper does not say how many.`,
    "Each data set draws its share of signals from Beta(1, 4), which averages the paper’s 20%.",
    sigma === "known"
      ? "The fits know σ. The paper’s fits estimate it."
      : "The fits estimate σ, as the paper’s do, and scale their priors by it. Unscaled, as printed, the model has no proper posterior.",
    "The mixture has a uniform prior on its share of signals, and a Strawderman–Berger slab. Every τ is half-Cauchy.",
  ],

  run: (values, work) =>
    runStudy({
      ...work,
      designs: [1, 9],
      dataSets: values.dataSets,
      seed: values.seed,
      pairs,
      trial: (variance, trial) => scoreOne(variance, values, trial),
    }),

  tables(study) {
    const blocks = printed.map((block) => ({
      ...block,
      title: `σ² = ${block.variance}, ${block.loss}`,
      ours: study?.results.find(({ design }) => design === block.variance),
    }));
    const medians = blocks.flatMap(({ title, loss, medians, ours }) =>
      priors.map((prior, k) => ({
        name: `${title}: ${inks[prior].label}`,
        printed: medians[k],
        ours: [ours?.scores[`${loss} ${prior}`].median],
      })),
    );
    const ratios = blocks.flatMap(({ title, loss, ratios, ours }) =>
      contests.map(([a, b], k) => ({
        name: `${title}: ${inks[a].label} ÷ ${inks[b].label}`,
        printed: ratios[k],
        ours: [loss, `root ${loss}`].map((score) => ours?.pairs[`${score} ${a}/${b}`].meanRatio),
      })),
    );
    return [
      besidePrinted("Median summed error", medians),
      besidePrinted("Average ratio of errors", ratios, ["Ours", "Ours, of square roots"]),
    ];
  },

  view({ results }) {
    const [{ design, dataSets, scores }] = results;
    const medians = priors.map(
      (prior) => `${withError(scores[`squared ${prior}`].median)} (${inks[prior].label})`,
    );
    const theirs = printed.find(({ variance }) => variance === design)?.medians;
    return {
      summary: `At σ² = ${design}, the median squared error over ${countOf(dataSets, "data set")} is ${medians.join(", ")}. The paper has ${theirs?.join(", ")}.`,
      plots: results.map(({ design, scores }) =>
        boxPlot(
          `Squared error at σ² = ${design}`,
          priors.map((ink) => ({ ink, score: scores[`squared ${ink}`] })),
        ),
      ),
    };
  },
};
