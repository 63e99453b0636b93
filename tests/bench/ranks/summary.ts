// `fitSummary` returns no draws, so the truth is ranked among its median and the ends of an 80% interval.
import { fitSummary, type SummaryOptions } from "farrier";
import type { Generator } from "../workloads.js";
import { centredRows, dot, halfCauchy, type Scenario, several, sum } from "./scenario.js";

const expectedSignals = 2;
const shares = [0.1, 0.4, 0.4, 0.1];

interface Study {
  options: Pick<SummaryOptions, "n" | "correlations" | "shrinkage" | "panelSize"> & { z: number[] };
  /** Per standard deviation of the variant and of the outcome. */
  beta: number[];
  tau: number;
}

function drawEffects(variants: number, people: number, source: Generator): Pick<Study, "beta" | "tau"> {
  const tau = (halfCauchy(source) * expectedSignals) / (variants - expectedSignals) / Math.sqrt(people);
  return { tau, beta: several(variants, () => tau * halfCauchy(source) * source.normal()) };
}

/** Blocks with correlation 0.8 between neighbours, which the fit is told to shrink. */
function fromPanel(blocks: number, size: number, sizesDiffer: boolean, source: Generator): Study {
  const [rho, shrinkage, people] = [0.8, 0.1, 1e8];
  const { beta, tau } = drawEffects(blocks * size, people, source);
  const n = beta.map((_, j) => (sizesDiffer && j % 2 === 1 ? people / 3 : people));
  const block = several(size, (j) => several(size, (k) => rho ** Math.abs(j - k)));
  // The smaller sample lies within the larger, whose noise is thus partly its own.
  const noiseOf = (): number[] => {
    const noise = [source.normal()];
    while (noise.length < size)
      noise.push(rho * noise[noise.length - 1] + Math.sqrt(1 - rho ** 2) * source.normal());
    return noise.map((value) => Math.sqrt(1 - shrinkage) * value + Math.sqrt(shrinkage) * source.normal());
  };
  const scaled = several(blocks, (index) => {
    const b = several(size, (j) => Math.sqrt(people - 1) * beta[index * size + j]);
    const [ofThird, ofRest] = [noiseOf(), noiseOf()];
    return block.map((row, j) => {
      const mean = (1 - shrinkage) * dot(row, b) + shrinkage * b[j];
      return n[j] < people
        ? mean / Math.sqrt(3) + ofThird[j]
        : mean + (ofThird[j] + Math.SQRT2 * ofRest[j]) / Math.sqrt(3);
    });
  }).flat();
  const z = scaled.map((value, j) => value * Math.sqrt((n[j] - 2) / (n[j] - 1 - value ** 2)));
  return {
    options: { z, n, shrinkage, panelSize: 2e9, correlations: several(blocks, () => block) },
    beta,
    tau,
  };
}

/** The outcome's scale cancels, so the prior 1 / σ is calibrated whatever σ is. */
function fromOwnRows(seed: number, source: Generator): Study {
  const [n, p] = [40, 8];
  const rows = centredRows(n, p, seed);
  const toUnitLength = (values: number[]): number[] => values.map((value) => value / Math.hypot(...values));
  const columns = several(p, (j) => toUnitLength(rows.map((row) => row[j])));
  const { beta, tau } = drawEffects(p, n, source);
  const y = several(
    n,
    (i) => Math.sqrt(n - 1) * sum(columns.map((x, j) => x[i] * beta[j])) + source.normal(),
  );
  const centred = y.map((value) => value - sum(y) / n);
  const r = columns.map((x) => dot(x, toUnitLength(centred)));
  return {
    options: {
      z: r.map((value) => value * Math.sqrt((n - 2) / (1 - value ** 2))),
      n,
      panelSize: n,
      correlations: columns.map((a) => columns.map((b) => dot(a, b))),
    },
    beta: beta.map((value) => (value * Math.sqrt(n - 1)) / Math.hypot(...centred)),
    tau,
  };
}

function scenarioOf(name: string, simulate: (seed: number, source: Generator) => Study): Scenario {
  const rankTruth: Scenario["rankTruth"] = async (seed, source) => {
    const { options, beta, tau } = simulate(seed, source);
    const sizes = options.z.map(Math.abs);
    // Beyond this, single precision cannot hold both a signal and the noise beside it.
    if (!(Math.max(...sizes) < 300)) return rankTruth(seed, source);
    const sampling = { level: 0.8, chains: 2, targetEss: 100, seed };
    const fit = await fitSummary({ ...options, expectedSignals, checkNeighbours: false, ...sampling });
    const rank = (truth: number, cuts: number[]): number => cuts.filter((cut) => cut < truth).length;
    const { lower, median = lower, upper } = fit.coefficients;
    const rankOf = (j: number): number => rank(beta[j], [lower[j], median[j], upper[j]]);
    // Which variant this is, and its sign, depend on the data, so a sampler that ignored them would fail.
    const top = sizes.indexOf(Math.max(...sizes));
    return {
      ranks: {
        tau: rank(tau, [fit.tau.lower, fit.tau.median, fit.tau.upper]),
        first: rankOf(0),
        middle: rankOf(beta.length / 2),
        "largest z": options.z[top] > 0 ? rankOf(top) : shares.length - 1 - rankOf(top),
      },
      converged: fit.converged,
    };
  };
  return { name: `summary statistics, ${name}`, shares, rankTruth };
}

export const summaryScenarios: Scenario[] = [
  scenarioOf("own correlations", fromOwnRows),
  scenarioOf("one block", (_, source) => fromPanel(1, 16, false, source)),
  scenarioOf("four blocks", (_, source) => fromPanel(4, 6, false, source)),
  scenarioOf("four blocks, n differs", (_, source) => fromPanel(4, 6, true, source)),
];
