// Dates as numbers: days since 1 January 1970. A time with no zone is taken as UTC.
import { utc } from "@date-fns/utc";
import { parse } from "date-fns/parse";
import { FarrierError } from "../errors.js";
import { type Column, cellsOf, quoted } from "./table.js";

const millisecondsPerDay = 86_400_000;

// In date-fns's notation. MMMM takes a month's name in full or cut short.
const unambiguous = [
  "y-M-d",
  "y/M/d",
  "y-M",
  "y/M",
  "d MMMM y",
  "d-MMMM-y",
  "MMMM y",
  "MMMM-y",
  "MMMM d y",
  "d.M.y",
];
const dayFirst = [...unambiguous, "d/M/y", "d-M-y"];
const monthFirst = [...unambiguous, "M/d/y", "M-d-y"];
const clocks = ["H:mm", "H:mm:ss", "H:mm:ss.SSS", "h:mma", "h:mm:ssa"].flatMap((clock) => [
  clock,
  `${clock}XXX`,
  `${clock}X`,
]);

/** What a text's shape decides: "9999-9-9" stands for every ISO date. */
const shapeOf = (text: string): string =>
  text
    .replace(/\d{1,2}(?!\d)/g, "9")
    .replace(/\d/g, "9")
    .replace(/[a-z]{3,}/gi, "a");

/** Tries each format in turn, but first the one that last read a text of the same shape: parsing is slow. */
function readerOf(
  formats: readonly string[],
  isPlausible: (time: number) => boolean,
): (text: string) => number {
  const byShape = new Map<string, string>();
  return (text) => {
    const shape = shapeOf(text);
    const known = byShape.get(shape);
    for (const format of known ? [known] : formats) {
      const time = parse(text, format, 0, { in: utc }).getTime();
      if (!isPlausible(time)) continue;
      byShape.set(shape, format);
      return time / millisecondsPerDay;
    }
    return Number.NaN;
  };
}

/** A year must have four digits, or 3/4/20 could be read from either end. */
const earliest = Date.UTC(1000, 0);
const mayBeDate =
  /^(\d{4}[-/]\d|(\d\d?[-/. ])?(\d\d?|(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z.]*( \d\d?,?)?)[-/. ]\d{4}\b)/i;

function momentReader(formats: readonly string[]): (cell: string) => number {
  const dayOf = readerOf(formats, (time) => time >= earliest);
  const timeOf = readerOf(clocks, Number.isFinite);
  return (cell) => {
    if (!mayBeDate.test(cell)) return Number.NaN;
    const [date, clock] = cell.split(/[T ](?=\d\d?:)/);
    const day = dayOf(date.replace(/,|(?<=[a-z])\.|(?<=\bsep)t\b/gi, ""));
    return clock === undefined
      ? day
      : day + timeOf(clock.replaceAll(" ", "").replace(/\.\d+/, (part) => part.padEnd(4, "0").slice(0, 4)));
  };
}

const cellsSampled = 100;

/** Whether a column is text whose first cells are mostly dates. */
export function holdsDates(column: Column): boolean {
  if (column.type !== "text") return false;
  const { length, item } = cellsOf(column);
  const sample: string[] = [];
  for (let row = 0, gap = 0; row < length && sample.length < cellsSampled; row++) {
    if (column.missing[gap] === row) gap++;
    else sample.push(item(row));
  }
  const likely = sample.filter((cell) => mayBeDate.test(cell));
  if (likely.length <= sample.length / 2) return false;
  const readers = [dayFirst, monthFirst].map(momentReader);
  return (
    likely.filter((cell) => readers.some((read) => !Number.isNaN(read(cell)))).length > sample.length / 2
  );
}

/**
 * A column of dates as one of numbers: days since 1 January 1970. Any other column is returned as it is. Dates such as
 * 3/4/2020 are refused unless another in the column shows whether the day or the month comes first.
 */
export function datesAsDays(column: Column): Column {
  if (!holdsDates(column)) return column;
  const { name, cells, missing } = column;
  const [first, second] = [dayFirst, monthFirst].map((formats) =>
    Float64Array.from(cells, momentReader(formats)),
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
