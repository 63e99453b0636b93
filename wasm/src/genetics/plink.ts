// Reads a PLINK 1 fileset in pieces: the .fam and .bim files as streams of lines, and the .bed file by variant.
import { FarrierError } from "../errors.js";
import type { Genotypes } from "../generated/types.js";
import { counted, quoted } from "../tables/table.js";
import { panelConversion } from "./other-genotypes.js";

/** As much of a `Blob` or a `File` as is needed to read parts of it. */
export interface ByteSource {
  size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** The three files of a PLINK 1 binary fileset. */
export interface PanelFiles {
  bed: ByteSource;
  bim: ByteSource;
  fam: ByteSource;
}

export interface PanelVariant {
  chromosome: string;
  id: string;
  position: number;
  /** The .bed file counts the first. */
  alleles: [string, string];
}

const bytesPerRead = 1 << 22;
/** A page is frozen while the lines of one piece are matched. */
const textPerRead = 1 << 18;
const longestLine = 1 << 20;
const headerBytes = 3;
const chromosomeName = /^(?!(nan?|inf(inity)?)$)[\w.:|*-]+$/i;
const sexCode = /^"?(-?[\d.]+|[mfu]|(fe)?male|unknown|nan?)"?$/i;

const badPanel = (message: string): FarrierError => new FarrierError("invalid-data", message);

async function bytesOf(source: ByteSource, start: number, end: number): Promise<Uint8Array> {
  return new Uint8Array(await source.slice(start, Math.min(end, source.size)).arrayBuffer());
}

type Pause = (share: number) => Promise<void>;

/** Visits the fields of each line that is not empty, and returns how many those were. */
async function readLines(
  source: ByteSource,
  name: string,
  pause: Pause,
  visit: (fields: string[], index: number) => void,
): Promise<number> {
  const decoder = new TextDecoder();
  let [count, rest] = [0, ""];
  for (let start = 0; start < source.size; start += textPerRead) {
    const stream = start + textPerRead < source.size;
    const lines = (
      rest + decoder.decode(await bytesOf(source, start, start + textPerRead), { stream })
    ).split(/[\r\n]+/);
    rest = stream ? (lines.pop() as string) : "";
    if (rest.length > longestLine) throw badPanel(`The panel's ${name} file is not made of lines of text.`);
    for (const line of lines) {
      const trimmed = line.trim();
      if (trimmed !== "") visit(trimmed.split(/[ \t]+/), count++);
    }
    await pause(start / source.size);
  }
  if (count === 0) throw badPanel(`The panel's ${name} file is empty.`);
  return count;
}

function wrongLine(name: string, index: number, fields: string[], wanted: string): FarrierError {
  return badPanel(
    `Line ${index + 1} of the panel's ${name} file is ${quoted(fields.join(" "))}, but it must hold ${wanted}, with spaces or tabs between.`,
  );
}

/** `width` is that of the first line: PLINK 2 may leave out the third column, of centimorgans. */
function variantOf(fields: string[], index: number, width: number): PanelVariant {
  const [position, first, second] = fields.slice(-3);
  const isWhole = fields.length === width && (width === 5 || width === 6);
  if (!isWhole || !chromosomeName.test(fields[0]) || !Number.isInteger(Number(position)))
    throw wrongLine(
      ".bim",
      index,
      fields,
      "a chromosome, an ID, a genetic distance, a position and two alleles",
    );
  return { chromosome: fields[0], id: fields[1], position: Number(position), alleles: [first, second] };
}

async function checkBedHeader(bed: ByteSource): Promise<void> {
  const [first, second, mode] = await bytesOf(bed, 0, headerBytes);
  const isPgen = first === 0x6c && second === 0x1b && mode > 1;
  const isVcf = (first === 0x23 && second === 0x23) || (first === 0x1f && second === 0x8b);
  if (isPgen || isVcf) throw badPanel(panelConversion(isPgen ? "panel.pgen" : "panel.vcf.gz") as string);
  if (first !== 0x6c || second !== 0x1b || mode !== 1) {
    throw badPanel(
      "The panel's .bed file does not start as a PLINK file of genotypes by variant does. Make one with plink2 --make-bed.",
    );
  }
}

/** Each byte with its four genotypes counting the other allele: 00 and 11 change places. */
const otherAllele = Uint8Array.from({ length: 256 }, (_, byte) => {
  const homozygous = ~(byte ^ (byte >> 1)) & 0x55;
  return byte ^ (homozygous * 3);
});

export class Panel {
  readonly people: number;
  readonly variants: number;
  readonly #bed: ByteSource;
  readonly #bytesPerVariant: number;

  private constructor(bed: ByteSource, people: number, variants: number) {
    this.#bed = bed;
    this.people = people;
    this.variants = variants;
    this.#bytesPerVariant = Math.ceil(people / 4);
    const expected = headerBytes + variants * this.#bytesPerVariant;
    if (bed.size === expected) return;
    throw badPanel(
      `The panel's .bed file has ${counted(bed.size, "byte")}, but ${counted(variants, "variant")} of ${people.toLocaleString("en")} people take ${expected.toLocaleString("en")}. ` +
        `It ${bed.size < expected ? "was cut short, or " : ""}does not belong with this .bim and .fam file. Copy all three again.`,
    );
  }

  /** Shows each variant to `visit` and keeps none, since a panel may have far more than a study. */
  static async open(
    { bed, bim, fam }: PanelFiles,
    pause: Pause,
    visit: (variant: PanelVariant, index: number) => void,
  ): Promise<Panel> {
    await checkBedHeader(bed);
    const people = await readLines(
      fam,
      ".fam",
      () => pause(0),
      (fields, index) => {
        // A header would pass for one more person, whose genotypes are the padding of the .bed file.
        if (!sexCode.test(fields[4] ?? ""))
          throw wrongLine(".fam", index, fields, "a family, a person, two parents and a sex (1, 2 or 0)");
      },
    );
    if (people < 2) throw badPanel("The panel has one person. Correlations need hundreds.");
    let width = 0;
    const variants = await readLines(bim, ".bim", pause, (fields, index) => {
      width ||= fields.length;
      visit(variantOf(fields, index, width), index);
    });
    return new Panel(bed, people, variants);
  }

  /** The variants at these places of the file. Those that are `swapped` count their second allele. */
  async read(places: readonly number[], swapped: readonly boolean[]): Promise<Genotypes> {
    const each = this.#bytesPerVariant;
    const bytes = new Uint8Array(places.length * each);
    for (let k = 0; k < places.length; ) {
      const first = places[k];
      const isNear = (next: number): boolean =>
        places[next] > places[next - 1] && (places[next] - first) * each < bytesPerRead;
      let end = k + 1;
      while (end < places.length && isNear(end)) end++;
      const run = await bytesOf(
        this.#bed,
        headerBytes + first * each,
        headerBytes + (places[end - 1] + 1) * each,
      );
      for (; k < end; k++) {
        const variant = run.subarray((places[k] - first) * each, (places[k] - first + 1) * each);
        bytes.set(swapped[k] ? variant.map((byte) => otherAllele[byte]) : variant, k * each);
      }
    }
    return { people: this.people, bytes };
  }
}
