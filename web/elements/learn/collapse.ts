import { fitMeans, meansLikelihood, runStudy, type Study } from "farrier";
import { formatPercent } from "../../charts/format.js";
import { plot } from "../../charts/plot.js";
import type { LineSeries } from "../../charts/spec.js";
import { countOf, logGrid } from "../../charts/study.js";
import { indices } from "../../charts/thin.js";
import { seedSetting } from "../base/settings.js";
import { dataSetsSetting, type Recipe } from "../recipes/recipe.js";
import { type Problem, signalCountSetting, signalSizeSetting, simulate } from "./shared.js";
import { ruleStyles } from "./tau-rules.js";

const n = 200;
const mostCurves = 30;
const taus = logGrid(1e-4, 1, 57);

const settings = {
  signals: signalCountSetting(0, 0, 20),
  signalSize: signalSizeSetting(3),
  dataSets: dataSetsSetting(mostCurves),
  seed: seedSetting(),
};

type Score = "collapsed" | "mmle" | "median" | "lower" | "upper";

interface Result {
  study: Study<Problem, Score>;
  curves: LineSeries[];
}

async function likelihoodCurve(
  y: Float64Array,
  collapsed: boolean,
  signal: AbortSignal,
): Promise<LineSeries> {
  const { logLikelihood } = await meansLikelihood({ y, tau: taus, sigma: [1], signal });
  const highest = Math.max(...logLikelihood.values);
  const style = collapsed
    ? ({ ink: ruleStyles.mmle.ink, label: "Collapsed" } as const)
    : ({ ink: "second", label: "Has a peak" } as const);
  return {
    kind: "line",
    dash: "solid",
    faint: true,
    ...style,
    x: taus,
    y: logLikelihood.values.map((value) => value - highest),
  };
}

export const collapse: Recipe<typeof settings, Result> = {
  heading: "Marginal maximum likelihood, with few signals or none",
  settings,

  async run({ signals, signalSize: size, dataSets, seed }, work) {
    const curves: LineSeries[] = [];
    const study = await runStudy({
      ...work,
      designs: [{ n, signals, size }],
      dataSets,
      seed,
      async trial(problem, trial) {
        const { signal, index } = trial;
        const { observed: y } = await simulate(problem, trial);
        const plugged = await fitMeans({ y, se: 1, tau: "mmle", signal });
        const { median, lower, upper } = (await fitMeans({ y, se: 1, signal })).tau;
        const collapsed = plugged.tauBounds?.reached ?? false;
        if (index < mostCurves) curves[index] = await likelihoodCurve(y, collapsed, signal);
        return { collapsed: Number(collapsed), mmle: plugged.tau.median, median, lower, upper };
      },
      onUpdate: (study) => work.onUpdate({ study, curves: curves.filter(Boolean) }),
    });
    return { study, curves };
  },

  view({ study, curves }, values) {
    const [{ dataSets, scores }] = study.results;
    const x = indices(dataSets).map((i) => i + 1);
    const [lower, upper] = [scores.lower.values, scores.upper.values];
    return {
      summary: `In ${formatPercent(scores.collapsed.mean.estimate)} of ${countOf(dataSets, "data set")} of ${n} means, the likelihood is highest at the smallest τ allowed, 1/n.`,
      plots: [
        plot({
          title: "The likelihood of τ in each data set",
          x: { label: "τ", log: true },
          y: { label: "Log likelihood, less its highest", min: -5, max: 0.5 },
          series: curves,
          rules: [{ x: 1 / n, label: "1/n" }],
        }),
        plot({
          title: "Estimates of τ",
          x: { label: "Data set", min: 0, max: values.dataSets + 1 },
          y: { label: "τ", log: true, min: 1e-4, max: 1 },
          series: [
            { kind: "points", ...ruleStyles.mmle, x, y: scores.mmle.values },
            {
              kind: "intervals",
              ink: "horseshoe",
              label: "Full Bayes, with 95% interval",
              x,
              y: scores.median.values,
              lower,
              upper,
            },
          ],
        }),
      ],
    };
  },
};
