// plink2 finds the variant of a weight by its ID, so each needs one of its own.
import { type Column, cellAt, counted } from "../tables/table.js";
import type { Warning } from "../types.js";
import { isId, type Match } from "./matching.js";

/** The panel's ID, or else the study's, or else one that is made from the variant's place and alleles. */
export function weightIds(matches: Match[], inStudy?: Column): { ids: string[]; warnings: Warning[] } {
  const given = matches.map(({ id, row }) => (isId(id) || !inStudy ? id : cellAt(inStudy, row)));
  const [seen, repeats] = [new Set<string>(), new Set<string>()];
  for (const id of given) (seen.has(id) ? repeats : seen).add(id);
  const ids = matches.map(({ chromosome, position, swapped, effectAllele, otherAllele }, j) => {
    if (isId(given[j]) && !repeats.has(given[j])) return given[j];
    return [
      chromosome,
      position,
      ...(swapped ? [effectAllele, otherAllele] : [otherAllele, effectAllele]),
    ].join(":");
  });
  const made = ids.filter((id, j) => id !== given[j]);
  const message = `For ${counted(made.length, "variant")} with no ID of its own, one was made, such as ${made[0]}. To score people, give theirs the same with plink2 --set-missing-var-ids '@:#:$r:$a'.`;
  return { ids, warnings: made.length > 0 ? [{ code: "repeated-ids", message }] : [] };
}
