import { type Column, screenColumns, type Table } from "farrier";
import { guessOutcome, namesAnId } from "../../../elements/base/column-names.js";

export interface WholeNumbers {
  /** Values, such as a 9 among 0s and 1s, that seem to stand for a missing one. */
  codes: number[];
  /** Whether they count the rows. */
  isSerial: boolean;
}

/** What the core makes of the columns of whole numbers, by name. */
export type Screening = ReadonlyMap<string, WholeNumbers>;

/** This is for first guesses, which must be quick. A fit screens every column that it uses. */
const [mostCells, fewestColumns] = [1_000_000, 3];

export async function screen({ rows, columns }: Table, signal?: AbortSignal): Promise<Screening> {
  const outcome = guessOutcome(columns.map(({ name }) => name));
  const named = columns.filter(({ name }) => name === outcome || namesAnId(name));
  const whole: Column[] = [];
  for (const column of new Set([...named, ...columns])) {
    if (whole.length >= Math.max(fewestColumns, mostCells / rows)) break;
    if (column.type === "number" && !column.values.some((value) => value % 1)) whole.push(column);
  }
  if (whole.length === 0) return new Map();
  const values = new Float64Array(rows * whole.length);
  for (const [j, column] of whole.entries()) values.set(column.values, j * rows);
  const { codes, serial } = await screenColumns({ x: { rows, columns: whole.length, values }, signal });
  const found = whole.map((_, j): WholeNumbers => ({ codes: [], isSerial: serial.includes(j) }));
  for (const { column, value } of codes) found[column].codes.push(value);
  return new Map(whole.map(({ name }, j) => [name, found[j]]));
}
