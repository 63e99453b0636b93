import { type PriorName, priorDensity } from "farrier";
import { densityAxis } from "../../charts/densities.js";
import { formatNumber, formatPercent } from "../../charts/format.js";
import { inks } from "../../charts/inks.js";
import { plot } from "../../charts/plot.js";
import { evenGrid, logGrid } from "../../charts/study.js";
import { priorChoices } from "../base/prior-setting.js";
import { choicesSetting } from "../base/settings.js";
import type { Recipe } from "../recipes/recipe.js";
import { tauSetting } from "./shared.js";

const settings = {
  priors: choicesSetting({
    label: "Priors",
    choices: priorChoices,
    default: ["horseshoe", "laplace", "student-t"],
  }),
  tau: tauSetting(1),
};

/** In units of τ. Cubing crowds the points near 0. */
const centre = evenGrid(-1, 1, 121).map((t) => 3 * t ** 3);
/** How near a pole the chart follows a curve, in the same units. */
const nearest = 0.02;
const quoted = 10;

const gridsFor = (tau: number) => ({
  centre: centre.map((theta) => tau * theta),
  tail: logGrid(tau, 20 * Math.max(tau, 1), 120),
});

interface Curves {
  name: PriorName;
  centre: Float64Array;
  tail: Float64Array;
  atQuoted: number;
  /** The probability that θ is exactly 0. */
  atZero: number;
}

const hasPole = (curve: Curves): boolean => curve.centre.includes(Infinity);

/** No density is zero, but a light tail can be too small for a double. */
const densityText = (density: number): string => (density > 0 ? formatNumber(density, 2) : "under 1e−300");

/** Figure 1 of Carvalho, Polson and Scott (2009). */
export const densities: Recipe<typeof settings, Curves[]> = {
  heading: "Prior densities, near zero and far from it",
  settings,

  run: ({ priors, tau }, { signal }) =>
    Promise.all(
      priors.map(async (name) => {
        const grids = gridsFor(tau);
        const at = [quoted, ...grids.centre, ...grids.tail];
        const { theta, atom } = await priorDensity({ prior: name, tau, theta: at, signal });
        const atZero = name === "discrete-mixture" && atom ? atom.mass : 0;
        const split = 1 + centre.length;
        return { name, atQuoted: theta[0], centre: theta.slice(1, split), tail: theta.slice(split), atZero };
      }),
    ),

  view(curves, { tau }) {
    const far = curves.map(({ name, atQuoted }) => `${densityText(atQuoted)} (${inks[name].label})`);
    const atoms = curves
      .filter(({ atZero }) => atZero > 0)
      .map(
        ({ name, atZero }) =>
          ` ${inks[name].label} also puts ${formatPercent(atZero)} of its mass at exactly 0.`,
      );
    const grids = gridsFor(tau);
    const bodies = curves.map((one) =>
      one.centre.filter((_, i) => !hasPole(one) || Math.abs(centre[i]) > nearest),
    );
    return {
      summary: `The density at θ = ${quoted} is ${far.join(", ")}.${atoms.join("")}`,
      plots: [
        plot({
          title: "Near zero",
          note: curves.some(hasPole) ? "A curve that leaves the top is infinite at zero." : undefined,
          x: { label: "θ" },
          y: densityAxis("Density", bodies),
          series: curves.map(({ name, centre: y }) => ({ kind: "line", ink: name, x: grids.centre, y })),
        }),
        plot({
          title: "The tail, on logarithmic scales",
          x: { label: "θ", log: true },
          y: { label: "Density", log: true, min: 1e-12, max: 1 / tau },
          series: curves.map(({ name, tail: y }) => ({ kind: "line", ink: name, x: grids.tail, y })),
        }),
      ],
    };
  },
};
