// The smaller defaults, each against a known truth.
import {
  analyseMeans,
  analyseRegression,
  FarrierError,
  fitCovariance,
  scoreImputation,
  type Table,
} from "farrier";
import { random } from "../workloads.js";
import { averaged, type Cells, mean, poisson, tableFrom, times } from "./trials.js";

/** Twelve sites, of which the one at `odd` is 1.5 above the rest. */
export function oddLabelScores(odd: number, sets: number) {
  return averaged(sets, async (seed) => {
    const { normal } = random(seed);
    const site = times(240, (i) => `s${String(i % 12).padStart(2, "0")}`);
    const y = times(240, (i) => 1.5 * Number(i % 12 === odd) + normal());
    const { fit, fitted } = await analyseRegression({ table: await tableFrom({ y, site }), y: "y" });
    const named = fit.levels.filter(({ standsOut }) => standsOut).map(({ level }) => level);
    return {
      found: Number(named.includes(odd)),
      others: named.filter((level) => level !== odd).length,
      error: Math.abs(fitted[odd] - 1.5),
    };
  });
}

/** The share of ten columns of noise that are clear, under survey weights in the thousands. */
export function sampledNoise(sets: number) {
  return averaged(sets, async (seed) => {
    const { normal } = random(seed);
    const noise = Object.fromEntries(times(10, (j) => [`x${j}`, times(500, normal)]));
    const wt = times(500, () => 3000 * Math.exp(0.6 * normal()));
    const table = await tableFrom({ y: times(500, normal), wt, ...noise });
    const { fit } = await analyseRegression({
      table,
      y: "y",
      weights: "wt",
      unpenalized: Object.keys(noise),
      settleBorderline: false,
    });
    return { clear: mean(fit.coefficients.clarity.map((one) => Number(one === "clear"))) };
  });
}

/** Genes with no effect, from three samples against three. */
export function nullGenes(seed: number, genes: number): Cells {
  const { normal } = random(seed);
  const se = times(genes, () => Math.sqrt(mean(times(4, () => normal() ** 2))));
  const effect = times(genes, normal);
  const t = effect.map((one, i) => one / se[i]);
  // The closed form for four degrees of freedom.
  const p = t.map((one) => Math.abs(one) / Math.sqrt(4 + one * one)).map((s) => 1 - (s * (3 - s * s)) / 2);
  return { effect, se, t, p };
}

export function nullGeneScores(sets: number) {
  return averaged(sets, async (seed) => {
    const table = await tableFrom(nullGenes(seed, 5000));
    const { fit } = await analyseMeans({ table, y: "effect", statistic: "t", compare: [] });
    return { anySignal: Number(fit.signals.length > 0) };
  });
}

/** How often a value that `impute` fills is within 1.96 of its standard errors, with and without their allowance. */
export function filledCoverage(rows: number, columns: number, sets: number) {
  return averaged(sets, async (seed) => {
    const { normal } = random(seed);
    const draw = (count: number) =>
      times(count, () => [normal(), normal()]).map(([a, b]) =>
        times(columns, (j) => a + (j % 2) * b + 0.6 * normal()),
      );
    const { model } = await fitCovariance({ x: draw(rows) });
    const plain = { ...model, normal: model.normal && { ...model.normal, inflation: undefined } };
    const x = draw(200);
    const [allowed, known] = await Promise.all(
      [model, plain].map((one) => scoreImputation({ model: one, x, share: 0.2, repeats: 3 })),
    );
    return { covered: allowed.coverage, asIfKnown: known.coverage };
  });
}

/** A clean table of skewed, whole-number and zero-heavy columns. */
export function cleanTable(seed: number): Promise<Table> {
  const { normal, uniform } = random(seed);
  const rows = 30 + Math.floor(500 * uniform() ** 2);
  const kinds: ((size: number) => number)[] = [
    (size) => Math.round(10 ** (2 * size) * Math.exp(normal())),
    (size) => Number((10 ** size * Math.exp(1.5 * normal())).toFixed(1)),
    (size) => Math.round(5 + 60 * size + (2 + 10 * size) * normal()),
    (size) => poisson(0.2 + 6 * size, uniform),
    (size) => poisson(-(0.3 + 10 * size) * Math.log(uniform()), uniform),
    (size) => (uniform() < 0.1 + 0.8 * size ? 0 : Math.round(50 * Math.exp(normal()))),
    (size) => (uniform() < 0.1 + 0.8 * size ? 0 : Math.round(70 + 8 * normal())),
    (size) => (uniform() < 0.6 ? 0 : poisson(1 + 8 * size, uniform)),
    (size) => 1 + Math.floor((3 + 7 * size) * uniform()),
    (size) => Math.min(100, Math.round(50 + 40 * size + 15 * normal())),
  ];
  const columns = kinds
    .map((kind, j) => [kind, uniform(), j] as const)
    .map(([kind, size, j]) => [`c${j}`, times(rows, () => kind(size))]);
  return tableFrom({ y: times(rows, normal), ...Object.fromEntries(columns) });
}

/** The questions that clean tables draw. */
export async function needlessQuestions(tables: number): Promise<string[]> {
  const asked: string[] = [];
  for (let seed = 1; seed <= tables; seed++) {
    const table = await cleanTable(seed);
    await analyseRegression({ table, y: "y", chains: 1, maxIterations: 20 }).catch((error) => {
      if (!(error instanceof FarrierError && error.choices)) throw error;
      asked.push(error.message);
    });
  }
  return asked;
}
