import { type ShrinkResult, shrink } from "farrier";
import type { Contender } from "../../charts/contender.js";
import { formatNumber } from "../../charts/format.js";
import { plot } from "../../charts/plot.js";
import type { Series } from "../../charts/spec.js";
import { evenGrid } from "../../charts/study.js";
import { fitBoth, priorPair } from "../comparisons/contest.js";
import type { Recipe } from "../recipes/recipe.js";
import { tauSetting } from "./shared.js";

const settings = {
  prior: priorPair.prior,
  tau: tauSetting(0.1, "The prior’s τ"),
  rival: priorPair.rival,
  rivalTau: tauSetting(0.25, "The rival’s τ"),
};

const reach = 15;
const y = evenGrid(-reach, reach, 151);

/** Figure 4 of Carvalho, Polson and Scott (2009), beside the score that explains it. */
export const bias: Recipe<typeof settings, Contender<ShrinkResult>[]> = {
  heading: "A bias that fades, and one that does not",
  settings,

  run: (values, work) =>
    fitBoth(values, work, ({ prior, signal }) =>
      shrink({ y, prior, tau: prior === values.prior ? values.tau : values.rivalTau, signal }),
    ),

  view(fits) {
    const curves = (key: "mean" | "score"): Series[] =>
      fits.map(({ label, ink, fit }) => ({ kind: "line", label, ink, x: y, y: fit[key] }));
    const pulls = fits.map(({ label, fit }) => `${formatNumber(-fit.score[y.length - 1], 2)} under ${label}`);
    const x = { label: "Observation, y" };
    return {
      summary: `An observation of ${reach} is pulled toward zero by ${pulls.join(", and by ")}.`,
      plots: [
        plot({
          title: "Posterior mean",
          x,
          y: { label: "E[θ | y]", min: -reach, max: reach },
          series: curves("mean"),
          rules: [{ diagonal: true }],
        }),
        plot({
          title: "Score: the estimate less the observation",
          x,
          y: { label: "d log m(y) / dy" },
          series: curves("score"),
          rules: [{ y: 0 }],
        }),
      ],
    };
  },
};
