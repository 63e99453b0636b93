import {
  type Control,
  fitRegression,
  type RegressionFit,
  runStudy,
  type Study,
  simulateRegression,
} from "farrier";
import { formatFixed } from "../../charts/format.js";
import { type Plot, plot } from "../../charts/plot.js";
import { countOf } from "../../charts/study.js";
import { indices } from "../../charts/thin.js";
import { seedSetting, sliderSetting, type ValuesOf } from "../base/settings.js";
import { dataSetsSetting, type Recipe } from "../recipes/recipe.js";

const rows = 120;
const covariates = 40;
/** The first covariates act on both the treatment and the outcome. */
const confounders = 8;
/** Too small to stand out from noise of sd 1 in so few rows. */
const onOutcome = 0.2;

const settings = {
  confounding: sliderSetting({ label: "Confounding", default: 0.6, min: 0, max: 1, step: 0.1 }),
  effect: sliderSetting({ label: "True effect", default: 0, min: -0.5, max: 0.5, step: 0.05 }),
  dataSets: dataSetsSetting(8),
  seed: seedSetting(),
};

type Values = ValuesOf<typeof settings>;

const methods = [
  { key: "plain", ink: "laplace", label: "Unprotected", protectUnpenalized: false },
  { key: "protected", ink: "horseshoe", label: "Protected", protectUnpenalized: true },
] as const;

type Score = `${(typeof methods)[number]["key"]}-${"mean" | "lower" | "upper"}`;

interface Result {
  study: Study<Values, Score>;
  /** The first data set's fit by each method, once it is there. */
  example?: RegressionFit[];
}

/** The treatment is the last column. The simulator's own last column serves as its chance part. */
async function fitEachWay(
  { confounding, effect }: Values,
  run: Control & { seed: number },
): Promise<RegressionFit[]> {
  const coefficients = indices(confounders).map(() => onOutcome);
  const { x, y, mean } = await simulateRegression({ n: rows, p: covariates + 1, coefficients, ...run });
  const treatment = x.values.subarray(covariates * rows);
  for (const row of indices(rows)) {
    const confoundersSum = mean[row] / onOutcome;
    treatment[row] += confounding * confoundersSum;
    y[row] += effect * treatment[row];
  }
  return Promise.all(
    methods.map(({ protectUnpenalized }) =>
      fitRegression({ x, y, unpenalized: [covariates], protectUnpenalized, groups: [], ...run }),
    ),
  );
}

function covariatePlot(fits: RegressionFit[]): Plot {
  const x = indices(covariates).map((j) => j + 1);
  return plot({
    title: "The covariates, in the first data set",
    note: "What is shrunk away from the confounders goes to the treatment.",
    x: { label: "Covariate", min: 0, max: covariates + 1 },
    y: { label: "Effect on the outcome" },
    series: [
      ...methods.map(({ ink, label }, k) => {
        return {
          kind: "points",
          ink,
          label,
          x,
          y: fits[k].coefficients.mean.subarray(0, covariates),
        } as const;
      }),
      { kind: "points", ink: "truth", x, y: x.map((place) => (place <= confounders ? onOutcome : 0)) },
    ],
  });
}

export const confounding: Recipe<typeof settings, Result> = {
  heading: "A treatment among shrunk confounders",
  settings,

  async run(values, work) {
    let example: RegressionFit[] | undefined;
    const study = await runStudy<Values, Score>({
      ...work,
      designs: [values],
      dataSets: values.dataSets,
      seed: values.seed,
      async trial(design, { index, ...run }) {
        const fits = await fitEachWay(design, run);
        if (index === 0) example = fits;
        const scores = methods.flatMap(({ key }, k) =>
          (["mean", "lower", "upper"] as const).map((part) => [
            `${key}-${part}`,
            fits[k].coefficients[part][covariates],
          ]),
        );
        return Object.fromEntries(scores);
      },
      onUpdate: (study) => work.onUpdate({ study, example }),
    });
    return { study, example };
  },

  view({ study, example }, values) {
    const [{ dataSets, scores }] = study.results;
    const { effect } = values;
    const series = methods.map(({ key, ink, label }, k) => ({
      kind: "intervals" as const,
      ink,
      label,
      dodge: 0.25 * (k - 0.5),
      x: indices(dataSets).map((i) => i + 1),
      y: scores[`${key}-mean`].values,
      lower: scores[`${key}-lower`].values,
      upper: scores[`${key}-upper`].values,
    }));
    const averages = methods.map(({ key }) => formatFixed(scores[`${key}-mean`].mean.estimate, 2));
    const held = series.map(
      ({ lower, upper }) => lower.filter((end, i) => end <= effect && effect <= upper[i]).length,
    );
    return {
      summary: `The true effect is ${formatFixed(effect, 2)}. Unprotected, the estimates average ${averages[0]}, and the interval holds the truth in ${held[0]} of ${countOf(dataSets, "data set")}. Protected, they average ${averages[1]}, and it does so in ${held[1]}.`,
      plots: [
        plot({
          title: "The treatment’s effect in each data set",
          note: "Posterior means, with 95% intervals.",
          x: { label: "Data set", min: 0.5, max: values.dataSets + 0.5 },
          y: { label: "Effect of the treatment" },
          series: [
            ...series,
            { kind: "line", ink: "truth", dash: "dashed", x: [0, values.dataSets + 1], y: [effect, effect] },
          ],
        }),
        ...(example ? [covariatePlot(example)] : []),
      ],
    };
  },
};
