// Random slopes beside a crossed grouping, delayed entry, a sparse design, and the scales of a curve's basis.
import { fitRegression, type RegressionDraws, type RegressionOptions } from "farrier";
import type { Generator } from "../workloads.js";
import { laws } from "./families.js";
import {
  centredRows,
  chiSquare,
  dot,
  halfCauchy,
  rankAmong,
  type Scenario,
  several,
  sum,
} from "./scenario.js";

const bins = 20;
const [tauScale, slab] = [0.2, 2];

/** The data, and the true value of each parameter by the name of its draws. */
type Simulate = (
  seed: number,
  source: Generator,
  effects: (scales: number[], areShared?: boolean) => number[],
) => { options: RegressionOptions; beta: number[]; others?: Record<string, number> };

const ones = (length: number): number[] => several(length, () => 1);

const withSlopes: Simulate = (seed, source, effects) => {
  const { normal, uniform } = source;
  const [x, beta, intercept] = [centredRows(48, 4, seed), effects(ones(4)), normal()];
  const [sd, slopeSd, raterSd] = several(
    3,
    () => (2.5 * Math.abs(normal())) / Math.sqrt(chiSquare(source, 3) / 3),
  );
  const correlation = 2 * uniform() - 1;
  const scores = several(6, normal);
  const slopes = scores.map((z) => slopeSd * (correlation * z + Math.sqrt(1 - correlation ** 2) * normal()));
  const raters = several(4, () => raterSd * normal());
  const y = x.map((row, i) => {
    const ofClusters = sd * scores[i % 6] + slopes[i % 6] * row[0] + raters[Math.floor(i / 12)];
    return laws.logistic.draw([intercept + dot(row, beta) + ofClusters], [], source);
  });
  const groupings = [
    { name: "site", labels: y.map((_, i) => i % 6), slopes: [0] },
    { name: "rater", labels: y.map((_, i) => Math.floor(i / 12)) },
  ];
  return {
    options: { x, y, family: "logistic", groupings, unpenalizedScale: 1 },
    beta,
    others: {
      "site sd": sd,
      "x1:site sd": slopeSd,
      "site correlation[0]": correlation,
      "x1:site[0]": slopes[0],
      "rater sd": raterSd,
    },
  };
};

/** At each of the times 1 to 16, one of those at risk has the event, so the partial likelihood is exact. */
const withDelayedEntry: Simulate = (seed, source, effects) => {
  const [x, beta] = [centredRows(24, 8, seed), effects(ones(8))];
  const start = x.map((_, i) => Math.max(0, Math.floor((i - 6) / 1.5)));
  const y = x.map(() => 17);
  for (let time = 1; time <= 16; time++) {
    const waits = x.map((row, i) =>
      start[i] < time && y[i] === 17 ? laws.cox.draw([dot(row, beta)], [], source) : Number.POSITIVE_INFINITY,
    );
    y[waits.indexOf(Math.min(...waits))] = time;
  }
  return { options: { x, y, start, status: y.map((time) => Number(time < 17)), family: "cox" }, beta };
};

/** Large and empty enough to be fitted in compressed columns. */
const onSparseDesign: Simulate = (_, source, effects) => {
  const x = several(300, () => several(200, () => (source.uniform() < 0.05 ? 1 + source.uniform() : 0)));
  const [beta, intercept] = [effects(ones(200)), source.normal()];
  // The prior is on the intercept of centred columns.
  const etas = x.map((row) => dot(row, beta));
  const y = etas.map((eta) => laws.logistic.draw([intercept + eta - sum(etas) / 300], [], source));
  return { options: { x, y, family: "logistic", unpenalizedScale: 1 }, beta };
};

const withPriorScales: Simulate = (seed, source, effects) => {
  const priorScales = several(8, (j) => 1 / (1 + j));
  const [x, beta, intercept] = [centredRows(40, 8, seed), effects(priorScales), source.normal()];
  const y = x.map((row) => laws.logistic.draw([intercept + dot(row, beta)], [], source));
  return { options: { x, y, family: "logistic", priorScales, unpenalizedScale: 1 }, beta };
};

const withSharedScales =
  (family: "logistic" | "poisson", rows: number): Simulate =>
  (seed, source, effects) => {
    const curve = [1, 0.4, 0.2];
    const beta = [...effects(curve, true), ...effects(ones(2)), ...effects(curve, true)];
    const [x, intercept] = [centredRows(rows, 8, seed), source.normal()];
    const y = x.map((row) => laws[family].draw([intercept + dot(row, beta)], [], source));
    const sharedScales = [
      [0, 1, 2],
      [5, 6, 7],
    ];
    return {
      options: { x, y, family, priorScales: [...curve, 1, 1, ...curve], sharedScales, unpenalizedScale: 1 },
      beta,
    };
  };

async function rankTruth(
  simulate: Simulate,
  seed: number,
  source: Generator,
): ReturnType<Scenario["rankTruth"]> {
  const tau = tauScale * halfCauchy(source);
  const {
    options,
    beta,
    others = {},
  } = simulate(seed, source, (scales, areShared) => {
    const shared = areShared ? halfCauchy(source) : undefined;
    return scales.map(
      (scale) => (scale * source.normal()) / Math.hypot(1 / (tau * (shared ?? halfCauchy(source))), 1 / slab),
    );
  });
  const outcomes = new Set(Array.from(options.y));
  if (outcomes.size < 2 || outcomes.has(Number.NaN)) return rankTruth(simulate, seed, source);
  const fit = await fitRegression({
    ...{ ...options, slab, tauScale, standardize: false },
    ...{ chains: 2, targetEss: 100, settleBorderline: false, keepDraws: true, groups: [], seed },
  });
  const draws = fit.draws as RegressionDraws;
  const last = beta.length - 1;
  const sizes = draws.tau.map((_, s) => sum(draws.coefficients.map((own) => Math.abs(own[s]))));
  const quantities: [string, number, ArrayLike<number>][] = [
    ["tau", tau, draws.tau],
    ["first", beta[0], draws.coefficients[0]],
    ["last", beta[last], draws.coefficients[last]],
    ["total size", sum(beta.map(Math.abs)), sizes],
  ];
  for (const [name, value] of Object.entries(others))
    quantities.push([name, value, draws.others[draws.otherNames.indexOf(name)]]);
  const ranks = quantities.map(([name, value, own]) => {
    const drawn = several(bins - 1, (k) => own[Math.floor((k * own.length) / (bins - 1))]);
    return [name, rankAmong(drawn, value, source)];
  });
  return { ranks: Object.fromEntries(ranks), converged: fit.converged };
}

export const richerScenarios: Scenario[] = Object.entries({
  "richer: logistic with slopes and a crossed grouping": withSlopes,
  "richer: cox with delayed entry": withDelayedEntry,
  "richer: logistic with prior scales": withPriorScales,
  "richer: logistic with shared scales": withSharedScales("logistic", 16),
  "richer: poisson with shared scales": withSharedScales("poisson", 40),
  "richer: logistic on a sparse design": onSparseDesign,
}).map(([name, simulate]) => ({
  name,
  shares: several(bins, () => 1 / bins),
  rankTruth: (seed, source) => rankTruth(simulate, seed, source),
}));
