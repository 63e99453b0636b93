// Every row keeps its place. One that cannot be used gets a status that says why.
import { FarrierError } from "../../errors.js";
import type { Matrix, Warning } from "../../types.js";
import { withList } from "../lazy.js";
import { checkCount } from "../limits.js";
import { type Column, cellAt, counted, quoted, type Table } from "../table.js";
import type { OutputColumn } from "../write-csv.js";

export const ok = "ok";

/** The status of each row, which starts as `ok`. The first reason to leave a row out is the one that stays. */
export class RowStatuses {
  readonly statuses: string[];

  constructor(table: Table) {
    this.statuses = new Array(table.rows).fill(ok);
    for (const [row, reason] of table.setAside ?? []) this.statuses[row] = reason;
  }

  leaveOut(row: number, reason: string): void {
    if (this.statuses[row] === ok) this.statuses[row] = reason;
  }

  requirePresent(column: Column): void {
    for (const row of column.missing) this.leaveOut(row, `${column.name} is missing`);
  }

  requireNumbers(column: Column): void {
    this.requirePresent(column);
    column.values.forEach((value, row) => {
      if (Number.isFinite(value)) return;
      const fault = Number.isNaN(value) ? `not a number: ${quoted(cellAt(column, row))}` : "infinite";
      this.leaveOut(row, `${column.name} is ${fault}`);
    });
  }

  /** The rows still in use. */
  used(): number[] {
    const used = new Array<number>(this.#countUsed());
    for (let row = 0, k = 0; k < used.length; row++) if (this.statuses[row] === ok) used[k++] = row;
    if (used.length > 0) return used;
    throw new FarrierError("invalid-data", `No row can be used: ${this.#reasons()}.`);
  }

  warnings(): Warning[] {
    const count = this.statuses.length - this.#countUsed();
    const message = `Left out ${count.toLocaleString("en")} of ${counted(this.statuses.length, "row")}: ${this.#reasons()}.`;
    return count > 0 ? [{ code: "rows-left-out", message }] : [];
  }

  #countUsed(): number {
    return this.statuses.reduce((count, status) => count + Number(status === ok), 0);
  }

  #reasons(): string {
    const counts = new Map<string, number>();
    for (const status of this.statuses) if (status !== ok) counts.set(status, (counts.get(status) ?? 0) + 1);
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 5);
    const reasons = commonest.map(([reason, count]) => `${reason} (${counted(count, "row")})`).join("; ");
    return counts.size > commonest.length ? `${reasons}; and others` : reasons;
  }
}

export function pick(values: ArrayLike<number>, rows: readonly number[]): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
  return picked;
}

/** Undoes `pick`, with NaN in the rows that were not picked. */
export function spread(values: ArrayLike<number>, rows: readonly number[], count: number): Float64Array {
  const all = new Float64Array(count).fill(Number.NaN);
  for (let i = 0; i < rows.length; i++) all[rows[i]] = values[i];
  return all;
}

/** Like `spread`, for several results of a long table: each is copied only if a program asks for its array. */
export function spreadColumns(
  results: Record<string, Float64Array | undefined>,
  rows: readonly number[],
  count: number,
): OutputColumn[] {
  const places = new Int32Array(count).fill(-1);
  for (let i = 0; i < rows.length; i++) places[rows[i]] = i;
  return Object.entries(results).flatMap(([name, values]) => {
    if (!values) return [];
    const item = (row: number): number => (places[row] < 0 ? Number.NaN : values[places[row]]);
    return [withList({ name }, "values", { length: count, item }, () => spread(values, rows, count))];
  });
}

/** An infinite value is as unusable as a missing one, and becomes NaN. */
export function matrixOf(columns: readonly ArrayLike<number>[], rows: readonly number[]): Matrix {
  checkCount("The design", rows.length * columns.length, "designCells");
  const values = new Float64Array(rows.length * columns.length);
  columns.forEach((column, j) => {
    values.set(pick(column, rows), j * rows.length);
  });
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) values[i] = Number.NaN;
  return { rows: rows.length, columns: columns.length, values };
}

export function columnOf({ rows, values }: Matrix, j: number): Float64Array {
  return values.subarray(j * rows, (j + 1) * rows);
}
