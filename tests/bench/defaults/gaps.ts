// A treatment with no effect, whose confounder is missing at random in about 30% of rows.
import { type AnalyseRegressionOptions, analyseRegression, type Table } from "farrier";
import { random } from "../workloads.js";
import { averaged, tableFrom, times } from "./trials.js";

export const gapDesigns = ["measurement", "event", "time", "category"] as const;
type GapDesign = (typeof gapDesigns)[number];

/** Gaps are likelier among the treated, and where the outcome is high. */
export function withGappyConfounder(design: GapDesign, seed: number, n = 400): Promise<Table> {
  const { normal, uniform } = random(seed);
  const severity = times(n, () => (design === "category" ? Math.floor(3 * uniform()) - 1 : normal()));
  const treat = severity.map((one) => Number(1.2 * one + normal() > 0));
  const ends = severity.map((one) => -Math.log(uniform()) / Math.exp(0.7 * one));
  const outcome: Record<string, number[]> =
    design === "time"
      ? { y: ends.map((end) => Math.min(end, 2)), status: ends.map((end) => Number(end < 2)) }
      : {
          y: severity.map((one) =>
            design === "event" ? Number(uniform() < 1 / (1 + Math.exp(-one))) : one + normal(),
          ),
        };
  const isSeen = (i: number) => uniform() > 0.15 + 0.15 * treat[i] + 0.15 * Number(outcome.y[i] > 0.5);
  const shown = severity.map((one, i) =>
    !isSeen(i) ? "" : design === "category" ? ["mild", "moderate", "bad"][one + 1] : one,
  );
  return tableFrom({ ...outcome, treat, severity: shown, age: times(n, normal) });
}

export function gapScores(design: GapDesign, sets: number, options: Partial<AnalyseRegressionOptions> = {}) {
  return averaged(sets, async (seed) => {
    const table = await withGappyConfounder(design, seed);
    const status = design === "time" ? "status" : undefined;
    const { fit } = await analyseRegression({ table, y: "y", status, unpenalized: ["treat"], ...options });
    const { lower, upper, mean } = fit.coefficients;
    return { covered: Number(lower[0] < 0 && upper[0] > 0), bias: mean[0], converged: Number(fit.converged) };
  });
}

/** The time of a fit with a tenth of ten columns missing, over that with none. */
export async function costOfGaps(n: number, p: number, isEvent: boolean): Promise<number> {
  const { normal, uniform } = random(1);
  const x = times(p, () => times(n, normal));
  const y = times(n, (i) => x[0][i] + x[1][i] / 2 + x[p - 1][i] + normal()).map((one) =>
    isEvent ? Number(one > 0) : one,
  );
  const seconds = async (share: number): Promise<number> => {
    const columns = x.map((column, j) => [
      `x${j}`,
      column.map((one) => (j < 10 && uniform() < share ? "" : one)),
    ]);
    const table = await tableFrom({ y, ...Object.fromEntries(columns) });
    const before = process.cpuUsage();
    await analyseRegression({ table, y: "y", settleBorderline: false });
    return process.cpuUsage(before).user;
  };
  await seconds(0.1);
  return (await seconds(0.1)) / (await seconds(0));
}
