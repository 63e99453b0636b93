// How much of a true curve lies in the band of a smooth term, beside two predictors that are only noise.
import { analyseRegression, type Family } from "farrier";
import { laws } from "../ranks/families.js";
import { random } from "../workloads.js";
import { averaged, mean, tableFrom, times } from "./trials.js";

export const bandShapes: Record<string, (v: number) => number> = {
  line: (v) => 1.5 * v,
  hump: (v) => 2 * Math.sin(Math.PI * v),
  saturation: (v) => 2 * (1 - Math.exp(-15 * v)),
  threshold: (v) => 4 * Math.max(0, v - 0.6),
  "two waves": (v) => Math.cos(4 * Math.PI * v),
  "four waves": (v) => Math.cos(8 * Math.PI * v),
  "narrow peak": (v) => 2 * Math.exp(-(((v - 0.4) / 0.07) ** 2)),
  step: (v) => (v > 0.45 ? 1.5 : 0),
  "faint waves": (v) => 0.3 * Math.cos(4 * Math.PI * v),
};

export interface BandDesign {
  shape: string;
  rows: number;
  family?: Family;
  /** The table then has e^(5v) for the uniform v. */
  isSkewed?: boolean;
}

/** A measured outcome has noise of sd 1. Any other has the curve as its linear predictor. */
export function bandScores({ shape, rows, family = "gaussian", isSkewed = false }: BandDesign, sets: number) {
  return averaged(sets, async (seed) => {
    const source = random(seed);
    const [v, a, b] = times(3, () => times(rows, source.uniform));
    const level = mean(v.map(bandShapes[shape]));
    const truth = (at: number) => bandShapes[shape](at) - level;
    const y = v.map((at) => laws[family].draw([truth(at)], [1], source));
    const x = isSkewed ? v.map((at) => Math.exp(5 * at)) : v;
    const isTime = family === "cox";
    const { tables, fit } = await analyseRegression({
      table: await tableFrom({ y, x, a, b, ...(isTime && { died: y.map(() => 1) }) }),
      ...{ y: "y", family, smooth: "all", ...(isTime && { status: "died" }) },
    });
    const column = (table: typeof tables.smooths, wanted: string) =>
      Array.from<string | number>(table?.find(({ name }) => name === wanted)?.values ?? []);
    const count = column(tables.smooths, "predictor").lastIndexOf("x") + 1;
    const [values, means, lower, upper] = ["value", "mean", "lower", "upper"].map((name) =>
      column(tables.smooths, name).slice(0, count).map(Number),
    );
    const truths = values.map((value) => truth(isSkewed ? Math.log(value) / 5 : value));
    return {
      held: mean(truths.map((one, i) => Number(lower[i] < one && one < upper[i]))),
      error: Math.sqrt(mean(truths.map((one, i) => (means[i] - one) ** 2))),
      falseFinds: mean(
        column(tables.curves, "matters")
          .slice(1)
          .map((said) => Number(said === "yes")),
      ),
      converged: Number(fit.converged),
    };
  });
}
