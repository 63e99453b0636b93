// The columns that play a part in a regression other than outcome or predictor.
import * as v from "valibot";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import { columnName } from "../schemas.js";
import { type Column, cellAt, columnNamed, quoted, type Table } from "../table.js";
import { levelCodes, levelsOf } from "./encoding.js";
import { pick, type RowStatuses } from "./rows.js";

/** Each names a column, which is then not a predictor. A row with no value in it is left out. */
export interface RoleOptions {
  /** Whether each time in `y` ended in the event or was censored. It makes `"cox"` the default family. */
  status?: string;
  /** Under `"cox"`: each label has its own baseline hazard. */
  strata?: string;
  /** Added to the linear predictor. */
  offset?: string;
  /** The time or size that each count is of: an offset of its log. It makes `"poisson"` the default family. */
  exposure?: string;
  /** How often each row counts. */
  weights?: string;
  /** `y` is the number of successes out of so many. It makes `"logistic"` the default family. */
  trials?: string;
  /** Each label gets a random intercept. */
  cluster?: string;
  /** For `addAccuracy`: the rows of each label are held out together. */
  fold?: string;
}

export type Role = keyof RoleOptions;
export type Roles = Partial<Record<Role, Column>>;

const numericRoles: readonly Role[] = ["offset", "exposure", "weights", "trials"];
const roleNames: readonly Role[] = [...numericRoles, "status", "strata", "cluster", "fold"];

const optionalColumn = v.optional(columnName);
/** @internal */
export const roleEntries = Object.fromEntries(roleNames.map((role) => [role, optionalColumn])) as Record<
  Role,
  typeof optionalColumn
>;

/** Finds the columns, and leaves out the rows that lack a value in one. */
export function findRoles(table: Table, options: RoleOptions, y: Column, statuses: RowStatuses): Roles {
  const roles: Roles = {};
  for (const role of roleNames) {
    const name = options[role];
    if (name === undefined) continue;
    const column = columnNamed(table, name);
    if (column === y) {
      throw new FarrierError(
        "invalid-option",
        phrase`${option(role)} must be another column than the outcome; received ${quoted(name)}.`,
      );
    }
    const isNumeric = numericRoles.includes(role) || (role === "status" && column.type === "number");
    if (isNumeric) statuses.requireNumbers(column);
    else statuses.requirePresent(column);
    roles[role] = column;
  }
  return roles;
}

/** A row as its owner would find it. */
export function rowName({ fileRows }: Table, row: number, id?: Column): string {
  const place = fileRows ? `row ${fileRows[row]} of the file` : `row ${row + 1} of the table`;
  return id ? `${place} (${quoted(cellAt(id, row))})` : place;
}

export function labelsOf(column: Column, rows: readonly number[]): string[] {
  return rows.map((row) => cellAt(column, row).normalize());
}

/** Engines differ in the last bit of a logarithm, which would send a page's chains and a command's apart. */
const portableLog = (value: number): number => Math.round(Math.log(value) * 2 ** 30) / 2 ** 30;

/** The offset plus the log of the exposure, if there is either. */
export function offsetOf({ offset, exposure }: Roles, rows: readonly number[]): Float64Array | undefined {
  if (!offset && !exposure) return undefined;
  return Float64Array.from(
    rows,
    (row) => (offset?.values[row] ?? 0) + portableLog(exposure?.values[row] ?? 1),
  );
}

/** What `fitRegression` takes for each row, but for the outcome and its status. */
export function rowInputs(roles: Roles, rows: readonly number[], nameOf: (row: number) => string) {
  const { exposure, weights, trials, strata, cluster } = roles;
  const unexposed = exposure && rows.find((row) => exposure.values[row] <= 0);
  if (exposure && unexposed !== undefined) {
    throw new FarrierError(
      "invalid-data",
      `${quoted(exposure.name)} in ${nameOf(unexposed)} must be above 0, as an exposure is; received ${exposure.values[unexposed]}.`,
    );
  }
  const offset = offsetOf(roles, rows);
  return {
    ...(offset && { offset }),
    ...(weights && { weights: pick(weights.values, rows) }),
    ...(trials && { trials: pick(trials.values, rows) }),
    ...(strata && { strata: labelsOf(strata, rows) }),
    ...(cluster && { cluster: labelsOf(cluster, rows) }),
  };
}

/** The folds from 0, in the order of their labels. */
export function foldsOf(column: Column, rows: readonly number[]): Float64Array {
  return pick(levelCodes(column, levelsOf(column, rows)), rows);
}

/**
 * Rethrows a refusal by the core with its subject, such as `y[3]`, put as `describe` puts it. The index is among the
 * rows that were used, so it means nothing to the file's owner.
 */
export function renamingRow(describe: (input: string, index: number) => string | undefined) {
  return (error: unknown): never => {
    if (!(error instanceof FarrierError)) throw error;
    const found = /^((?:The prediction for )?)(\w+)\[(\d+)\]/.exec(error.message);
    const subject = found && describe(found[2], Number(found[3]));
    if (!subject) throw error;
    const reword = (text: string): string => text.replace(`${found[2]}[${found[3]}]`, () => subject);
    const messageParts = error.messageParts?.map((part) => ({ ...part, text: reword(part.text) }));
    throw new FarrierError(
      "invalid-data",
      { message: reword(error.message), messageParts },
      { cause: error },
    );
  };
}
