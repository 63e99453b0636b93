// Numbers that may not be measurements. The core finds them; this adds what the columns' names say, and the words.
import { type SuspectedCode, screenColumns } from "../../core.js";
import { option, phrase } from "../../messages.js";
import type { Warning } from "../../types.js";
import { type Column, counted, listed } from "../table.js";
import { rounded } from "./analysis.js";
import { matrixOf } from "./rows.js";

const mostCodesNamed = 5;
/** So that screening never holds a second copy of a large design. */
const cellsAtOnce = 2_000_000;

/** One warning for each value, however many columns have it. Each code's `column` is a place in `columns`. */
export function codeWarnings(codes: readonly SuspectedCode[], columns: readonly Column[]): Warning[] {
  const values = [...new Set(codes.map(({ value }) => value))].slice(0, mostCodesNamed);
  return values.map((value) => {
    const found = codes.filter((code) => code.value === value);
    const cells = counted(
      found.reduce((sum, { count }) => sum + count, 0),
      "cell",
    );
    const names = listed(found.map(({ column }) => columns[column].name));
    const [{ restLowest, restHighest }] = found;
    const rest =
      found.length === 1
        ? `its other values (${rounded(restLowest)} to ${rounded(restHighest)})`
        : "their other values";
    const said = phrase`The value ${value}, in ${cells} of ${names}, stands apart from ${rest} and was read as a number. If it is a code for a missing value, add it to ${option("extraMissingValues")}.`;
    return { code: "missing-code", ...said };
  });
}

const wordsOf = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, " ")
    .trim()
    .toLowerCase();
const namesAnId =
  /(^| )([fi]?id|identifier)$|^id |^(row|index|subject|patient|sample|participant|record)( ?(id|no|num|number))?$/;
/** These rise by ones and are measurements all the same. */
const namesASequence = /(^| )(t|time|trend|year|yr|month|week|day|hour|minute|period|age|dose|rank)s?( |$)/;

function idWarnings(columns: readonly Column[]): Warning[] {
  if (columns.length === 0) return [];
  const said = phrase`${listed(columns.map(({ name }) => name))} ${columns.length === 1 ? "looks like a row number or an ID, and was fitted as a measurement" : "look like row numbers or IDs, and were fitted as measurements"}. Choose the column that names the rows with ${option("id")}, and leave out others with ${option("exclude")}.`;
  return [{ code: "id-as-predictor", ...said }];
}

export interface Screening {
  /** Screened for codes. Those of text are passed over. */
  columns: readonly (Column | undefined)[];
  /** Screened for codes, and for being row numbers or IDs. */
  predictors?: readonly Column[];
  rows: readonly number[];
  signal?: AbortSignal;
}

export async function screeningWarnings({
  columns,
  predictors = [],
  rows,
  signal,
}: Screening): Promise<Warning[]> {
  const numeric = [...new Set([...columns, ...predictors])].filter(
    (column): column is Column => column?.type === "number",
  );
  const codes: SuspectedCode[] = [];
  const ids = new Set<Column>();
  const width = Math.ceil(cellsAtOnce / rows.length);
  for (let start = 0; start < numeric.length; start += width) {
    const batch = numeric.slice(start, start + width);
    const found = await screenColumns({
      x: matrixOf(
        batch.map(({ values }) => values),
        rows,
      ),
      signal,
    });
    for (const code of found.codes) codes.push({ ...code, column: start + code.column });
    for (const j of found.serial) if (!namesASequence.test(wordsOf(batch[j].name))) ids.add(batch[j]);
    for (const j of found.wholeNumbers) if (namesAnId.test(wordsOf(batch[j].name))) ids.add(batch[j]);
  }
  return [...codeWarnings(codes, numeric), ...idWarnings(predictors.filter((column) => ids.has(column)))];
}
