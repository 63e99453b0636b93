import { readTable } from "farrier";
import { expect, test } from "vitest";
import { compareOnSimulation, settings } from "../../web/elements/comparisons/means-runs.js";
import { ownData } from "../../web/elements/comparisons/own-data.js";
import { valuesOf } from "../../web/elements/recipes/recipe.js";
import { table3 } from "../../web/elements/reproduce/table-3.js";

const control = { signal: new AbortController().signal, onProgress() {} };
const compare = (texts) => compareOnSimulation(valuesOf(settings, texts), control);

test("with no signals the verdict names no winner, and evidence that differs from the error is explained", async () => {
  const { summary, note } = await compare({ signals: "0", weakSignals: "0", sigma: "known" });
  expect(summary).toMatch(/^There is little to choose[^.]*\.$/);
  expect(note).toMatch(/^Laplace has the higher evidence, though not the lower error/);
});

test("the chart says so when it leaves dots out", async () => {
  const noteFor = async (means) => (await compare({ means, sigma: "known" })).plots[0].note;
  expect(await noteFor("1000")).not.toContain("only some are drawn");
  expect(await noteFor("2000")).toContain("only some are drawn");
});

test.each([
  ["position,z", "z", 1],
  ["effect_allele_frequency,beta,standard_error", "beta", "standard_error"],
  ["SampleID,value", "value", undefined],
  ["se", "se", undefined],
])("of the columns %s, the estimates are %s", async (header, y, se) => {
  const table = await readTable({
    source: [header, ...[1, 2, 3].map((i) => header.replace(/\w+/g, `${i}`))].join("\n"),
  });
  expect(await ownData({ name: "", table })).toMatchObject({ y, se });
});

test("Table 3 reports progress before its first data set is done", async () => {
  const fractions = [];
  const values = valuesOf(table3.settings, { assets: "6", sectors: "2", dataSets: "1" });
  await table3.run(values, {
    ...control,
    onProgress: ({ fraction }) => fractions.push(fraction),
    onUpdate() {},
  });
  expect(new Set(fractions.filter((fraction) => fraction > 0 && fraction < 1)).size).toBeGreaterThan(3);
});
