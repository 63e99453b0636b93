import {
  type PriorDensity,
  type PriorName,
  priorDensity,
  type ShrinkagePosterior,
  shrinkagePosterior,
} from "farrier";
import { densityAxis } from "../../charts/densities.js";
import { formatNumber, formatPercent } from "../../charts/format.js";
import { inks } from "../../charts/inks.js";
import { type Plot, plot } from "../../charts/plot.js";
import { priorChoices } from "../base/prior-setting.js";
import { choicesSetting, sliderSetting } from "../base/settings.js";
import type { Recipe } from "../recipes/recipe.js";
import { type Ruler, rulerFor } from "./kappa-rulers.js";
import { tauSetting } from "./shared.js";

const settings = {
  priors: choicesSetting({
    label: "Priors",
    choices: priorChoices,
    default: ["horseshoe", "laplace", "student-t"],
  }),
  observation: sliderSetting({ label: "Observation, y", default: 0.5, min: 0, max: 8, step: 0.1 }),
  tau: tauSetting(1),
};

interface Curves {
  name: PriorName;
  before: PriorDensity;
  after: ShrinkagePosterior;
}

function kappaPlot(
  title: string,
  curves: Curves[],
  ruler: Ruler,
  densityOf: (one: Curves) => Float64Array,
): Plot {
  const x = ruler.kappa.map(ruler.place);
  const drawn = curves.map((one) => ({ ink: one.name, ...ruler.curve(densityOf(one)) }));
  return plot({
    title,
    note: ruler.note,
    x: ruler.axis,
    y: densityAxis(
      ruler.label,
      drawn.map(({ body }) => body),
    ),
    series: drawn.map(({ ink, y }) => ({ kind: "line", ink, x, y })),
    rules: curves.flatMap(({ name, before: { atom } }) =>
      atom ? [{ x: ruler.place(atom.kappa), ink: name, label: "Point mass" }] : [],
    ),
  });
}

/** Figure 2 of Carvalho, Polson and Scott (2009), beside what one observation makes of it. */
export const shrinkageWeight: Recipe<typeof settings, Curves[]> = {
  heading: "The shrinkage weight κ, before and after an observation",
  settings,

  run: ({ priors, observation, tau }, { signal }) => {
    const { kappa } = rulerFor(tau);
    return Promise.all(
      priors.map(async (prior) => ({
        name: prior,
        before: await priorDensity({ prior, tau, kappa, signal }),
        after: await shrinkagePosterior({ prior, tau, kappa, y: observation, signal }),
      })),
    );
  },

  view(curves, { observation, tau }) {
    const y = `y = ${formatNumber(observation)}`;
    const amounts = curves.map(({ name, after }) => `${formatPercent(after.mean)} (${inks[name].label})`);
    return {
      summary: `An observation of ${y} is shrunk by ${amounts.join(", ")}.`,
      plots: [
        kappaPlot("Prior", curves, rulerFor(tau), ({ before }) => before.kappa),
        kappaPlot(`Posterior, given ${y}`, curves, rulerFor(tau), ({ after }) => after.density),
      ],
    };
  },
};
