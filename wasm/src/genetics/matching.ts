// Pairs the rows of a study with the variants of a panel, by ID or else by position, and aligns their alleles.
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { cellAt, quoted } from "../tables/table.js";
import { type Alignment, align } from "./alleles.js";
import type { PanelVariant } from "./plink.js";
import { ok, type RowStatuses } from "./rows.js";
import { isGwasSsf, type Roles } from "./usual-names.js";

export interface Place {
  chromosome: string;
  position: number;
}

/** A variant of the study, as a panel has it. */
export interface Match extends Place {
  row: number;
  /** Which panel, and where in it. */
  panel: number;
  place: number;
  /** The panel counts the study's other allele. */
  swapped: boolean;
  /** As the panel spells them. */
  id: string;
  effectAllele: string;
  otherAllele: string;
}

/** As PLINK numbers them. The ends that X shares with Y have the positions of X. */
const otherNames: Record<string, string> = {
  23: "X",
  24: "Y",
  25: "X",
  XY: "X",
  PAR1: "X",
  PAR2: "X",
  26: "MT",
  M: "MT",
};

export function plainChromosome(name: string, isSsf = false): string {
  const bare = name.toUpperCase().replace(/^(CHR)?0*(?=.)/, "");
  if (isSsf && bare === "25") return "MT";
  return Object.hasOwn(otherNames, bare) ? otherNames[bare] : bare;
}

export function placeInStudy(roles: Roles, row: number): Place | undefined {
  const { chromosome, position } = roles;
  if (!chromosome || !position) return undefined;
  return {
    chromosome: plainChromosome(cellAt(chromosome, row), isGwasSsf(roles)),
    position: position.values[row],
  };
}

export const isId = (id: string): boolean => !/^(\.|#?N\/?A|)$/i.test(id);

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
  "could be the insertion or the deletion at its place",
  "strand-ambiguous",
  "a repeat of another row",
];
const [otherAlleles, eitherIndel, ambiguous, repeated] = [1, 2, 3, 4];

/** So many variants on the panel's strand, with under this share on the other, show the strand of the rest. */
const [fewestToShowStrand, mostOnOtherStrand] = [20, 0.001];

interface Candidate extends Match {
  isById: boolean;
  alignment: Alignment;
}

export class Matcher {
  /** By the study's row, for those that the panel has at all: where that is. */
  readonly unmatchedPlaces = new Map<number, Place>();
  readonly #roles: Roles;
  readonly #byId: RowIndex;
  readonly #byPosition: RowIndex;
  readonly #best: (Candidate | undefined)[];
  /** How near each row has come to a match, as an index of `reasons`. */
  readonly #reached: Uint8Array;
  /** By chromosome and then by panel, the first and last position of a variant of the study. */
  readonly #spans = new Map<string, Map<number, [number, number]>>();

  constructor(roles: Roles, statuses: RowStatuses) {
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
    this.#best = new Array(statuses.rows);
    this.#reached = new Uint8Array(statuses.rows);
    this.#byId = new RowIndex(statuses.rows);
    this.#byPosition = new RowIndex(statuses.rows);
    statuses.requirePresent(effectAllele);
  }

  /** Every row of the study comes here before a variant is offered. It is apart so that a page can pause in between. */
  index(statuses: RowStatuses, start: number, end: number): void {
    const { id } = this.#roles;
    for (let row = start; row < end; row++) {
      if (statuses.item(row) !== ok) continue;
      if (id) this.#byId.add(cellAt(id, row).toLowerCase(), row);
      const place = placeInStudy(this.#roles, row);
      if (place) this.#byPosition.add(`${place.chromosome}:${place.position}`, row);
    }
  }

  offer(variant: PanelVariant, panel: number, place: number): void {
    const [chromosome, { position, id }] = [plainChromosome(variant.chromosome), variant];
    const named = isId(id) ? this.#byId.get(id.toLowerCase()) : [];
    const isById = named.length > 0;
    const alleles = variant.alleles.map((allele) => allele.toUpperCase());
    let isTaken = false;
    for (const row of isById ? named : this.#byPosition.get(`${chromosome}:${position}`)) {
      this.#widenSpan(chromosome, panel, position);
      const alignment = align(this.#roles, row, alleles);
      const earlier = this.#best[row];
      if (!alignment) this.#miss(row, otherAlleles, { chromosome, position });
      else if (!isById && alignment.indel?.agrees === false)
        this.#miss(row, eitherIndel, { chromosome, position });
      else if (earlier && (earlier.isById || !isById)) continue;
      else if (isTaken) this.#reached[row] = repeated;
      else {
        isTaken = true;
        const { swapped } = alignment;
        const [effectAllele, otherAllele] = swapped ? variant.alleles.toReversed() : variant.alleles;
        this.#best[row] = {
          row,
          panel,
          place,
          swapped,
          chromosome,
          position,
          id,
          effectAllele,
          otherAllele,
          isById,
          alignment,
        };
      }
    }
  }

  /** After the last offer. It gives every other row its status. */
  finish(statuses: RowStatuses, keepAmbiguous?: boolean): Match[] {
    this.#refuseOverlap();
    const candidates = this.#best.filter((one) => one !== undefined);
    const onStrand = (same: boolean): number =>
      candidates.reduce((sum, { alignment }) => sum + Number(alignment.sameStrand === same), 0);
    const keeps =
      keepAmbiguous ??
      (onStrand(true) >= fewestToShowStrand && onStrand(false) <= mostOnOtherStrand * onStrand(true));
    for (const one of candidates) {
      const { row, isById, alignment } = one;
      const isOneOfTwo = !isById && alignment.indel?.isPresumed && this.#reached[row] === eitherIndel;
      if (!isOneOfTwo && (keeps || !alignment.isPalindrome)) continue;
      this.#miss(row, isOneOfTwo ? eitherIndel : ambiguous, one);
      this.#best[row] = undefined;
    }
    this.#reached.forEach((reached, row) => {
      if (!this.#best[row]) statuses.leaveOut(row, reasons[reached]);
    });
    return candidates
      .filter(({ row }) => this.#best[row])
      .sort((a, b) => a.panel - b.panel || a.place - b.place);
  }

  #miss(row: number, reason: number, place: Place): void {
    this.#reached[row] = Math.max(this.#reached[row], reason);
    this.unmatchedPlaces.set(row, place);
  }

  #widenSpan(chromosome: string, panel: number, position: number): void {
    const spans = this.#spans.get(chromosome) ?? new Map<number, [number, number]>();
    const [first, last] = spans.get(panel) ?? [position, position];
    this.#spans.set(chromosome, spans.set(panel, [Math.min(first, position), Math.max(last, position)]));
  }

  /** Variants of different panels are taken as uncorrelated, so neighbours in two would count one signal twice. */
  #refuseOverlap(): void {
    for (const [chromosome, spans] of this.#spans) {
      const inOrder = [...spans].sort(([, a], [, b]) => a[0] - b[0]);
      const k = inOrder.findIndex(([, [first]], k) => k > 0 && first <= inOrder[k - 1][1][1]);
      if (k < 0) continue;
      const [a, b] = [inOrder[k - 1][0] + 1, inOrder[k][0] + 1].sort((a, b) => a - b);
      const said = phrase`Filesets ${a} and ${b} of ${option("panel")} cover the same variants of chromosome ${quoted(chromosome)}. Give one panel, whole or by chromosome. To pool two, merge them with plink --bmerge.`;
      throw new FarrierError("invalid-data", said);
    }
  }
}
