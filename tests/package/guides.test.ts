import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { columnNamed, readTable } from "farrier";
import { expect, test } from "vitest";
import { codeBlocks, root, runIn, scratchFolder } from "./support.js";

/** Runs a guide's script and then its commands, as its reader would. None of them may warn. */
function follow(name) {
  const [guide, folder] = [`docs/guides/${name}.md`, scratchFolder()];
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/farrier"));
  for (const code of codeBlocks(guide, "js")) runIn(folder, "node", ["--input-type=module", "--eval", code]);
  const printed = codeBlocks(guide, "sh").map((commands) =>
    runIn(folder, "sh", [
      "-ec",
      `farrier() { node node_modules/farrier/dist/cli.js "$@" 2>>log; }\n${commands}`,
    ]),
  );
  const read = (file) => readFileSync(join(folder, file), "utf8");
  expect(read("log")).not.toMatch(/^warning/im);
  return { printed, read };
}

async function columnsOf(source, ...names) {
  const table = await readTable({ source });
  return names.map((name) => columnNamed(table, name));
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

test("the survival guide finds the genes that matter, and predicts for every patient", async () => {
  const { read } = follow("survival-signature");
  expect(JSON.parse(read("signature.json")).names.toSorted()).toEqual(["age", "gene1", "gene2", "gene3"]);
  expect((await readTable({ source: read("survival.csv") })).rows).toBe(150);
});

test("the guide to A/B tests lists real effects, and forecasts them better than the raw lifts do", async () => {
  const { read, printed } = follow("ab-tests");
  const [truth, lift, mean] = await columnsOf(read("shrunk.csv"), "truth", "lift", "mean");
  const [signal] = await columnsOf(read("shrunk.csv"), "signal");
  const listed = [...truth.values.keys()].filter((i) => signal.cells[i] === "yes");
  expect(listed.length).toBeGreaterThan(80);
  const wrong = listed.filter((i) => truth.values[i] * lift.values[i] <= 0);
  expect(wrong.length / listed.length).toBeLessThanOrEqual(0.065);
  const error = ({ values }) => sum(values.map((value, i) => (value - truth.values[i]) ** 2));
  expect(error(mean)).toBeLessThan(error(lift) / 3);
  expect(printed[1].split("\n")[1]).toContain("horseshoe");
});

test("the guide to a polygenic score gives its largest weights to variants with an effect", async () => {
  const { read, printed } = follow("polygenic-score");
  const [id, effect] = await columnsOf(read("study.tsv"), "rsid", "true_effect");
  const causal = id.cells.filter((_, j) => effect.values[j] !== 0);
  const { columns } = await readTable({ source: read("weights.tsv") });
  const largest = [...columns[2].values.keys()].sort((a, b) => columns[2].values[b] - columns[2].values[a]);
  expect(largest.slice(0, 10).filter((j) => causal.includes(columns[0].cells[j])).length).toBeGreaterThan(3);
  expect(printed[1]).toMatch(/^set,/);
});

test("the guide to a treatment's effect shows a false one, and then none", async () => {
  const { printed } = follow("treatment-effect");
  const [naive] = await columnsOf(printed[0], "lower");
  expect(naive.values[1]).toBeGreaterThan(0.5);
  const [lower, upper] = await columnsOf(printed[1], "lower", "upper");
  expect([Math.sign(lower.values[0]), Math.sign(upper.values[0])]).toEqual([-1, 1]);
});
