// Simulation-based calibration of fitRegression (Talts et al. 2018). docs/validation.md gives the method.
//   npm run calibrate -- [DATA_SETS] [FAMILY]
import { type Family, fitRegression, type RegressionDraws } from "farrier";
import { type Generator, random, regression } from "./workloads.js";

const bins = 20;
/** Uniform ranks give a larger χ² on 19 degrees of freedom once in 2,000 times, and 68 are computed. */
const largestChiSquare = 46;

const tauScale = 0.2;
const sigmaPrior = { shape: 3, scale: 2 };
const interceptSd = 1;
const noiseDf = 4;

interface Scenario {
  family: Family;
  slab: number;
  n: number;
  p: number;
}

interface Parameters {
  tau: number;
  sigma: number;
  intercept: number;
  beta: number[];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const chiSquare = ({ normal }: Generator, df: number): number =>
  sum(Array.from({ length: df }, () => normal() ** 2));
const predictor = (row: number[], { intercept, beta }: Parameters): number =>
  intercept + sum(row.map((value, j) => value * beta[j]));

function drawParameters({ family, slab, p }: Scenario, source: Generator): Parameters {
  const halfCauchy = (): number => Math.tan((Math.PI / 2) * source.uniform());
  const tau = tauScale * halfCauchy();
  const sigma =
    family === "logistic" ? 1 : Math.sqrt((2 * sigmaPrior.scale) / chiSquare(source, 2 * sigmaPrior.shape));
  const beta = Array.from(
    { length: p },
    () => (sigma * source.normal()) / Math.hypot(1 / (tau * halfCauchy()), 1 / slab),
  );
  return { tau, sigma, intercept: interceptSd * source.normal(), beta };
}

function drawOutcome(family: Family, eta: number, sigma: number, source: Generator): number {
  if (family === "logistic") return Number(source.uniform() < 1 / (1 + Math.exp(-eta)));
  const weight = family === "student-t" ? chiSquare(source, noiseDf) / noiseDf : 1;
  return eta + (sigma * source.normal()) / Math.sqrt(weight);
}

function logLikelihood(family: Family, y: number, eta: number, sigma: number): number {
  const against = (1 - 2 * y) * eta;
  if (family === "logistic") return -Math.max(against, 0) - Math.log1p(Math.exp(-Math.abs(eta)));
  const squared = ((y - eta) / sigma) ** 2;
  return (
    -Math.log(sigma) - (family === "gaussian" ? squared : (noiseDf + 1) * Math.log1p(squared / noiseDf)) / 2
  );
}

/** Centred, since the intercept's prior applies at the columns' means. */
function designFor({ n, p }: Scenario, seed: number): number[][] {
  const { x } = regression({ n, p, rho: 0.8, signals: [], sigma: 1 }, seed);
  const means = x[0].map((_, j) => sum(x.map((row) => row[j])) / n);
  return x.map((row) => row.map((value, j) => value - means[j]));
}

function evenlySpaced({ tau, sigma, intercept, coefficients }: RegressionDraws): Parameters[] {
  return Array.from({ length: bins - 1 }, (_, k) => {
    const i = Math.floor((k * tau.length) / (bins - 1));
    return {
      tau: tau[i],
      sigma: sigma[i],
      intercept: intercept[i],
      beta: coefficients.map((draws) => draws[i]),
    };
  });
}

/** The rank of each true quantity among the posterior's draws of it. */
async function rankTruth(scenario: Scenario, seed: number, source: Generator) {
  const { family, slab } = scenario;
  const x = designFor(scenario, seed);
  const truth = drawParameters(scenario, source);
  const y = x.map((row) => drawOutcome(family, predictor(row, truth), truth.sigma, source));
  // A constant y is refused. Choosing data sets by their data alone leaves the ranks uniform.
  if (y.every((value) => value === y[0])) return rankTruth(scenario, seed, source);

  // Where y can be shifted, the default flat intercept is calibrated whatever the truth.
  const proper = family === "logistic" ? { unpenalizedScale: interceptSd } : { sigmaPrior };
  const sampling = { chains: 1, targetEss: 100, maxIterations: 5000, keepDraws: true, groups: [], seed };
  const fit = await fitRegression({
    x,
    y,
    family,
    slab,
    tauScale,
    standardize: false,
    ...proper,
    ...sampling,
  });
  const quantities = (at: Parameters): Record<string, number> => ({
    tau: at.tau,
    ...(family !== "logistic" && { sigma: at.sigma }),
    intercept: at.intercept,
    first: at.beta[0],
    middle: at.beta[scenario.p / 2],
    likelihood: sum(x.map((row, i) => logLikelihood(family, y[i], predictor(row, at), at.sigma))),
  });
  const draws = evenlySpaced(fit.draws as RegressionDraws).map(quantities);
  const ranks = Object.entries(quantities(truth)).map(([name, value]): [string, number] => {
    // A likelihood can round to exactly 1, so ties are broken at random.
    const ties = draws.filter((draw) => draw[name] === value).length;
    return [
      name,
      draws.filter((draw) => draw[name] < value).length + Math.floor(source.uniform() * (ties + 1)),
    ];
  });
  return { ranks, converged: fit.converged };
}

async function calibrate(scenario: Scenario, index: number, dataSets: number): Promise<void> {
  const source = random(1e6 + index);
  const counts: Record<string, number[]> = {};
  let unconverged = 0;
  for (let seed = 1; seed <= dataSets; seed++) {
    const { ranks, converged } = await rankTruth(scenario, index * dataSets + seed, source);
    unconverged += Number(!converged);
    for (const [name, rank] of ranks) {
      counts[name] ??= Array(bins).fill(0);
      counts[name][rank]++;
    }
  }
  const expected = dataSets / bins;
  const cells = Object.entries(counts).map(([name, histogram]) => {
    const statistic = sum(histogram.map((count) => (count - expected) ** 2 / expected));
    if (statistic > largestChiSquare) process.exitCode = 1;
    return `${name} ${statistic.toFixed(0)}${statistic > largestChiSquare ? ` FAILED (${histogram})` : ""}`;
  });
  const { family, slab, n, p } = scenario;
  console.log(
    `${family}, slab ${slab}, ${n} × ${p}: ${cells.join(", ")}; ${unconverged} stopped at the limit`,
  );
}

const shapes = [
  { n: 24, p: 8 },
  { n: 10, p: 16 },
];
const scenarios = (["gaussian", "student-t", "logistic"] as const).flatMap((family) =>
  [Number.POSITIVE_INFINITY, 2].flatMap((slab) => shapes.map((shape) => ({ family, slab, ...shape }))),
);

export async function run([dataSets = "1000", onlyFamily]: string[]): Promise<void> {
  console.log(`χ² of the ranks in ${dataSets} data sets. It averages ${bins - 1} if they are uniform.`);
  for (const [index, scenario] of scenarios.entries()) {
    if (onlyFamily === undefined || onlyFamily === scenario.family)
      await calibrate(scenario, index, Number(dataSets));
  }
}
