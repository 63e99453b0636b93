// Fuzzes each reader with one seed after another, and tells run.ts what it is about to do.
import { readers } from "./readers.js";

const [minutes, firstSeed] = process.argv.slice(2).map(Number);
const end = Date.now() + 60_000 * minutes;
const totals = Object.fromEntries(
  Object.keys(readers).map((name) => [name, { read: 0, refused: 0, failed: 0 }]),
);

let seed = firstSeed;
do {
  for (const [name, { fuzz }] of Object.entries(readers)) {
    await new Promise((sent) => process.send?.(`${name}, seed ${seed}`, sent));
    try {
      const { read, refused } = await fuzz(seed);
      totals[name].read += read;
      totals[name].refused += refused;
    } catch (error) {
      console.error(`${name}, seed ${seed}: ${error.message.slice(0, 4000)}\n`, error.cause);
      totals[name].failed++;
      process.exitCode = 1;
    }
  }
  seed++;
} while (Date.now() < end);
console.table(totals);
process.disconnect?.();
