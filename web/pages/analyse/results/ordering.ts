// A page of a table needs only its first rows in order, which costs far less than sorting a million.
import { itemsOf, type OutputColumn } from "farrier";
import { matcher } from "../widgets.js";

type Compare = (a: number, b: number) => number;

/** The first `count` of `items` as a stable sort would order them. */
export function firstInOrder(items: ArrayLike<number>, count: number, compare: Compare): number[] {
  let kept: number[] = [];
  let bar: number | undefined;
  for (let i = 0; i < items.length; i++) {
    if (bar !== undefined && compare(items[i], bar) >= 0) continue;
    if (kept.push(items[i]) < 2 * count + 1000) continue;
    kept = kept.sort(compare).slice(0, count);
    bar = kept.at(-1);
  }
  return kept.sort(compare).slice(0, count);
}

/** The user's own numbers are kept as text, with the digits that were typed. */
export function holdsNumbers(column: OutputColumn): boolean {
  const { length, item } = itemsOf(column);
  const sample = Array.from({ length: Math.min(length, 50) }, (_, row) => item(row)).filter(
    (value) => value !== "",
  );
  return (
    sample.filter((value) => typeof value === "number" || !Number.isNaN(Number(value))).length >
    sample.length / 2
  );
}

/** Collation puts gene2 before gene10, but takes most of a second over a million rows. */
const mostCollated = 200_000;
const byCodeUnit = (a: string, b: string): number => (a < b ? -1 : 1);

/** Rows with no value come last in either direction. */
export function comparerOf(column: OutputColumn, descending: boolean): Compare {
  const { values } = column;
  const sign = descending ? -1 : 1;
  if (!holdsNumbers(column)) {
    const compare =
      values.length > mostCollated ? byCodeUnit : new Intl.Collator("en", { numeric: true }).compare;
    return (a, b) =>
      values[a] === values[b]
        ? 0
        : Number(values[a] === "") - Number(values[b] === "") ||
          sign * compare(String(values[a]), String(values[b]));
  }
  const keys = new Float64Array(values.length);
  for (let row = 0; row < keys.length; row++) {
    const key = values[row] === "" ? Number.NaN : sign * Number(values[row]);
    keys[row] = Number.isNaN(key) ? Number.POSITIVE_INFINITY : key;
  }
  return (a, b) => keys[a] - keys[b] || 0;
}

/** The rows in which some cell of text holds `query`. */
export function matchingRows(columns: readonly OutputColumn[], query: string): Uint32Array {
  const rows = new Uint32Array(itemsOf(columns[0]).length).map((_, row) => row);
  if (query.trim() === "") return rows;
  const matches = matcher(query);
  const texts = columns.map(itemsOf).filter(({ item }) => typeof item(0) === "string");
  return rows.filter((row) => texts.some(({ item }) => matches(String(item(row)))));
}
