// Pairs the rows of a study with the variants of a panel, by ID or else by position, and aligns their alleles.
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { type Column, cellAt } from "../tables/table.js";
import type { Roles } from "./columns.js";
import type { PanelVariant } from "./plink.js";
import { ok, type RowStatuses } from "./rows.js";

/** A variant of the study, as a panel has it. */
export interface Match {
  row: number;
  /** Which panel, and where in it. */
  panel: number;
  place: number;
  /** The panel counts the study's other allele. */
  swapped: boolean;
  chromosome: string;
  position: number;
  /** As the panel spells them. */
  id: string;
  effectAllele: string;
  otherAllele: string;
}

const numbered: Record<string, string> = { 23: "X", 24: "Y", 25: "XY", 26: "MT", M: "MT" };

export function plainChromosome(name: string): string {
  const bare = name.toUpperCase().replace(/^(CHR)?0*(?=.)/, "");
  return Object.hasOwn(numbered, bare) ? numbered[bare] : bare;
}

const complements = new Map(Object.entries({ A: "T", T: "A", C: "G", G: "C" }));

/** Rows by a key that several may share, as the alleles of one position do. */
class RowIndex {
  readonly #last = new Map<string, number>();
  readonly #earlier: Int32Array;

  constructor(rows: number) {
    this.#earlier = new Int32Array(rows);
  }

  add(key: string, row: number): void {
    this.#earlier[row] = this.#last.get(key) ?? -1;
    this.#last.set(key, row);
  }

  get(key: string): number[] {
    const rows: number[] = [];
    // So many rows under one key means that it names nothing, and each would be tried again and again.
    for (let row = this.#last.get(key) ?? -1; row >= 0 && rows.length <= 100; row = this.#earlier[row])
      rows.push(row);
    return rows.length > 100 ? [] : rows.reverse();
  }
}

const reasons = [
  "not in the panel",
  "its alleles are not the panel's",
  "strand-ambiguous",
  "a repeat of another row",
];
const [otherAlleles, ambiguous, repeated, matched] = [1, 2, 3, 4];

export class Matcher {
  readonly matches: Match[] = [];
  readonly #roles: Roles;
  readonly #keepAmbiguous: boolean;
  readonly #byId: RowIndex;
  readonly #byPosition: RowIndex;
  /** How near each row has come to a match: an index of `reasons`, or `matched`. */
  readonly #reached: Uint8Array;

  constructor(roles: Roles, statuses: RowStatuses, keepAmbiguous: boolean) {
    const { id, chromosome, position, effectAllele } = roles;
    if (!effectAllele) {
      const said = phrase`A panel is matched by alleles, but no column gives the allele of each effect. Name it with ${option("effectAllele")}.`;
      throw new FarrierError("invalid-data", said);
    }
    if (!id && !(chromosome && position)) {
      const said = phrase`No column names the variants. Give ${option("id")}, or ${option("chromosome")} and ${option("position")}.`;
      throw new FarrierError("invalid-data", said);
    }
    this.#roles = roles;
    this.#keepAmbiguous = keepAmbiguous;
    this.#reached = new Uint8Array(statuses.rows);
    this.#byId = new RowIndex(statuses.rows);
    this.#byPosition = new RowIndex(statuses.rows);
    statuses.requirePresent(effectAllele);
  }

  /** Every row of the study comes here before a variant is offered. It is apart so that a page can pause in between. */
  index(statuses: RowStatuses, start: number, end: number): void {
    const { id, chromosome, position } = this.#roles;
    for (let row = start; row < end; row++) {
      if (statuses.item(row) !== ok) continue;
      if (id) this.#byId.add(cellAt(id, row).toLowerCase(), row);
      if (chromosome && position)
        this.#byPosition.add(`${plainChromosome(cellAt(chromosome, row))}:${position.values[row]}`, row);
    }
  }

  offer(variant: PanelVariant, panel: number, place: number): void {
    const chromosome = plainChromosome(variant.chromosome);
    const named = variant.id === "." ? [] : this.#byId.get(variant.id.toLowerCase());
    const rows = named.length > 0 ? named : this.#byPosition.get(`${chromosome}:${variant.position}`);
    const [first, second] = variant.alleles.map((allele) => allele.toUpperCase());
    let isTaken = false;
    for (const row of rows) {
      if (this.#reached[row] === matched) continue;
      const swapped = this.#isSwapped(row, first, second);
      let reached = isTaken ? repeated : matched;
      if (swapped === undefined) reached = otherAlleles;
      else if (complements.get(first) === second && !this.#keepAmbiguous) reached = ambiguous;
      this.#reached[row] = Math.max(this.#reached[row], reached);
      if (reached !== matched || swapped === undefined) continue;
      isTaken = true;
      const [effectAllele, otherAllele] = swapped ? variant.alleles.toReversed() : variant.alleles;
      const id = variant.id === "." && this.#roles.id ? cellAt(this.#roles.id, row) : variant.id;
      this.matches.push({
        row,
        panel,
        place,
        swapped,
        chromosome,
        position: variant.position,
        id,
        effectAllele,
        otherAllele,
      });
    }
  }

  leaveOutTheRest(statuses: RowStatuses): void {
    this.#reached.forEach((reached, row) => {
      if (reached !== matched) statuses.leaveOut(row, reasons[reached]);
    });
  }

  /** Undefined if the row's alleles are not these on either strand. */
  #isSwapped(row: number, first: string, second: string): boolean | undefined {
    const { effectAllele, otherAllele, reference, alternate } = this.#roles;
    const at = (column?: Column): string | undefined =>
      column && (cellAt(column, row).toUpperCase() || undefined);
    const effect = at(effectAllele);
    // PLINK 2 gives the effect of either of REF and ALT.
    const other = at(otherAllele) ?? (at(reference) === effect ? at(alternate) : at(reference));
    const fits = (a?: string, b?: string): boolean => a === effect && (other === undefined || b === other);
    const sides = [[first, second]];
    if (other !== undefined) sides.push([first, second].map((allele) => complements.get(allele) ?? ""));
    for (const [a, b] of sides) {
      if (fits(a, b)) return false;
      if (fits(b, a)) return true;
    }
    return undefined;
  }
}
