import { assessPosterior, fitMeans, runStudy, type Study } from "farrier";
import { formatNumber } from "../../charts/format.js";
import { plot } from "../../charts/plot.js";
import { bandNote, logGrid, trend } from "../../charts/study.js";
import { seedSetting } from "../base/settings.js";
import { dataSetsSetting, type Recipe } from "../recipes/recipe.js";
import { signalCountSetting, signalSizeSetting, simulate } from "./shared.js";
import { ruleStyles } from "./tau-rules.js";

const n = 1000;

/** Down to a τ whose threshold is above the signals, or to the least that the library takes. */
const tausFor = (size: number): number[] =>
  logGrid(10 ** -Math.min(Math.max(Math.round(size ** 2 / 3), 8), 30), 1, 9);

const settings = {
  signalSize: signalSizeSetting(3.5),
  signals: signalCountSetting(20, 2, 200),
  dataSets: dataSetsSetting(8),
  seed: seedSetting(),
};

/** The rule of the theorem is tried beside the fixed values. */
type Tau = number | "known-log";

export const spread: Recipe<typeof settings, Study<Tau, "tau" | "error" | "variance", "excess">> = {
  heading: "The error that the posterior expects, and the error that it makes",
  settings,

  run: ({ signals, signalSize: size, dataSets, seed }, work) =>
    runStudy({
      ...work,
      designs: ["known-log", ...tausFor(size)] as Tau[],
      dataSets,
      seed,
      pairs: { excess: ["error", "variance"] },
      async trial(tau, trial) {
        const { signal } = trial;
        const { observed: y, theta: truth } = await simulate({ n, signals, size }, trial);
        const fit = await fitMeans({
          y,
          se: 1,
          tau,
          expectedSignals: tau === "known-log" ? signals : undefined,
          signal,
        });
        const { squaredError, totalVariance } = await assessPosterior({ fit, truth, signal });
        return { tau: fit.tau.median, error: squaredError, variance: totalVariance };
      },
    }),

  view({ results }, { signalSize }) {
    const tauOf = ({ scores }: (typeof results)[number]) => scores.tau.values[0];
    const sorted = results.toSorted((a, b) => tauOf(a) - tauOf(b));
    const tau = sorted.map(tauOf);
    const excess = ({ pairs }: (typeof results)[number]) =>
      formatNumber(pairs.excess.ratioOfMeans?.estimate ?? Number.NaN, 2);
    const advised = results.filter(({ design }) => design === "known-log");
    const atAdvised = advised.map(
      (one) =>
        ` At ${ruleStyles["known-log"].label} = ${formatNumber(tauOf(one), 2)}, the multiple is ${excess(one)}.`,
    );
    return {
      summary: `At τ = ${formatNumber(tau[0])}, the actual error is ${excess(sorted[0])} times the total posterior variance.${atAdvised.join("")}`,
      plots: [
        plot({
          title: `Summed over ${formatNumber(n)} means`,
          note: bandNote,
          x: { label: "τ", log: true, min: tausFor(signalSize)[0] / 2, max: 2 },
          y: { label: "Squared units", log: true },
          series: [
            trend(
              { ink: "first", label: "Actual squared error" },
              tau,
              sorted.map(({ scores }) => scores.error.mean),
            ),
            trend(
              { ink: "horseshoe", label: "Total posterior variance" },
              tau,
              sorted.map(({ scores }) => scores.variance.mean),
            ),
          ],
          rules: advised.map((one) => ({ x: tauOf(one), label: "(p/n)√log(n/p)" })),
        }),
      ],
    };
  },
};
