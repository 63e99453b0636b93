// Whether a row of a study and a variant of a panel have the same alleles, and which way round.
import { type Column, cellAt } from "../tables/table.js";
import type { Roles } from "./usual-names.js";

export interface Alignment {
  /** The panel counts the study's other allele. */
  swapped: boolean;
  /** Undefined where the alleles cannot show it: they are A and T, C and G, not single letters, or only one is given. */
  sameStrand?: boolean;
  /** A and T, or C and G. */
  isPalindrome: boolean;
  /**
   * An insertion and a deletion at one place have the same two alleles, and differ in which is the reference. A panel
   * has that second. A study that does not say is presumed to give it as its other allele.
   */
  indel?: { agrees: boolean; isPresumed: boolean };
}

const complements = new Map(Object.entries({ A: "T", T: "A", C: "G", G: "C" }));

/** Undefined if the row's alleles are not these on either strand. */
export function align(roles: Roles, row: number, [first, second]: string[]): Alignment | undefined {
  const at = (column?: Column): string | undefined =>
    column && (cellAt(column, row).toUpperCase() || undefined);
  const [effect, reference] = [at(roles.effectAllele), at(roles.reference)];
  // PLINK 2 gives the effect of either of REF and ALT.
  const other = at(roles.otherAllele) ?? (reference === effect ? at(roles.alternate) : reference);
  const fits = (a?: string, b?: string): boolean => a === effect && (other === undefined || b === other);
  const opposite = [first, second].map((allele) => complements.get(allele) ?? "");
  const isPalindrome = opposite[0] === second;
  const showsStrand = other !== undefined && !isPalindrome && !opposite.includes("");
  for (const [a, b] of showsStrand ? [[first, second], opposite] : [[first, second]]) {
    if (!fits(a, b) && !fits(b, a)) continue;
    const swapped = !fits(a, b);
    const agrees = reference === undefined ? !swapped : reference === second;
    return {
      swapped,
      isPalindrome,
      sameStrand: showsStrand ? a === first : undefined,
      indel: first.length === second.length ? undefined : { agrees, isPresumed: reference === undefined },
    };
  }
  return undefined;
}
