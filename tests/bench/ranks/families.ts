// Each family's outcome and likelihood, written apart from the core's.
import type { Family } from "farrier";
import type { Generator } from "../workloads.js";
import { chiSquare, several, sum } from "./scenario.js";

export const classes = 3;
const noiseDf = 4;
/** Counts are drawn one event at a time, so data sets with a larger one are left out. */
const largestCount = 2000;

/** `eta` has one entry, or one for each class. `own` is σ, the dispersion or the cutpoints. */
interface Law {
  draw(eta: number[], own: number[], source: Generator): number;
  /** Less what depends on y alone. Cox has its own. */
  logDensity(y: number, eta: number[], own: number[]): number;
}

const softplus = (x: number): number => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
const logistic = (x: number): number => 1 / (1 + Math.exp(-x));
const exponential = ({ uniform }: Generator): number => -Math.log(uniform());

/** The first count at which the running total of the probabilities passes a uniform draw. */
function drawCount(logFirst: number, logStep: (y: number) => number, { uniform }: Generator): number {
  let [left, logProbability] = [uniform(), logFirst];
  for (let y = 0; y <= largestCount; logProbability += logStep(y++)) {
    left -= Math.exp(logProbability);
    if (left < 0) return y;
  }
  return Number.NaN;
}

function ofClasses(chances: (eta: number[], own: number[]) => number[]): Law {
  return {
    draw(eta, own, source) {
      const waits = chances(eta, own).map((chance) => exponential(source) / chance);
      return waits.indexOf(Math.min(...waits));
    },
    logDensity: (y, eta, own) => Math.log(chances(eta, own)[y]),
  };
}

export const laws: Record<Family, Law> = {
  gaussian: {
    draw: ([eta], [sigma], { normal }) => eta + sigma * normal(),
    logDensity: (y, [eta], [sigma]) => -Math.log(sigma) - ((y - eta) / sigma) ** 2 / 2,
  },
  "student-t": {
    draw: ([eta], [sigma], source) =>
      eta + (sigma * source.normal()) / Math.sqrt(chiSquare(source, noiseDf) / noiseDf),
    logDensity: (y, [eta], [sigma]) =>
      -Math.log(sigma) - ((noiseDf + 1) / 2) * Math.log1p(((y - eta) / sigma) ** 2 / noiseDf),
  },
  logistic: {
    draw: ([eta], _, { uniform }) => Number(uniform() < logistic(eta)),
    logDensity: (y, [eta]) => -softplus((1 - 2 * y) * eta),
  },
  poisson: {
    draw: ([eta], _, source) => drawCount(-Math.exp(eta), (y) => eta - Math.log(y + 1), source),
    logDensity: (y, [eta]) => y * eta - Math.exp(eta),
  },
  "negative-binomial": {
    draw: ([eta], [theta], source) =>
      drawCount(
        -theta * softplus(eta - Math.log(theta)),
        (y) => Math.log((y + theta) / (y + 1)) - softplus(Math.log(theta) - eta),
        source,
      ),
    logDensity: (y, [eta], [theta]) =>
      sum(several(y, (k) => Math.log1p(k / theta))) + y * eta - (y + theta) * softplus(eta - Math.log(theta)),
  },
  cox: {
    draw: ([eta], _, source) => exponential(source) / Math.exp(eta),
    logDensity: (_, [eta]) => eta,
  },
  ordinal: ofClasses(([eta], cutpoints) => {
    const atMost = [0, ...cutpoints.map((cutpoint) => logistic(cutpoint - eta)), 1];
    return several(classes, (k) => atMost[k + 1] - atMost[k]);
  }),
  multinomial: ofClasses((eta) => eta.map((own) => 1 / sum(eta.map((other) => Math.exp(other - own))))),
};

export function logLikelihood(family: Family, y: number[], etas: number[][], own: number[]): number {
  const logAtRisk = (time: number): number =>
    Math.log(sum(etas.map(([eta], i) => (y[i] >= time ? Math.exp(eta) : 0))));
  return sum(
    y.map(
      (value, i) => laws[family].logDensity(value, etas[i], own) - (family === "cox" ? logAtRisk(value) : 0),
    ),
  );
}
