// Which column of a file of summary statistics is which: as the user names them, or else by their usual names.
import * as v from "valibot";
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { columnName } from "../tables/schemas.js";
import { columnNamed, listed, type Table } from "../tables/table.js";
import { type Roles, usualRoles } from "./usual-names.js";

/** Each names a column of the table. One that is left out is found by its usual names. */
export interface SummaryColumns {
  id?: string;
  chromosome?: string;
  position?: string;
  /** The allele whose effect is given. */
  effectAllele?: string;
  otherAllele?: string;
  /** Such as a slope or a log odds ratio. */
  effect?: string;
  /** An odds or hazard ratio, in place of `effect`. */
  ratio?: string;
  /** For a ratio, that of its log. */
  se?: string;
  /** A z or t statistic, in place of `effect` and `se`. */
  z?: string;
  /** Two-sided p-values, in place of `se`. */
  p?: string;
  /** How many people the study had, or the column that says so for each variant. */
  n?: string | number;
  /** In place of `n`: how many were cases and how many controls, which give the effective size. */
  cases?: string | number;
  controls?: string | number;
}

const people = v.optional(v.union([v.string(), v.number()], "a number, or the name of a column"));

/** @internal */
export const columnEntries = {
  id: v.optional(columnName),
  chromosome: v.optional(columnName),
  position: v.optional(columnName),
  effectAllele: v.optional(columnName),
  otherAllele: v.optional(columnName),
  effect: v.optional(columnName),
  ratio: v.optional(columnName),
  se: v.optional(columnName),
  z: v.optional(columnName),
  p: v.optional(columnName),
  n: people,
  cases: people,
  controls: people,
};

/** What the user names rules out the usual columns that would be used in its place. */
const rivals: Partial<Record<keyof SummaryColumns, (keyof Roles)[]>> = {
  effect: ["ratio", "z"],
  ratio: ["effect", "z"],
  z: ["effect", "ratio"],
  p: ["se", "z", "minusLog10P"],
  n: ["effectiveN", "halfEffectiveN", "cases", "controls"],
  cases: ["effectiveN", "halfEffectiveN", "n"],
  controls: ["effectiveN", "halfEffectiveN", "n"],
  // The usual column of frequencies may be those of another allele.
  effectAllele: ["frequency"],
};

const sizes: (keyof Roles)[] = ["effectiveN", "halfEffectiveN", "cases", "controls", "n"];

/** One way to know the study's size. An effective size is the surest, and a count of all the people the least. */
function withOneSize(roles: Roles): Roles {
  const ways: (keyof Roles)[][] = [["effectiveN"], ["halfEffectiveN"], ["cases", "controls"], ["n"]];
  const way = ways.find((needed) => needed.every((role) => roles[role]));
  for (const role of sizes) if (!way?.includes(role)) roles[role] = undefined;
  return { ...roles, n: roles.effectiveN ?? roles.halfEffectiveN ?? roles.n };
}

/** The names of the columns that would be used for the options that are left out. */
export function usualColumns(table: Table): Partial<Record<keyof SummaryColumns, string>> {
  const roles = withOneSize(usualRoles(table));
  const options = Object.keys(columnEntries) as (keyof SummaryColumns)[];
  return Object.fromEntries(options.flatMap((role) => (roles[role] ? [[role, roles[role].name]] : [])));
}

export function findRoles(table: Table, given: SummaryColumns): Roles {
  const roles = usualRoles(table);
  const usual = { ...roles };
  const named = (Object.keys(columnEntries) as (keyof SummaryColumns)[]).filter(
    (role) => given[role] !== undefined,
  );
  for (const role of named) for (const rival of rivals[role] ?? []) roles[rival] = undefined;
  for (const role of named) {
    const name = given[role];
    roles[role] = typeof name === "string" ? columnNamed(table, name) : undefined;
  }
  if (roles.effectAllele === usual.effectAllele) roles.frequency = usual.frequency;
  else roles.minorFrequency ??= usual.frequency;
  if (given.otherAllele === undefined && roles.effectAllele === usual.otherAllele)
    roles.otherAllele = usual.effectAllele;
  const present = listed(
    table.columns.map(({ name }) => name),
    20,
  );
  if (!roles.z && !((roles.effect ?? roles.ratio) && (roles.se ?? roles.p ?? roles.minusLog10P))) {
    throw new FarrierError(
      "invalid-data",
      phrase`The file needs z-scores, or effects with standard errors or p-values, but its columns are ${present}. Name them with ${option("z")}, or with ${option("effect")} and ${option("se")}.`,
    );
  }
  const has = (role: "n" | "cases" | "controls"): boolean => (roles[role] ?? given[role]) !== undefined;
  if (!has("n") && !roles.effectiveN && !roles.halfEffectiveN && !(has("cases") && has("controls"))) {
    throw new FarrierError(
      "invalid-option",
      phrase`No column says how many people the study had. Give that number as ${option("n")}, or give ${option("cases")} and ${option("controls")}.`,
    );
  }
  return given.cases === undefined && given.controls === undefined ? withOneSize(roles) : roles;
}
