// Every row keeps its place. One that cannot be used gets a status that says why.
import { FarrierError } from "../errors.js";
import { type Column, cellAt, counted, quoted, type Table } from "../tables/table.js";
import type { Warning } from "../types.js";

export const ok = "ok";

/** The status of each row, which starts as `ok`. The first reason to leave a row out is the one that stays. */
export class RowStatuses {
  readonly rows: number;
  /** Each row's place in `#texts`. Its zeros take no memory until they are written. */
  readonly #codes: Uint32Array;
  readonly #texts = [ok];
  readonly #codeOf = new Map<string, number>();
  readonly #counts = [0];

  constructor(table: Table) {
    this.rows = table.rows;
    this.#codes = new Uint32Array(table.rows);
    this.#counts[0] = table.rows;
    for (const [row, reason] of table.setAside ?? []) this.leaveOut(row, reason);
  }

  readonly item = (row: number): string => this.#texts[this.#codes[row]];

  leaveOut(row: number, reason: string): void {
    if (this.#codes[row] !== 0) return;
    const code = this.#codeOf.get(reason) ?? this.#texts.push(reason) - 1;
    this.#codeOf.set(reason, code);
    this.#codes[row] = code;
    this.#counts[code] = (this.#counts[code] ?? 0) + 1;
    this.#counts[0]--;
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
