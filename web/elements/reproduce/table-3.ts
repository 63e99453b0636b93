import {
  fitCovariance,
  type Progress,
  runStudy,
  type Study,
  scoreImputation,
  simulateReturns,
  type Trial,
} from "farrier";
import { inks } from "../../charts/inks.js";
import { countOf, withError } from "../../charts/study.js";
import { numberSetting, seedSetting, type ValuesOf } from "../base/settings.js";
import { dataSetsSetting } from "../recipes/recipe.js";
import { boxPlot } from "./box-plot.js";
import { besidePrinted, convergenceWarnings, type Experiment, papersHorseshoe } from "./experiment.js";

const whole = (label: string, value: number, min: number, max: number) =>
  numberSetting({ label, default: value, min, max, integer: true });

const settings = {
  assets: whole("Assets", 59, 6, 100),
  months: whole("Months to fit", 60, 20, 500),
  sectors: whole("Sectors", 6, 1, 20),
  dataSets: dataSetsSetting(2),
  seed: seedSetting(),
};

type Values = ValuesOf<typeof settings>;

const printed = {
  "lasso-or": 791,
  "lasso-and": 729,
  "lasso-cholesky": 520,
  horseshoe: 372,
  "model-average": 347,
};
type Method = keyof typeof printed;
const methods = Object.keys(printed) as Method[];
const rivals = methods.filter((method) => method !== "horseshoe");

async function scoreOne(
  { assets: p, months: n, sectors }: Values,
  { seed, signal }: Trial,
  report: (fraction: number, method: Method) => void,
): Promise<Record<string, number>> {
  const { train, test } = await simulateReturns({ n, nTest: 26, p, sectors, seed, signal });
  const scores: Record<string, number> = {};
  for (const [k, method] of methods.entries()) {
    const targetEss = method === "horseshoe" ? papersHorseshoe.targetEss : undefined;
    const onProgress = ({ fraction }: Progress) => report((k + fraction) / methods.length, method);
    const { model, warnings } = await fitCovariance({ x: train, method, targetEss, signal, onProgress });
    scores[method] = (await scoreImputation({ model, x: test, signal })).squaredError;
    scores[`unconverged ${method}`] = Number(warnings.some(({ code }) => code === "not-converged"));
  }
  return scores;
}

export const table3: Experiment<typeof settings, Study<Values, string, string>> = {
  heading: "Table 3: filling in missing returns, on simulated data in place of the paper’s funds",
  settings,
  fullSize: { dataSets: "20" },

  assumptions: ({ sectors }) => [
    `We do not have the paper’s mutual funds. These returns are simulated from a market factor and ${countOf(sectors, "sector")}, so only the order of the methods can be compared, and not their errors.`,
    "A random half of each of 26 further months is hidden, and filled with its mean given the other half.",
    "In the horseshoe’s regressions, the prior on τ is this library’s default, which expects few signals.",
    "The lassos use 10-fold cross-validation: the Cholesky one takes the penalty of least error, and the other two follow the one-standard-error rule. Model averaging is our own search over graphs, and not the paper’s FINCS.",
  ],

  /** A data set takes long, so progress is counted within each. */
  run(values, { onProgress, ...work }) {
    const done = new Array<number>(values.dataSets).fill(0);
    return runStudy({
      ...work,
      designs: [values],
      dataSets: values.dataSets,
      seed: values.seed,
      pairs: Object.fromEntries(rivals.map((method) => [method, [method, "horseshoe"]])),
      trial: (design, trial) =>
        scoreOne(design, trial, (fraction, method) => {
          done[trial.index] = fraction;
          onProgress({
            fraction: done.reduce((sum, share) => sum + share) / done.length,
            stage: `Data set ${trial.index + 1} of ${done.length}: ${inks[method].label}`,
          });
        }),
    });
  },

  tables(study) {
    const { scores, pairs } = study?.results[0] ?? {};
    const errors = methods.map((method) => ({
      name: inks[method].label,
      printed: String(printed[method]),
      ours: [scores?.[method].mean],
    }));
    const ratios = rivals.map((method) => ({
      name: `${inks[method].label} ÷ horseshoe`,
      printed: (printed[method] / printed.horseshoe).toFixed(2),
      ours: [pairs?.[method].ratioOfMeans],
    }));
    return [
      besidePrinted(
        "Summed squared error of the filled values",
        [...errors, ...ratios],
        ["Ours, on simulated returns"],
      ),
    ];
  },

  view({ results }) {
    const [{ dataSets, scores }] = results;
    const order = methods
      .toSorted((a, b) => scores[a].mean.estimate - scores[b].mean.estimate)
      .map((method) => `${inks[method].label} ${withError(scores[method].mean)}`);
    return {
      summary: `Over ${countOf(dataSets, "simulated data set")}, from the least error to the most: ${order.join(", ")}.`,
      plots: [
        boxPlot(
          "Squared error on simulated returns",
          methods.map((ink) => ({ ink, score: scores[ink] })),
        ),
      ],
      warnings: convergenceWarnings(
        methods.map((method) => ({ scores: { unconverged: scores[`unconverged ${method}`] } })),
        (k) => `the data sets (${inks[methods[k]].label})`,
      ),
    };
  },
};
