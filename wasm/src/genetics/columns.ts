// Finds the columns of a file of summary statistics by the names that GWAS-SSF, PLINK 2, REGENIE and PRS-CS use.
import * as v from "valibot";
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { columnName } from "../tables/schemas.js";
import { type Column, columnNamed, listed, type Table } from "../tables/table.js";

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
}

/** In lower case and without punctuation, with the surest first. */
const usualNames = {
  id: ["rsid", "id", "snp", "variantid", "markername", "snpid", "markerid", "marker", "variant"],
  chromosome: ["chromosome", "chrom", "chr"],
  position: ["basepairlocation", "pos", "genpos", "bp", "position"],
  effectAllele: ["effectallele", "a1", "allele1", "ea", "alt"],
  otherAllele: ["otherallele", "a2", "allele0", "omitted", "ax", "noneffectallele", "nea", "allele2"],
  effect: ["beta", "effect", "b", "logodds", "logor"],
  ratio: ["oddsratio", "or", "hazardratio", "hr"],
  se: ["standarderror", "se", "logorse", "stderr", "sebeta"],
  z: ["z", "zstat", "tstat", "zscore", "stat"],
  p: ["pvalue", "p", "pval"],
  n: ["n", "obsct", "nmiss", "samplesize", "neff"],
  minusLog10P: ["neglog10pvalue", "log10p", "neglog10p"],
  frequency: ["effectallelefrequency", "a1freq", "eaf", "freq1", "frq", "maf"],
  reference: ["ref"],
  alternate: ["alt"],
  test: ["test"],
};

export type Roles = Partial<Record<keyof typeof usualNames, Column>>;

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
  n: v.optional(v.union([v.string(), v.number()], "a number, or the name of a column")),
};

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** What the user names rules out the usual columns that would be used in its place. */
const rivals: Partial<Record<keyof SummaryColumns, (keyof Roles)[]>> = {
  effect: ["ratio", "z"],
  ratio: ["effect", "z"],
  z: ["effect", "ratio"],
  p: ["se", "z"],
};

function usualRoles(table: Table): Roles {
  const byName = new Map(table.columns.toReversed().map((column) => [plain(column.name), column]));
  const isFilled = (column?: Column): boolean => column !== undefined && column.missing.length < table.rows;
  const roles: Roles = Object.fromEntries(
    Object.entries(usualNames).map(([role, names]) => [
      role,
      names.map((name) => byName.get(name)).find(isFilled),
    ]),
  );
  // SAIGE has the names that METAL has, but gives the effect of the second allele.
  if (byName.has("afallele2"))
    [roles.effectAllele, roles.otherAllele] = [roles.otherAllele, roles.effectAllele];
  return roles;
}

/** The names of the columns that would be used for the options that are left out. */
export function usualColumns(table: Table): Partial<Record<keyof SummaryColumns, string>> {
  const roles = usualRoles(table);
  const options = Object.keys(columnEntries) as (keyof SummaryColumns)[];
  return Object.fromEntries(options.flatMap((role) => (roles[role] ? [[role, roles[role].name]] : [])));
}

export function findRoles(table: Table, given: SummaryColumns): Roles {
  const roles = usualRoles(table);
  const named = (Object.keys(columnEntries) as (keyof SummaryColumns)[]).filter(
    (role) => given[role] !== undefined,
  );
  for (const role of named) for (const rival of rivals[role] ?? []) roles[rival] = undefined;
  for (const role of named) {
    const name = given[role];
    roles[role] = typeof name === "string" ? columnNamed(table, name) : undefined;
  }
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
  if (!roles.n && given.n === undefined) {
    throw new FarrierError(
      "invalid-option",
      phrase`No column says how many people the study had. Give that number as ${option("n")}.`,
    );
  }
  return roles;
}
