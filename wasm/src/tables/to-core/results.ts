// Lays the core's columns of results beside the user's own, which it only refers to.
import { listOf, withList } from "../lazy.js";
import { lazyOutput } from "../output.js";
import type { OutputColumn } from "../write-csv.js";

/** As in core/include/farrier/table.hpp. */
export interface ResultColumn {
  name: string;
  type: "number" | "text";
  values: Float64Array;
  codes: Uint32Array;
  labels: string[];
  original?: number;
  ofFit?: string;
}

export interface CoreResult {
  tables?: Record<string, ResultColumn[]>;
  fit?: Record<string, Float64Array>;
  rows?: ArrayLike<number>;
}

/** The column that a result refers to by its place, with numbers as they were typed or else tidied. */
export type Originals = (place: number, asTyped: boolean) => OutputColumn;

function fromOriginal({ name, values }: ResultColumn, original: OutputColumn): OutputColumn {
  if (values.length === 0 && name === original.name) return original;
  const { length, item } = listOf(original, "values");
  const isFilled = (row: number): boolean => row < values.length && !Number.isNaN(values[row]);
  return lazyOutput(name, { length, item: (row) => (isFilled(row) ? values[row] : item(row)) });
}

/** Makes columns of a fit's arrays, each value at its row of the table. None is copied until a program asks. */
export function spreader(rows: ArrayLike<number>, length: number) {
  const places = new Int32Array(length).fill(-1);
  for (let i = 0; i < rows.length; i++) places[rows[i]] = i;
  return (name: string, values: ArrayLike<number>): OutputColumn => {
    const item = (row: number): number => (places[row] < 0 ? Number.NaN : values[places[row]]);
    return withList({ name }, "values", { length, item }, () =>
      new Float64Array(length).map((_, row) => item(row)),
    );
  };
}

/** A table with a row for each of the user's may be long, so its numbers stay in typed arrays and its text is lazy. */
export function layOut(result: CoreResult, originals: Originals): Record<string, OutputColumn[]> {
  const { tables = {}, fit = {}, rows = [] } = result;
  const laidOut = (columns: ResultColumn[]): OutputColumn[] => {
    const followsRows = columns.some(({ original }) => original !== undefined);
    let spread: ReturnType<typeof spreader> | undefined;
    return columns.map((column) => {
      const { name, type, values, codes, labels, original, ofFit } = column;
      if (original !== undefined) return fromOriginal(column, originals(original, type === "text"));
      if (ofFit !== undefined) {
        spread ??= spreader(rows, listOf(originals(0, true), "values").length);
        return spread(name, fit[ofFit]);
      }
      if (type === "number") return { name, values: followsRows ? values : Array.from(values) };
      return lazyOutput(name, { length: codes.length, item: (row) => labels[codes[row]] });
    });
  };
  return Object.fromEntries(Object.entries(tables).map(([name, columns]) => [name, laidOut(columns)]));
}
