import { fitMeans, type MeansFit, meansLikelihood } from "farrier";
import type { Contender } from "../../charts/contender.js";
import { formatInterval, formatNumber } from "../../charts/format.js";
import { tauPlot } from "../../charts/means.js";
import { plot } from "../../charts/plot.js";
import type { CellSeries, Series } from "../../charts/spec.js";
import { evenGrid, logGrid } from "../../charts/study.js";
import { seedSetting } from "../base/settings.js";
import type { Recipe } from "../recipes/recipe.js";
import { signalCountSetting, signalSizeSetting, simulate } from "./shared.js";
import { ruleStyles } from "./tau-rules.js";

const n = 200;
const settings = {
  signals: signalCountSetting(10, 1, 50),
  signalSize: signalSizeSetting(5),
  seed: seedSetting(),
};

interface Result {
  joint: MeansFit;
  /** With σ held at the value that goes with the most likely τ. */
  conditional: MeansFit;
  /** The first is marginal maximum likelihood. */
  plugIns: Contender<MeansFit>[];
  surface: CellSeries;
}

/** The posterior density of log τ and log σ, on a grid that holds most of it and every estimate. */
async function surfaceOf(y: Float64Array, fits: MeansFit[], signal: AbortSignal): Promise<CellSeries> {
  const [joint] = fits;
  const span = (key: "tau" | "sigma", margin: number): [number, number] => {
    const values = [joint[key].lower, joint[key].upper, ...fits.map((fit) => fit[key].median)];
    return [Math.min(...values) / margin, Math.max(...values) * margin];
  };
  const [tau, sigma] = [logGrid(...span("tau", 1.6), 48), evenGrid(...span("sigma", 1.12), 36)];
  const { logJoint } = await meansLikelihood({ y, tau, sigma, signal });
  const values = logJoint.values.map((value) => Math.exp(value - joint.logEvidence));
  return { kind: "cells", ink: "horseshoe", label: "Posterior density", x: tau, y: sigma, values };
}

/** Section 2.4 of Carvalho, Polson and Scott (2009). */
export const jointPosterior: Recipe<typeof settings, Result> = {
  heading: `The joint posterior of τ and σ, from ${n} means`,
  settings,

  async run({ signals, signalSize: size, seed }, { signal }) {
    const { observed: y } = await simulate({ n, signals, size }, { seed, signal });
    const [joint, mmle, threshold, known] = await Promise.all([
      fitMeans({ y, signal }),
      fitMeans({ y, tau: "mmle", signal }),
      fitMeans({ y, se: 1, tau: "threshold", signal }),
      fitMeans({ y, se: 1, tau: "known", expectedSignals: signals, signal }),
    ]);
    const [conditional, surface] = await Promise.all([
      fitMeans({ y, se: mmle.sigma.median, signal }),
      surfaceOf(y, [joint, mmle, threshold, known], signal),
    ]);
    const plugIns = [
      { ...ruleStyles.mmle, fit: mmle },
      { ...ruleStyles.threshold, fit: threshold },
      { ...ruleStyles.known, fit: known },
    ];
    return { joint, conditional, plugIns, surface };
  },

  view({ joint, conditional, plugIns, surface }) {
    const marks = plugIns.map(
      ({ label, ink, fit }, k): Series => ({
        kind: "points",
        label,
        ink,
        // The last two often coincide, and then one shows behind the other.
        radius: k === 2 ? 9 : 4.5,
        faint: k === 2,
        x: [fit.tau.median],
        y: [fit.sigma.median],
      }),
    );
    const [tau, sigma] = [joint.tau, joint.sigma].map((one) => formatInterval(one.median, one));
    return {
      summary: `With their 95% intervals, τ is ${tau} and σ is ${sigma}. The most likely τ is ${formatNumber(plugIns[0].fit.tau.median)}.`,
      plots: [
        plot({
          title: "τ and σ together, with plug-in estimates",
          x: { label: "τ", log: true },
          y: { label: "σ" },
          series: [...marks, surface],
          rules: [{ y: 1, label: "True σ" }],
        }),
        tauPlot([
          { label: "σ integrated out", ink: "horseshoe", fit: joint },
          { label: "σ plugged in", ink: ruleStyles.mmle.ink, fit: conditional },
        ]),
      ],
    };
  },
};
