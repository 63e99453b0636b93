// npx tsx tests/released/record.ts COMMIT RELEASE: writes the fixtures from that release. Never record from
// unreleased code. With --models it writes only the saved models, as for a release before the last.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildRelease, loadRelease } from "../bench/releases.js";
import { callsOf } from "./calls.js";
import { commands, outlineOfCommand } from "./commands.js";
import { answersOf, fitModels } from "./models.js";
import { outline } from "./outline.js";
import { fitTableModels, newRows, predictionsOf } from "./table-models.js";

const [commit, release, only] = process.argv.slice(2);
const farrier = await loadRelease(commit);

async function record<Item>(
  file: string,
  items: [string, Item][],
  describe: (item: Item) => Promise<unknown>,
) {
  const lines: string[] = [];
  for (const [name, item] of items)
    lines.push(`${JSON.stringify(name)}: ${JSON.stringify(await describe(item))}`);
  writeFileSync(join(import.meta.dirname, "fixtures", file), `{\n${lines.join(",\n")}\n}\n`);
}

await record(`models-${release}.json`, Object.entries(await fitModels(farrier)), async (model) => ({
  model,
  answers: await answersOf(farrier, model),
}));
const ofTables = await fitTableModels(farrier, release === "0.1.0" ? 1 : 2);
await record(`table-models-${release}.json`, Object.entries(ofTables), async (model) => ({
  model,
  rows: newRows,
  predictions: await predictionsOf(farrier, model),
}));
if (only !== "--models") {
  await record("calls.json", Object.entries(callsOf(farrier)), async (call) => outline(await call()));
  await record(
    "commands.json",
    commands.map((command) => [command, command]),
    (command) => outlineOfCommand(join(buildRelease(commit), "dist/cli.js"), command),
  );
}
