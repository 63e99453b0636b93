// Every row keeps its place. One that cannot be used gets a status that says why.
import { FarrierError } from "../../errors.js";
import type { Matrix, Warning } from "../../types.js";
import { toArray, withList } from "../lazy.js";
import { checkCount } from "../limits.js";
import { type Column, cellAt, counted, quoted, type Table } from "../table.js";
import type { OutputColumn } from "../write-csv.js";

export const ok = "ok";

/** The status of each row, which starts as `ok`. The first reason to leave a row out is the one that stays. */
export class RowStatuses {
  readonly rows: number;
  /** Each row's place in `#texts`. Its zeros take no memory until they are written. */
  readonly #codes: Uint32Array;
  readonly #texts = [ok];
  readonly #codeOf = new Map<string, number>();
  readonly #counts = [0];
  #array?: string[];

  constructor(table: Table) {
    this.rows = table.rows;
    this.#codes = new Uint32Array(table.rows);
    this.#counts[0] = table.rows;
    for (const [row, reason] of table.setAside ?? []) this.leaveOut(row, reason);
  }

  readonly item = (row: number): string => this.#texts[this.#codes[row]];

  /** Every row's status. For a long table, `item` is far cheaper. */
  get statuses(): string[] {
    this.#array ??= toArray({ length: this.rows, item: this.item });
    return this.#array;
  }

  leaveOut(row: number, reason: string): void {
    if (this.#codes[row] !== 0) return;
    const code = this.#codeOf.get(reason) ?? this.#texts.push(reason) - 1;
    this.#codeOf.set(reason, code);
    this.#codes[row] = code;
    this.#counts[code] = (this.#counts[code] ?? 0) + 1;
    this.#counts[0]--;
    if (this.#array) this.#array[row] = reason;
  }

  requirePresent(column: Column): void {
    for (const row of column.missing) this.leaveOut(row, `${column.name} is missing`);
  }

  requireNumbers(column: Column): void {
    this.requirePresent(column);
    const { values } = column;
    for (let row = 0; row < values.length; row++) {
      if (Number.isFinite(values[row]) || this.#codes[row] !== 0) continue;
      const fault = Number.isNaN(values[row]) ? `not a number: ${quoted(cellAt(column, row))}` : "infinite";
      this.leaveOut(row, `${column.name} is ${fault}`);
    }
  }

  /** The rows still in use. */
  usedIndices(): Uint32Array {
    const used = new Uint32Array(this.#counts[0]);
    for (let row = 0, k = 0; k < used.length; row++) if (this.#codes[row] === 0) used[k++] = row;
    if (used.length > 0) return used;
    throw new FarrierError("invalid-data", `No row can be used: ${this.#reasons()}.`);
  }

  used(): number[] {
    return Array.from(this.usedIndices());
  }

  warnings(): Warning[] {
    const count = this.rows - this.#counts[0];
    if (count === 0) return [];
    const message = `Left out ${count.toLocaleString("en")} of ${counted(this.rows, "row")}: ${this.#reasons()}.`;
    return [{ code: "rows-left-out", message }];
  }

  #reasons(): string {
    const codes = [...new Set(this.#codes.filter(Boolean))].sort((a, b) => this.#counts[b] - this.#counts[a]);
    const commonest = codes
      .slice(0, 5)
      .map((code) => `${this.#texts[code]} (${counted(this.#counts[code], "row")})`);
    return [...commonest, ...(codes.length > commonest.length ? ["and others"] : [])].join("; ");
  }
}

export function pick(values: ArrayLike<number>, rows: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
  return picked;
}

/** Undoes `pick`, with NaN in the rows that were not picked. */
export function spread(values: ArrayLike<number>, rows: ArrayLike<number>, count: number): Float64Array {
  const all = new Float64Array(count).fill(Number.NaN);
  for (let i = 0; i < rows.length; i++) all[rows[i]] = values[i];
  return all;
}

/** Like `spread`, for several results of a long table: each is copied only if a program asks for its array. */
export function spreadColumns(
  results: Record<string, Float64Array | undefined>,
  rows: ArrayLike<number>,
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
