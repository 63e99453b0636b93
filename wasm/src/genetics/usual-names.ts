// The columns of GWAS-SSF, PLINK, REGENIE, SAIGE, BOLT-LMM, METAL, GCTA, GEMMA, LDSC and the PGC, by their names.
import type { Column, Table } from "../tables/table.js";

/**
 * With the surest first. Letter case does not count, and an underscore stands for a space, dot or hyphen too, or for
 * nothing. No other likeness is enough: GEMMA's n_miss is the opposite of PLINK's NMISS.
 */
const usualNames = {
  id: "rs_id id snp variant_id marker_name snp_id marker_id marker variant rs rsids",
  chromosome: "chromosome chrom chr",
  position: "base_pair_location pos bp position ps genpos",
  effectAllele: "effect_allele a1 allele_1 ea alt",
  otherAllele: "other_allele a2 allele_0 omitted ax non_effect_allele nea allele_2 a0",
  effect: "beta effect b log_odds log_or log(or)",
  ratio: "odds_ratio or hazard_ratio hr",
  se: "standard_error se log(or)_se log_or_se std_err se_beta",
  z: "z z_stat t_stat z_score stat",
  p: "p_value p p_val p_bolt_lmm p_bolt_lmm_inf p_wald",
  minusLog10P: "neg_log_10_p_value log10_p neg_log10_p -log10(p) mlogp",
  effectiveN: "n_eff effective_n n_effective",
  halfEffectiveN: "neff_half neffdiv2",
  cases: "n_cases n_case n_cas nca",
  controls: "n_controls n_control n_ctrl n_con nco",
  n: "n obs_ct nmiss sample_size total_sample_size n_total weight",
  frequency: "effect_allele_frequency a1_freq eaf freq1 af1 af_allele2 frq freq",
  minorFrequency: "maf",
  reference: "ref",
  alternate: "alt",
  test: "test",
  error: "errcode",
  extra: "extra",
  converged: "converge is_spa_converge",
};

export type Roles = Partial<Record<keyof typeof usualNames, Column>>;

const spelling = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^#/, "")
    .replace(/(?<=.)[ .-]/g, "_");

export function usualRoles(table: Table): Roles {
  const filled = table.columns.filter(({ missing }) => missing.length < table.rows);
  const byName = new Map(filled.toReversed().map((column) => [spelling(column.name), column]));
  const isSaige = byName.has("af_allele2") || byName.has("ac_allele2");
  // SAIGE's Tstat is a score, not a t statistic. The other two mean this only in PLINK's and METAL's files.
  if (isSaige) byName.delete("tstat");
  if (!byName.has("test")) byName.delete("stat");
  if (!byName.has("markername") || !byName.has("zscore")) byName.delete("weight");
  const find = (name: string): Column | undefined => byName.get(name) ?? byName.get(name.replaceAll("_", ""));
  const roles: Roles = Object.fromEntries(
    Object.entries(usualNames).map(([role, names]) => [role, names.split(" ").map(find).find(Boolean)]),
  );
  // SAIGE has the names that METAL has, but gives the effect of the second allele.
  if (isSaige) [roles.effectAllele, roles.otherAllele] = [roles.otherAllele, roles.effectAllele];
  return roles;
}

/** GWAS-SSF numbers the mitochondria 25, which to PLINK is the part that X and Y share. */
export const isGwasSsf = ({ position }: Roles): boolean =>
  position?.name.toLowerCase() === "base_pair_location";
