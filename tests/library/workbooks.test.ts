import { readTable } from "farrier";
import { expect, test } from "vitest";
import { workbook, workbookParts, zipped } from "./support/workbook.js";

const cellsOf = (table) => Object.fromEntries(table.columns.map(({ name, cells }) => [name, cells]));
const read = async (sheet, properties) => cellsOf(await readTable({ source: workbook([sheet], properties) }));
const column = async (values, properties) =>
  (await read({ rows: [["n", "x"], ...values.map((value) => [0.5, value])] }, properties)).x;

test("a chart and a hidden sheet are passed over, and the hidden one can be named", async () => {
  const source = workbook([
    { name: "Chart", kind: "chartsheet" },
    { name: "Old", state: "hidden", rows: [["x"], [8], [9]] },
    { name: "R&amp;D", rows: [["x"], [1], [2]] },
  ]);
  const table = await readTable({ source });
  expect([cellsOf(table), table.sheets]).toEqual([{ x: ["1", "2"] }, ["Old", "R&D"]]);
  expect(cellsOf(await readTable({ source, sheet: "Old" }))).toEqual({ x: ["8", "9"] });
});

test("IDs are read as their format shows them, and measurements with every digit", async () => {
  expect(
    await column([
      [7, "000"],
      [7, '"S"000'],
      [1.25, "0.0"],
    ]),
  ).toEqual(["007", "S007", "1.25"]);
});

test("times are rounded to the second, and a time alone has no date", async () => {
  const halfPastEight = 0.354166666666666;
  const values = [
    [43831 + halfPastEight, "yyyy-mm-dd hh:mm"],
    [halfPastEight, "hh:mm"],
    [1.5, "[h]:mm"],
  ];
  expect(await column(values)).toEqual(["2020-01-01T08:30:00", "08:30:00", "36:00:00"]);
});

test.each(['date1904="1"', 'date1904="true"'])("days count from 1904 under %s", async (system) => {
  expect(
    await column(
      [
        [42369, "yyyy-mm-dd"],
        [0.25, "hh:mm"],
      ],
      system,
    ),
  ).toEqual(["2020-01-01", "06:00:00"]);
});

test("a header in two tiers becomes one, below a merged title", async () => {
  const rows = [
    ["Trial 4"],
    ["id", "Treated", "", "Control", "", ""],
    ["", "mean", "se", "mean", "se", "n"],
    ["a", 1.5, 2, 3, 4, 5],
  ];
  const source = workbook([{ rows, merges: ["A1:F1", "A2:A3", "B2:C2", "D2:F2"] }]);
  const table = await readTable({ source });
  const names = ["id", "Treated mean", "Treated se", "Control mean", "Control se", "n"];
  expect(Object.entries(cellsOf(table))).toEqual(names.map((name, j) => [name, [String(rows[3][j])]]));
  expect(table.warnings.map(({ code }) => code)).toContain("merged-header");
  expect(cellsOf(await readTable({ source, ...table.settings }))).toEqual(cellsOf(table));
});

test("a merged name covers each of its columns, and a merged label each of its rows", async () => {
  const rows = [
    ["site", "limits", ""],
    ["a", 1.5, 2],
    ["", 3.5, 4],
    ["b", 5.5, 6],
  ];
  expect(await read({ rows, merges: ["B1:C1", "A2:A3"] })).toEqual({
    site: ["a", "a", "b"],
    limits: ["1.5", "3.5", "5.5"],
    "limits (2)": ["2", "4", "6"],
  });
});

test.each([
  ['<row r="2">', '<row r="2147483648">', "too-large"],
  ['r="A2"', 'r="constructor2"', "invalid-data"],
])("a sheet with %s made into %s is refused before it is filled in", async (intact, damaged, code) => {
  const parts = workbookParts([{ rows: [["x"], [1]] }]);
  const path = "xl/worksheets/0.xml";
  const source = zipped({ ...parts, [path]: parts[path].replace(intact, damaged) });
  await expect(readTable({ source })).rejects.toMatchObject({ code });
});
