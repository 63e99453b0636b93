// A simulated stretch of genome: marginal z-scores, and blocks of correlations estimated from a reference panel.
import { random } from "./workloads.js";

/** Within a block, neighbours j - 1 and j have correlation links[j], and farther pairs the product between them. */
function correlated(links: Float64Array, normal: () => number): Float64Array {
  const values = new Float64Array(links.length);
  for (let j = 0; j < links.length; j++)
    values[j] = links[j] * (values[j - 1] ?? 0) + Math.sqrt(1 - links[j] ** 2) * normal();
  return values;
}

function timesCorrelation(links: Float64Array, vector: Float64Array): Float64Array {
  const product = Float64Array.from(vector);
  for (let j = 1, sum = 0; j < links.length; j++) {
    sum = links[j] * (sum + vector[j - 1]);
    product[j] += sum;
  }
  for (let j = links.length - 2, sum = 0; j >= 0; j--) {
    sum = links[j + 1] * (sum + vector[j + 1]);
    product[j] += sum;
  }
  return product;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function panelCorrelation(links: Float64Array, people: number, normal: () => number): Float32Array {
  const size = links.length;
  const rows = Array.from({ length: people }, () => correlated(links, normal));
  const columns = Array.from(links, (_, j) => {
    const column = Float64Array.from(rows, (row) => row[j]);
    const length = Math.sqrt(dot(column, column));
    return column.map((value) => value / length);
  });
  const values = new Float32Array(size * size);
  for (let j = 0; j < size; j++)
    for (let k = 0; k <= j; k++) values[j * size + k] = values[k * size + j] = dot(columns[j], columns[k]);
  return values;
}

function exactCorrelation(links: Float64Array): Float32Array {
  const size = links.length;
  const values = new Float32Array(size * size);
  for (let j = 0; j < size; j++)
    for (let k = j, r = 1; k < size; r *= links[++k]) values[j * size + k] = values[k * size + j] = r;
  return values;
}

export interface GenomeSpec {
  blocks?: number;
  size?: number;
  n?: number;
  causal?: number;
  heritabilityPerMillion?: number;
  /** The number of people behind the correlations; 0 gives the true ones. */
  panel?: number;
  /** After so many blocks the correlations repeat, with new effects and noise, so that a genome is quick to make. */
  distinct?: number;
}

export interface Genome {
  n: number;
  z: Float64Array;
  /** Standardised. */
  beta: Float64Array;
  heritability: number;
  correlations: { rows: number; columns: number; values: Float32Array }[];
  /** The squared correlation, in the population, between the true genetic value and a score with these weights. */
  accuracy(weights: Float64Array): number;
}

export function genome(spec: GenomeSpec, seed: number): Genome {
  const { blocks = 10, size = 650, n = 300000, causal = 0.01, heritabilityPerMillion = 0.5 } = spec;
  const { panel = 500, distinct = 10 } = spec;
  const { uniform, normal } = random(seed);
  const panelDraws = random(seed + 1000);
  const effectSd = Math.sqrt(heritabilityPerMillion / 1e6 / causal);
  const parts: { links: Float64Array; values: Float32Array }[] = [];
  const [z, beta] = [new Float64Array(blocks * size), new Float64Array(blocks * size)];
  for (let k = 0; k < blocks; k++) {
    const earlier = parts[k - distinct];
    const links =
      earlier?.links ??
      Float64Array.from({ length: size }, (_, j) => (j === 0 ? 0 : 0.995 * (1 - uniform() ** 4)));
    const effects = links.map(() => (uniform() < causal ? effectSd * normal() : 0));
    const noise = correlated(links, normal);
    beta.set(effects, k * size);
    z.set(
      timesCorrelation(links, effects).map((value, j) => Math.sqrt(n) * value + noise[j]),
      k * size,
    );
    const values =
      earlier?.values ??
      (panel > 0 ? panelCorrelation(links, panel, panelDraws.normal) : exactCorrelation(links));
    parts.push({ links, values });
  }
  const of = (all: Float64Array, k: number): Float64Array => all.subarray(k * size, (k + 1) * size);
  const quadratic = (a: Float64Array, b: Float64Array): number =>
    parts.reduce((sum, { links }, k) => sum + dot(of(a, k), timesCorrelation(links, of(b, k))), 0);
  return {
    n,
    z,
    beta,
    heritability: quadratic(beta, beta),
    correlations: parts.map(({ values }) => ({ rows: size, columns: size, values })),
    accuracy: (weights) =>
      quadratic(weights, beta) ** 2 / (quadratic(weights, weights) * quadratic(beta, beta)),
  };
}
