// How often comparePriors gives each verdict, on effects of a known kind with standard errors of 1.
//   npm run calibrate -- verdicts [DATA_SETS]
import { comparePriors } from "farrier";
import { type Generator, random } from "./workloads.js";

const effects: Record<string, (row: number, generator: Generator) => number> = {
  none: () => 0,
  "one of size 4": (row) => (row === 0 ? 4 : 0),
  "one of size 6": (row) => (row === 0 ? 6 : 0),
  "2% of size 5": (row) => (row % 50 === 0 ? 5 : 0),
  "normal, sd 1": (_, { normal }) => normal(),
  "normal, sd 2": (_, { normal }) => 2 * normal(),
  "Laplace, sd 2": (_, { uniform }) => Math.SQRT2 * Math.log(uniform() / uniform()),
};

export async function run([count = "200"]: string[]): Promise<void> {
  const table = [];
  for (const [name, effect] of Object.entries(effects)) {
    for (const n of [100, 1000, 10_000]) {
      const tally = { "no sign": 0, unclear: 0, sparse: 0, dense: 0 };
      for (let seed = 1; seed <= Number(count); seed++) {
        const generator = random(seed);
        const y = Array.from({ length: n }, (_, row) => effect(row, generator) + generator.normal());
        const { anyEffects, verdict = "unclear" } = await comparePriors({
          y,
          se: 1,
          priors: ["horseshoe", "laplace", "normal"],
        });
        tally[anyEffects ? verdict : "no sign"]++;
      }
      table.push({ effects: name, n, ...tally });
    }
  }
  console.table(table);
}
