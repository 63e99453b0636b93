import { estimationError, type SimulatedMeans, shrink } from "farrier";
import type { Contender } from "../../charts/contender.js";
import { formatNumber } from "../../charts/format.js";
import { type Plot, plot } from "../../charts/plot.js";
import { indices } from "../../charts/thin.js";
import { priorSetting } from "../base/prior-setting.js";
import { seedSetting } from "../base/settings.js";
import { fitBoth } from "../comparisons/contest.js";
import type { Recipe } from "../recipes/recipe.js";
import { simulate, tauSetting } from "./shared.js";

const problem = { n: 80, signals: 6, size: 8 };

const settings = {
  tau: tauSetting(0.3),
  prior: priorSetting({ label: "Prior", default: "normal" }),
  rival: priorSetting({ label: "Compared with", default: "horseshoe" }),
  seed: seedSetting(),
};

type Entrant = Contender<{ mean: Float64Array; onSignals: number; onZeros: number }>;

function estimatesPlot({ observed, theta }: SimulatedMeans, { label, ink, fit }: Entrant): Plot {
  const x = indices(problem.n).map((i) => i + 1);
  return plot({
    title: `${label} prior`,
    x: { label: "Mean", min: 0, max: problem.n + 1 },
    y: { label: "Value", min: -4, max: 12 },
    series: [
      { kind: "points", ink, label: "Estimate", x, y: fit.mean },
      { kind: "points", ink: "observed", marker: "crossRot", radius: 2.2, x, y: observed },
      { kind: "line", ink: "truth", faint: true, x, y: theta },
    ],
  });
}

export const dilemma: Recipe<typeof settings, { data: SimulatedMeans; fits: Entrant[] }> = {
  heading: "Six signals among eighty means",
  settings,

  async run(values, work) {
    const { signal } = work;
    const data = await simulate(problem, { seed: values.seed, signal });
    const fits = await fitBoth(values, work, async ({ prior }) => {
      const { mean } = await shrink({ y: data.observed, tau: values.tau, prior, signal });
      const errorOn = async (from: number, to?: number) =>
        (await estimationError({ estimate: mean.slice(from, to), truth: data.theta.slice(from, to), signal }))
          .squared;
      return { mean, onSignals: await errorOn(0, problem.signals), onZeros: await errorOn(problem.signals) };
    });
    return { data, fits };
  },

  view: ({ data, fits }) => ({
    summary: fits
      .map(
        ({ label, fit }) =>
          `${label}: squared error ${formatNumber(fit.onSignals, 2)} on the signals and ${formatNumber(fit.onZeros, 2)} on the zeros.`,
      )
      .join(" "),
    plots: fits.map((entrant) => estimatesPlot(data, entrant)),
  }),
};
