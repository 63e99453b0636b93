import { analyseCurve, datesAsDays, predictTable, readTable } from "farrier";
import { expect, test } from "vitest";

const valuesOf = (columns, name) => Array.from(columns.findLast((column) => column.name === name).values);
const columnOf = async (cells: string[]) =>
  (await readTable({ source: ["when", ...cells].join("\n"), separator: ";", header: 1 })).columns[0];

const first = Date.UTC(2019, 0, 1) / 86_400_000;
const season = (day: number) => Math.sin((2 * Math.PI * (day - first)) / 365);
const days = Array.from({ length: 105 }, (_, week) => first + 7 * week);
const lines = days.map(
  (day, i) =>
    `${new Date(day * 86_400_000).toISOString().slice(0, 10)},${day},${season(day) + 0.1 * Math.sin(i * i)}`,
);
const table = await readTable({ source: ["date,day,y", ...lines].join("\n") });
const options = { table, y: "y", method: "rvm" } as const;

test("a column is not fitted against itself", async () => {
  for (const x of ["y", ["day", "Y"]]) {
    await expect(analyseCurve({ ...options, x })).rejects.toMatchObject({
      code: "invalid-option",
      message: expect.stringContaining("itself"),
    });
  }
});

test("a curve in dates is the curve in days, and is tabulated by date", async () => {
  const [dated, counted] = await Promise.all(["date", "day"].map((x) => analyseCurve({ ...options, x })));
  expect(dated.fit.fitted.mean).toEqual(counted.fit.fitted.mean);
  expect(valuesOf(dated.tables.rows, "date")[1]).toBe("2019-01-08");
  const [dates, means] = ["date", "mean"].map((name) => valuesOf(dated.tables.curve, name));
  expect([dates[0], dates.at(-1)]).toEqual(["2019-01-01", "2020-12-29"]);
  for (const [i, date] of dates.entries())
    expect(Math.abs(means[i] - season(Date.parse(date) / 86_400_000))).toBeLessThan(0.15);
  expect(dated.warnings).toEqual([]);
});

test("its model predicts from dates, and flags those outside the fitted range", async () => {
  const { model } = await analyseCurve({ ...options, x: "date" });
  const { tables, warnings } = await predictTable({
    model,
    table: await readTable({ source: "date\n2019-04-02\n2021-02-01" }),
  });
  expect(valuesOf(tables.predictions, "mean")[0]).toBeCloseTo(1, 1);
  expect(valuesOf(tables.predictions, "status")).toEqual(["ok", expect.stringContaining("outside")]);
  expect(warnings).toHaveLength(1);
});

test.each([
  [["2020-03-04", "2020/3/4", "4 Mar 2020", "04-MAR-2020", "March 4, 2020", "4.3.2020"], "2020-03-04"],
  [["2020-03", "March 2020"], "2020-03-01"],
  [
    ["2020-03-04T13:30", "2020-03-04 1:30 PM", "2020-03-04T15:30:00+02:00", "2020-03-04T13:30:00.000Z"],
    "2020-03-04T13:30Z",
  ],
  [["25/3/2020", "25-03-2020"], "2020-03-25"],
  [["3/25/2020"], "2020-03-25"],
])("%j are read as %s", async (cells, iso) => {
  for (const day of datesAsDays(await columnOf(cells)).values)
    expect(day).toBeCloseTo(Date.parse(iso) / 86_400_000, 8);
});

test("one date settles the order of day and month for all, and without one they are refused", async () => {
  const { values } = datesAsDays(await columnOf(["3/4/2020", "4/13/2020"]));
  expect(values[1] - values[0]).toBe(40);
  for (const cells of [
    ["3/4/2020", "5/4/2020"],
    ["13/4/2020", "4/13/2020"],
  ]) {
    const column = await columnOf(cells);
    expect(() => datesAsDays(column)).toThrow(/day or the month/);
  }
});

test("a day that does not exist is unreadable, and labels are not dates", async () => {
  expect(datesAsDays(await columnOf(["2021-02-28", "2021-02-30", "NA", "2021-03-01"]))).toMatchObject({
    missing: [2],
    unreadable: [1],
  });
  expect(datesAsDays(await columnOf(["Plot 2020", "Site 2021"])).type).toBe("text");
});
