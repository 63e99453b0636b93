// Lists of signals among estimates of which most are exactly 0.
import { fitMeans } from "farrier";
import { random } from "../workloads.js";
import { averaged, times } from "./trials.js";

/** Two-sided, from Abramowitz and Stegun's 26.2.17. */
function pValue(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce(
    (sum, c) => (sum + c) * t,
    0,
  );
  return (2 * series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

function benjaminiHochberg(p: number[]): number[] {
  const order = [...p.keys()].sort((a, b) => p[a] - p[b]);
  return order.slice(0, order.findLastIndex((row, k) => p[row] <= (0.05 * (k + 1)) / p.length) + 1);
}

/** The share of the list that is 0 or of the wrong sign, and its true finds over those of the plain rule. */
export async function signalScores(share: number, errors: "equal" | "unequal" | "unknown", sets: number) {
  const { isFalse, found, rival } = await averaged(sets, async (seed) => {
    const { normal, uniform } = random(seed);
    const se = times(3000, () => (errors === "unequal" ? Math.exp(0.6 * normal()) : 1));
    const truth = se.map(() => (uniform() < share ? 3 * normal() : 0));
    const y = truth.map((one, i) => one + se[i] * normal());
    const { signals } = await fitMeans({ y, se: { equal: 1, unequal: se, unknown: undefined }[errors] });
    const right = (rows: number[]) => rows.filter((i) => truth[i] * y[i] > 0).length;
    return {
      isFalse: signals.length > 0 ? 1 - right(signals) / signals.length : 0,
      found: right(signals),
      rival: right(benjaminiHochberg(y.map((one, i) => pValue(one / se[i])))),
    };
  });
  return { isFalse, findsOverRival: found / rival };
}
