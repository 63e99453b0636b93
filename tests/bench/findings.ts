// The figures of docs/findings.md, which names the real data sets that FOLDER must hold.
//   npm run calibrate -- findings checks | lists | sets | loo | cost [FOLDER] [DATA_SETS]
import { checks, lists, sets } from "./findings/discoveries.js";
import { cost, loo } from "./findings/predictions.js";

const parts = { checks, lists, sets, loo, cost };

export async function run([part, folder, count]: string[]): Promise<void> {
  await parts[part](folder, count ? Number(count) : undefined);
}
