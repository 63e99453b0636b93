// What a new user tries first, and what the library makes of it.
import { analyseMeans, itemsOf, readTable, simulateMeans } from "farrier";
import { expect, test, vi } from "vitest";
import { tableOf } from "./support/tables.js";

test.each(["1.5, 2, -4", "1.5,2,-4,\n\n", "1.5 2 -4", "1.5\t2\t-4", "1,5; 2; -4"])(
  "the lone row %j is a column of numbers",
  async (source) => {
    const { columns, settings } = await readTable({ source });
    expect(columns.map(({ name, values }) => [name, ...values])).toEqual([["value", 1.5, 2, -4]]);
    expect((await readTable({ source, ...settings })).rows).toBe(3);
  },
);

test("a lone row stays a row if it is said to have no header, and names alone are refused", async () => {
  expect((await readTable({ source: "1,2,3", header: 0 })).columns).toHaveLength(3);
  await expect(readTable({ source: "a,b,3" })).rejects.toThrow("no rows below its header");
});

test("a saved model is not taken for a table with stray quotes", async () => {
  await expect(readTable({ source: '{"kind":"linear","names":["a"]}' })).rejects.toThrow(/JSON.*saved model/);
});

test("a code for a missing value can hold for one column alone", async () => {
  const { columns } = await readTable({
    source: "ill,age\n0,9\n9,-1\n1,7",
    extraMissingValues: ["Ill=9", "-1"],
  });
  expect(columns.map(({ values }) => [...values])).toEqual([
    [0, Number.NaN, 1],
    [9, Number.NaN, 7],
  ]);
  expect(columns.map(({ missing }) => missing)).toEqual([[1], [1]]);
});

test("a long table is read in runs that leave no row out", async () => {
  const rows = Array.from({ length: 120_001 }, (_, i) => `r${i},${i},${i % 50_000 ? `${i}e0` : "NA"}`);
  const { columns } = await readTable({ source: `id,a,b\n${rows.join("\n")}` });
  expect(columns[1].values.every((value, i) => value === i)).toBe(true);
  expect(columns[2].missing).toEqual([0, 50_000, 100_000]);
  expect(columns[2].values.filter((value, i) => value === i)).toHaveLength(119_998);
});

test("a page gets its turns even within one long column", async ({ onTestFinished }) => {
  // With this clock a pause is due wherever the reader offers one.
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => 1000 * ++now);
  const pauses = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => void vi.restoreAllMocks());
  const onProgress = ({ stage }) => stage === "Reading" && pauses.mockClear();
  await readTable({ source: `z\n${"1.5\n".repeat(500_000)}`, onProgress });
  expect(pauses.mock.calls.length).toBeGreaterThan(20);
});

test("one column cannot be both the estimates and their errors", async () => {
  const table = await tableOf({ b: [1, 2, 3] });
  await expect(analyseMeans({ table, y: "b", se: "B" })).rejects.toThrow(/^se must be another column/);
});

test("effects that no single row shows are not said to be both there and absent", async () => {
  const signals = [{ count: 100, size: 1.3 }];
  const { observed } = await simulateMeans({ n: 500, signals, replicates: 1, seed: 9 });
  const { summary, tables } = await analyseMeans({ table: await tableOf({ z: observed }), y: "z", se: 1 });
  expect(summary.join(" ")).toMatch(/^None of 500.*Taken together the rows do show effects.*not sparse/);
  const signal = tables.estimates.find(({ name }) => name === "signal") ?? tables.estimates[0];
  expect(itemsOf(signal).item(499)).toBe("no");
});
