// How people and programs spell a missing value.
import { type ColumnType, finder } from "./table.js";

/** In lower case. Among text, "none" or "-" may well be a category, so fewer spellings count there. */
export type MissingSpellings = Record<ColumnType, ReadonlySet<string>>;

const anywhere = ["", "na", "n/a", "#n/a", "#na", "<na>", "nan", "null", "\\n"];
const amongNumbers = [
  "n.a.",
  "n.a",
  "nd",
  "n.d.",
  "none",
  "nil",
  "missing",
  ".",
  "..",
  "?",
  "-",
  "--",
  "–",
  "—",
];
const spreadsheetErrors = ["#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!"];

/** `only` takes the place of the usual spellings, and `extra` adds to them. */
export function missingSpellings(only?: readonly string[], extra: readonly string[] = []): MissingSpellings {
  const given = ["", ...(only ?? []), ...extra].map((spelling) => spelling.trim().toLowerCase());
  if (only) return { text: new Set(given), number: new Set(given) };
  return {
    text: new Set([...given, ...anywhere]),
    number: new Set([...given, ...anywhere, ...amongNumbers, ...spreadsheetErrors]),
  };
}

/** The codes written as COLUMN=CODE. A 9 that is a gap in one column may well be a value in the next. */
export function codesByColumn(extra: readonly string[], names: readonly string[]): Map<string, string[]> {
  const codes = new Map<string, string[]>();
  const pairs = extra.map((entry) => /^(.+)=(.+)$/.exec(entry)).filter((pair) => pair !== null);
  if (pairs.length === 0) return codes;
  const find = finder(names, (name) => name);
  for (const [, column, code] of pairs) {
    const name = find(column);
    if (name !== undefined) codes.set(name, [...(codes.get(name) ?? []), code]);
  }
  return codes;
}
