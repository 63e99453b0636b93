// Dates as numbers: days since 1 January 1970. A time with no zone is taken as UTC.
import { FarrierError } from "../../errors.js";
import { type Column, quoted } from "../table.js";

const millisecondsPerDay = 86_400_000;
const months = "january february march april may june july august september october november december".split(
  " ",
);

const clock =
  /^(.+?)[T ](\d{1,2}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?(?:([ap])m)? ?(?:Z|([+-])(\d\d):?(\d\d)?)?$/i;
const unambiguous = [
  /^(?<year>\d{4})[-/](?<month>\d{1,2})(?:[-/](?<day>\d{1,2}))?$/,
  /^(?:(?<day>\d{1,2})[- ])?(?<month>[a-z]{3,9})\.?[- ](?<year>\d{4})$/i,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d{1,2}),? (?<year>\d{4})$/i,
  /^(?<day>\d{1,2})\.(?<month>\d{1,2})\.(?<year>\d{4})$/,
];
const dayFirst = [...unambiguous, /^(?<day>\d{1,2})[-/](?<month>\d{1,2})[-/](?<year>\d{4})$/];
const monthFirst = [...unambiguous, /^(?<month>\d{1,2})[-/](?<day>\d{1,2})[-/](?<year>\d{4})$/];

function dayOf(text: string, patterns: readonly RegExp[]): number {
  const parts = patterns.find((pattern) => pattern.test(text))?.exec(text)?.groups;
  if (!parts) return Number.NaN;
  const month = /\d/.test(parts.month)
    ? Number(parts.month) - 1
    : months.findIndex((name) => name.startsWith(parts.month.toLowerCase()));
  const date = new Date(0);
  date.setUTCFullYear(Number(parts.year), month, Number(parts.day ?? 1));
  // A Date carries 30 February over into March.
  return date.getUTCMonth() === month ? date.getTime() / millisecondsPerDay : Number.NaN;
}

function momentOf(cell: string, patterns: readonly RegExp[]): number {
  const timed = clock.exec(cell);
  if (!timed) return dayOf(cell, patterns);
  const [, date, hour, minute, second = 0, half, sign, zoneHours = 0, zoneMinutes = 0] = timed;
  if (Number(hour) > (half ? 12 : 24)) return Number.NaN;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const zone = (sign === "-" ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  return dayOf(date, patterns) + (60 * hours + Number(minute) - zone + Number(second) / 60) / 1440;
}

/** Whether a column is text whose first cells are mostly dates. */
export function holdsDates(column: Column): boolean {
  if (column.type !== "text") return false;
  const missing = new Set(column.missing);
  const sample = column.cells.slice(0, 1000).filter((_, row) => !missing.has(row));
  const isDate = (cell: string) =>
    !Number.isNaN(momentOf(cell, dayFirst)) || !Number.isNaN(momentOf(cell, monthFirst));
  return sample.filter(isDate).length > sample.length / 2;
}

/**
 * A column of dates as one of numbers: days since 1 January 1970. Any other column is returned as it is. Dates such as
 * 3/4/2020 are refused unless another in the column shows whether the day or the month comes first.
 */
export function datesAsDays(column: Column): Column {
  if (!holdsDates(column)) return column;
  const { name, cells, missing } = column;
  const [first, second] = [dayFirst, monthFirst].map((patterns) =>
    Float64Array.from(cells, (cell) => momentOf(cell, patterns)),
  );
  const readOnlyBy = (own: Float64Array, other: Float64Array) =>
    own.some((day, row) => !Number.isNaN(day) && Number.isNaN(other[row]));
  const [isDayFirst, isMonthFirst] = [readOnlyBy(first, second), readOnlyBy(second, first)];
  const disputed = first.findIndex((day, row) => !Object.is(day, second[row]));
  if (isDayFirst === isMonthFirst && disputed >= 0) {
    throw new FarrierError(
      "invalid-data",
      `The dates in ${quoted(name)}, such as ${quoted(cells[disputed])}, do not show whether the day or the month comes first. Write them as 2020-12-31.`,
    );
  }
  const values = isMonthFirst ? second : first;
  for (const row of missing) values[row] = Number.NaN;
  const gaps = new Set(missing);
  const unreadable = [...values.keys()].filter((row) => Number.isNaN(values[row]) && !gaps.has(row));
  return { name, type: "number", cells, values, missing, unreadable };
}

/** In ISO form, with the time unless it is midnight. */
export function dateText(days: number): string {
  return new Date(Math.round(days * millisecondsPerDay))
    .toISOString()
    .replace(/T00:00:00\.000Z$|\.000(?=Z)/, "");
}
