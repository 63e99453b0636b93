// Curves on inputs as people space them, judged between the inputs as well as at them.
import { fitKernel, predict } from "farrier";
import { random } from "../workloads.js";
import { averaged, mean, times } from "./trials.js";

interface Design {
  inputs(normal: () => number, uniform: () => number): number[];
  truth(x: number): number;
  noise: number;
}

const thrice = (values: number[]): number[] => values.flatMap((value) => [value, value, value]);

export const curveDesigns: Record<string, Design> = {
  "time course": {
    inputs: () => thrice([0, 0.25, 0.5, 1, 2, 4, 8, 12, 24, 48]),
    truth: (t) => 100 * (Math.exp(-0.08 * t) - Math.exp(-2 * t)),
    noise: 2,
  },
  dilutions: {
    inputs: () => thrice(times(9, (k) => 3 ** k / 30)),
    truth: (dose) => (100 * dose) / (dose + 3),
    noise: 2,
  },
  skewed: {
    inputs: (normal) => times(150, () => Math.exp(8 + 1.4 * normal())),
    truth: (x) => 30 + 4.7 * Math.log(x),
    noise: 2,
  },
  even: {
    inputs: (_, uniform) => times(100, () => 40 * uniform() - 20),
    truth: (x) => Math.sin(x) / x,
    noise: 0.15,
  },
  "with a hole": {
    inputs: (_, uniform) => times(80, (k) => 3.5 * uniform() + (k % 2) * 6.5),
    truth: (x) => Math.sin(1.3 * x),
    noise: 0.15,
  },
};

/** At five points from each input to the next. The error is in units of the noise. */
export function curveScores({ inputs, truth, noise }: Design, sets: number) {
  return averaged(sets, async (seed) => {
    const { normal, uniform } = random(seed);
    const x = inputs(normal, uniform);
    const fit = await fitKernel({ x, y: x.map((one) => truth(one) + noise * normal()) });
    const knots = [...new Set(x)].sort((a, b) => a - b);
    const grid = knots
      .slice(1)
      .flatMap((next, k) => times(5, (step) => knots[k] + ((next - knots[k]) * step) / 5));
    const {
      mean: fitted,
      lower = [],
      upper = [],
    } = await predict({ model: fit.model, x: grid.map((one) => [one]) });
    return {
      covered: mean(grid.map((one, i) => Number(lower[i] < truth(one) && truth(one) < upper[i]))),
      error: Math.sqrt(mean(grid.map((one, i) => (fitted[i] - truth(one)) ** 2))) / noise,
      warned: Number(fit.warnings.length > 0),
    };
  });
}
