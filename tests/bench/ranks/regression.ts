import { type Family, families, fitRegression, type RegressionDraws } from "farrier";
import type { Generator } from "../workloads.js";
import { classes, laws, logLikelihood } from "./families.js";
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
const tauScale = 0.2;
const sigmaPrior = { shape: 3, scale: 2 };
const interceptSd = 1;
const clusterCount = 6;

interface Model {
  family: Family;
  slab: number | "learn";
  n: number;
  p: number;
  clustered?: boolean;
}

interface Parameters {
  tau: number;
  slab: number;
  /** σ, the dispersion or the cutpoints. */
  own: number[];
  /** These two have an entry for each linear predictor. */
  intercepts: number[];
  beta: number[][];
  clusterSd: number;
  clusters: number[];
}

const hasSigma = (family: Family): boolean => family === "gaussian" || family === "student-t";
const hasIntercept = (family: Family): boolean => family !== "cox" && family !== "ordinal";
const predictorsOf = (family: Family): number => (family === "multinomial" ? classes : 1);

function drawOwn(family: Family, source: Generator): number[] {
  if (hasSigma(family)) return [Math.sqrt((2 * sigmaPrior.scale) / chiSquare(source, 2 * sigmaPrior.shape))];
  if (family === "negative-binomial") return [Math.log(source.uniform()) ** -2];
  if (family !== "ordinal") return [];
  return several(classes - 1, () => interceptSd * source.normal()).sort((a, b) => a - b);
}

function drawParameters({ family, p, clustered, ...model }: Model, source: Generator): Parameters {
  const tau = tauScale * halfCauchy(source);
  const slabScale = hasSigma(family) ? 2.5 : 0.5;
  const slab = model.slab === "learn" ? slabScale / Math.sqrt(chiSquare(source, 4) / 4) : model.slab;
  const own = drawOwn(family, source);
  const sigma = hasSigma(family) ? own[0] : 1;
  const effect = (): number =>
    (sigma * source.normal()) / Math.hypot(1 / (tau * halfCauchy(source)), 1 / slab);
  const clusterSd = clustered ? (2.5 * Math.abs(source.normal())) / Math.sqrt(chiSquare(source, 3) / 3) : 0;
  return {
    tau,
    slab,
    own,
    intercepts: several(predictorsOf(family), () =>
      hasIntercept(family) ? interceptSd * source.normal() : 0,
    ),
    beta: several(predictorsOf(family), () => several(p, effect)),
    clusterSd,
    clusters: several(clusterCount, () => clusterSd * source.normal()),
  };
}

function drawAt({ family, p }: Model, draws: RegressionDraws, s: number): Parameters {
  const named = (start: string): number[] =>
    draws.others.filter((_, k) => draws.otherNames[k].startsWith(start)).map((values) => values[s]);
  return {
    tau: draws.tau[s],
    slab: named("slab")[0],
    own: hasSigma(family) ? [draws.sigma[s]] : [...named("dispersion"), ...named("cutpoint")],
    intercepts: family === "multinomial" ? named("intercept") : [draws.intercept[s]],
    beta: several(predictorsOf(family), (k) => several(p, (j) => draws.coefficients[k * p + j][s])),
    clusterSd: named("cluster sd")[0],
    clusters: named("cluster["),
  };
}

const etasOf = (x: number[][], { intercepts, beta, clusters }: Parameters): number[][] =>
  x.map((row, i) => beta.map((own, k) => intercepts[k] + dot(row, own) + (clusters[i % clusterCount] ?? 0)));

/** Some data would be refused. To choose data sets by their data alone leaves the ranks uniform. */
function isFittable({ family }: Model, y: number[]): boolean {
  const fewest = family === "ordinal" || family === "multinomial" ? classes : 2;
  return y.every(Number.isFinite) && new Set(y).size >= fewest;
}

function quantitiesOf(model: Model, x: number[][], y: number[], at: Parameters): Record<string, number> {
  const { family } = model;
  return {
    tau: at.tau,
    ...(at.own.length > 0 && { own: at.own[0] }),
    // Only the differences between the classes' intercepts mean anything.
    ...(hasIntercept(family) && { intercept: at.intercepts[0] - sum(at.intercepts.slice(1, 2)) }),
    first: at.beta[0][0],
    middle: at.beta[0][model.p / 2],
    likelihood: logLikelihood(family, y, etasOf(x, at), at.own),
    ...(model.slab === "learn" && { slab: at.slab }),
    ...(model.clustered && { "cluster sd": at.clusterSd, cluster: at.clusters[0] }),
  };
}

async function rankTruth(model: Model, seed: number, source: Generator): ReturnType<Scenario["rankTruth"]> {
  const { family, slab } = model;
  const x = centredRows(model.n, model.p, seed);
  const truth = drawParameters(model, source);
  const y = etasOf(x, truth).map((eta) => laws[family].draw(eta, truth.own, source));
  if (!isFittable(model, y)) return rankTruth(model, seed, source);

  const fit = await fitRegression({
    ...{ x, y, family, slab, tauScale, standardize: false },
    // Where y can be shifted, the default flat intercept is calibrated whatever the truth.
    ...(hasSigma(family) ? { sigmaPrior } : { unpenalizedScale: interceptSd }),
    ...(family === "cox" && { status: y.map(() => 1) }),
    ...(model.clustered && { cluster: y.map((_, i) => `${i % clusterCount}`) }),
    ...{ chains: 2, targetEss: 100, settleBorderline: false },
    ...{ keepDraws: true, groups: [], seed },
  });
  const draws = fit.draws as RegressionDraws;
  const drawn = several(bins - 1, (k) =>
    quantitiesOf(model, x, y, drawAt(model, draws, Math.floor((k * draws.tau.length) / (bins - 1)))),
  );
  const ranks = Object.entries(quantitiesOf(model, x, y, truth)).map(([name, value]) => [
    name,
    rankAmong(
      drawn.map((draw) => draw[name]),
      value,
      source,
    ),
  ]);
  return { ranks: Object.fromEntries(ranks), converged: fit.converged };
}

const none = Number.POSITIVE_INFINITY;
const [tall, wide] = [
  { n: 24, p: 8 },
  { n: 10, p: 16 },
];
const slabsOf = (family: Family): number[] => (hasSigma(family) || family === "logistic" ? [none, 2] : [2]);

const models: Model[] = [
  ...families.flatMap((family) =>
    slabsOf(family).flatMap((slab) => [tall, wide].map((shape) => ({ family, slab, ...shape }))),
  ),
  // With so many rows, the sampler proposes from a frozen quadratic.
  { family: "logistic", slab: 2, n: 200, p: 8 },
  { family: "poisson", slab: 2, n: 200, p: 8 },
  ...(["gaussian", "logistic", "poisson", "multinomial", "cox"] as const).map((family) => ({
    family,
    slab: "learn" as const,
    ...wide,
  })),
  // Under a measurement, the prior of the clusters' sd depends on the data, and so cannot be drawn from.
  ...(["logistic", "poisson", "cox"] as const).map((family) => ({
    family,
    slab: 2,
    ...tall,
    clustered: true,
  })),
];

export const regressionScenarios: Scenario[] = models.map((model) => ({
  name: `${model.family}${model.clustered ? " with clusters" : ""}, slab ${model.slab}, ${model.n} × ${model.p}`,
  shares: several(bins, () => 1 / bins),
  rankTruth: (seed, source) => rankTruth(model, seed, source),
}));
