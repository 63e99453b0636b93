// Binary, count and survival outcomes on the designs of workloads.ts.
import { type Generator, type RegressionWorkload, random, regression } from "./workloads.js";

export interface OutcomeSpec {
  family: "logistic" | "poisson" | "cox";
  n: number;
  p: number;
  largest: number;
  draw(eta: number, generator: Generator): { y: number; status?: number };
}

const binary =
  (intercept: number): OutcomeSpec["draw"] =>
  (eta, { uniform }) => ({ y: Number(uniform() < 1 / (1 + Math.exp(-intercept - eta))) });

/** The arrivals of a unit Poisson process before the time exp(1 + eta). */
function count(eta: number, { uniform }: Generator): { y: number } {
  const wait = () => -Math.log(uniform());
  let y = 0;
  for (let t = wait(); t < Math.exp(1 + eta); t += wait()) y++;
  return { y };
}

function survival(eta: number, { uniform }: Generator): { y: number; status: number } {
  const [time, end] = [-Math.log(uniform()) / Math.exp(eta), -2 * Math.log(uniform())];
  return { y: Math.min(time, end), status: Number(time < end) };
}

export const outcomes: Record<string, OutcomeSpec> = {
  "wide-logistic": { family: "logistic", n: 200, p: 2000, largest: 1.5, draw: binary(0) },
  "tall-logistic": { family: "logistic", n: 5000, p: 100, largest: 0.6, draw: binary(0) },
  rare: { family: "logistic", n: 5000, p: 100, largest: 0.6, draw: binary(-5) },
  counts: { family: "poisson", n: 200, p: 1000, largest: 0.5, draw: count },
  survival: { family: "cox", n: 200, p: 1000, largest: 0.8, draw: survival },
};

/** Every third column of the first 69 matters, with fading sizes and alternating signs. */
export function outcome(
  { n, p, largest, draw }: OutcomeSpec,
  seed: number,
): RegressionWorkload & { status?: number[] } {
  const signals = Array.from({ length: 69 }, (_, j) => (j % 3 ? 0 : (-1) ** j * largest * 2 ** (-j / 12)));
  const { x, y: eta, beta } = regression({ n, p, rho: 0.5, signals, sigma: 0 }, seed);
  const generator = random(seed + 98);
  const rows = eta.map((value) => draw(value, generator));
  const status = rows.flatMap((row) => row.status ?? []);
  return { x, y: rows.map(({ y }) => y), beta, status: status.length > 0 ? status : undefined };
}
