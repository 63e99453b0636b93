// The numbers of a file of summary statistics, as the core takes them.
import { screenVariants } from "../generated/genome.js";
import type { SummaryOptions } from "../generated/types.js";
import { type Column, cellAt, counted } from "../tables/table.js";
import type { Control, Warning } from "../types.js";
import type { SummaryColumns } from "./columns.js";
import { setAsideFailedTests } from "./failed-tests.js";
import { pick, type RowStatuses } from "./rows.js";
import type { Roles } from "./usual-names.js";

type Scores = Pick<SummaryOptions, "z" | "effects" | "se" | "minusLog10P">;

export interface PanelFrequencies {
  panelFrequencies: Float64Array;
  panelSize: number;
}

/** What a p-value that was written as 0 is taken to be: the least that a double holds. */
const leastP = 1e-320;
/** A weight is a multiple of its standard error, and past this could overflow. */
const mostSe = 1e100;

/** A file may hold 3e-500, which as a number is 0. */
function minusLog10(column: Column, row: number): number {
  if (column.values[row] > 1e-300) return -Math.log10(column.values[row]);
  const [digits, exponent = "0"] = cellAt(column, row).replace(",", ".").split(/e/i);
  return -Math.log10(Number(digits)) - Number(exponent);
}

export class Statistics {
  readonly warnings: Warning[] = [];
  readonly notes: string[] = [];
  /** The rows whose numbers can be used, whether or not they are fitted. */
  readonly usable: Uint32Array;
  readonly #roles: Roles;
  readonly #statuses: RowStatuses;
  readonly #scores: Record<string, Float64Array>;
  readonly #people: Record<string, Float64Array | number> = {};
  /** By row, once it has been screened. */
  readonly #sizes: Float64Array;

  /** Leaves out the rows whose numbers cannot be used. */
  constructor(roles: Roles, given: SummaryColumns, statuses: RowStatuses) {
    this.#roles = roles;
    this.#statuses = statuses;
    setAsideFailedTests(roles, statuses);
    this.#scores = this.#readScores();
    for (const name of ["n", "cases", "controls"] as const) {
      const [column, number, least] = [roles[name], given[name], name === "n" ? 4 : 2];
      const values = column && this.#checked(column, (value) => value >= least, `below ${least}`);
      if (typeof number === "number") this.#people[name] = number;
      else if (values)
        this.#people[name] = column === roles.halfEffectiveN ? values.map((n) => 2 * n) : values;
    }
    this.#sizes = new Float64Array(statuses.rows);
    this.usable = statuses.usedIndices();
  }

  scoresOf(rows: ArrayLike<number>): Scores {
    return Object.fromEntries(
      Object.entries(this.#scores).map(([name, values]) => [name, pick(values, rows)]),
    );
  }

  sizesOf(rows: ArrayLike<number>): Float64Array {
    return pick(this.#sizes, rows);
  }

  /** Settles the sample size of these rows, and leaves out those that the core finds at fault. */
  async screen(
    rows: number[],
    { signal, asIs = [] }: Control & { asIs?: readonly string[] },
    panel?: PanelFrequencies,
  ): Promise<void> {
    const { frequency, minorFrequency } = this.#roles;
    const frequencies = (frequency ?? minorFrequency)?.values;
    const { effects, se } = this.scoresOf(rows);
    const people = Object.entries(this.#people).map(([name, count]) => [
      name,
      typeof count === "number" ? count : pick(count, rows),
    ]);
    const { n, faults, notes } = await screenVariants({
      variants: rows.length,
      ...Object.fromEntries(people),
      ...panel,
      effects,
      se,
      frequencies: frequencies && pick(frequencies, rows),
      ofEitherAllele: !frequency || asIs.includes("other-allele-frequencies"),
      signal,
    });
    for (const [k, row] of rows.entries()) this.#sizes[row] = n[k];
    for (const { reason, variants } of faults)
      for (const k of variants) this.#statuses.leaveOut(rows[k], reason);
    this.notes.push(...notes);
    this.#statuses.usedIndices();
  }

  #checked(column: Column, isValid?: (value: number) => boolean, fault = "out of range"): Float64Array {
    this.#statuses.requireNumbers(column);
    column.values.forEach((value, row) => {
      if (isValid && !isValid(value)) this.#statuses.leaveOut(row, `${column.name} is ${fault}`);
    });
    return column.values;
  }

  #readScores(): Record<string, Float64Array> {
    const { effect, ratio, se, z, p, minusLog10P } = this.#roles;
    const positive = (column: Column) => this.#checked(column, (value) => value > 0, "not positive");
    const effects = () => (effect ? this.#checked(effect) : positive(ratio as Column).map(Math.log));
    if ((effect ?? ratio) && se) {
      const scores = { effects: effects(), se: positive(se) };
      this.#checked(se, (value) => value < mostSe, "too large");
      return scores;
    }
    if (z) return { z: this.#checked(z) };
    if (minusLog10P)
      return { effects: effects(), minusLog10P: this.#checked(minusLog10P, (value) => value >= 0) };
    const logs = this.#checked(p as Column, (value) => value >= 0 && value <= 1).map((_, row) =>
      minusLog10(p as Column, row),
    );
    const zeros = logs.filter((value) => value === Number.POSITIVE_INFINITY).length;
    const message = `${counted(zeros, "p-value")} of 0 ${zeros === 1 ? "was" : "were"} taken as ${leastP}, which understates the strongest effects. Standard errors would serve better.`;
    if (zeros > 0) this.warnings.push({ code: "p-underflow", message });
    const held = logs.map((value) => (Number.isFinite(value) ? value : -Math.log10(leastP)));
    return { effects: effects(), minusLog10P: held };
  }
}
