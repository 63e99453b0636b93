// The numbers of a file of summary statistics, as the core takes them.
import type { SummaryOptions } from "../generated/types.js";
import { type Column, cellAt, counted, fold } from "../tables/table.js";
import type { Warning } from "../types.js";
import type { Roles } from "./columns.js";
import type { RowStatuses } from "./rows.js";
import { pick } from "./rows.js";

export interface Statistics {
  /** Of some rows. */
  of(rows: ArrayLike<number>): Pick<SummaryOptions, "z" | "effects" | "se" | "p" | "n">;
  warnings: Warning[];
}

/** The least that a double holds with any precision. */
const leastP = 1e-320;
/** A weight is a multiple of its standard error, and past this could overflow. */
const mostSe = 1e100;

/** PLINK and REGENIE may add rows for covariates and other tests. */
function keepAdditiveTests(test: Column | undefined, statuses: RowStatuses): void {
  if (!test) return;
  const isAdditive = Array.from({ length: statuses.rows }, (_, row) => fold(cellAt(test, row)) === "add");
  if (!isAdditive.includes(true)) return;
  isAdditive.forEach((is, row) => {
    if (!is) statuses.leaveOut(row, "not the additive test");
  });
}

/** Leaves out the rows whose numbers cannot be used. */
export function readStatistics(roles: Roles, n: number | undefined, statuses: RowStatuses): Statistics {
  keepAdditiveTests(roles.test, statuses);
  const checked = (
    column: Column,
    isValid?: (value: number) => boolean,
    fault = "out of range",
  ): Float64Array => {
    statuses.requireNumbers(column);
    column.values.forEach((value, row) => {
      if (isValid && !isValid(value)) statuses.leaveOut(row, `${column.name} is ${fault}`);
    });
    return column.values;
  };
  const positive = (column: Column): Float64Array => checked(column, (value) => value > 0, "not positive");
  const effects = (): Float64Array =>
    roles.effect ? checked(roles.effect) : positive(roles.ratio as Column).map(Math.log);

  const lists: Record<string, Float64Array> = {};
  const warnings: Warning[] = [];
  if ((roles.effect ?? roles.ratio) && roles.se) {
    Object.assign(lists, { effects: effects(), se: positive(roles.se) });
    checked(roles.se, (value) => value < mostSe, "too large");
  } else if (roles.z) {
    lists.z = checked(roles.z);
  } else {
    const p = roles.p
      ? checked(roles.p, (value) => value >= 0 && value <= 1)
      : checked(roles.minusLog10P as Column, (value) => value >= 0).map((value) => 10 ** -value);
    Object.assign(lists, { effects: effects(), p: p.map((value) => Math.max(value, leastP)) });
    const tiny = p.filter((value) => value < leastP).length;
    const message = `${counted(tiny, "p-value")} too small to hold ${tiny === 1 ? "was" : "were"} taken as ${leastP}, which understates the strongest effects. Standard errors would serve better.`;
    if (tiny > 0) warnings.push({ code: "p-underflow", message });
  }
  const people = roles.n && checked(roles.n, (value) => value >= 4, "below 4");
  return {
    of: (rows) => ({
      ...Object.fromEntries(Object.entries(lists).map(([name, values]) => [name, pick(values, rows)])),
      n: people ? pick(people, rows) : (n as number),
    }),
    warnings,
  };
}
