// The files that give the variants' correlations, and how each is told from a study's own.
import {
  type Control,
  FarrierError,
  type PanelFiles,
  panelConversion,
  phrase,
  readSideTable,
  type Table,
} from "farrier";
import type { Slot } from "../data/attachments.js";
import { control } from "../messages.js";
import { counted } from "../widgets.js";
import { FromFiles } from "./kind.js";

export interface CorrelationFiles {
  panel?: readonly File[];
  matrix?: File;
  blocks?: File;
}

const parts = ["bed", "bim", "fam"] as const;
const panelPart = /\.(bed|bim|fam)$/i;

/** In the order of their chromosomes, however the files arrived. */
function stemsOf(files: readonly File[]): string[] {
  const stems = new Set(files.map(({ name }) => name.replace(panelPart, "")));
  return [...stems].sort(new Intl.Collator("en", { numeric: true }).compare);
}

const partOf = (files: readonly File[], stem: string, part: string): File | undefined =>
  files.find(({ name }) => name.replace(panelPart, "") === stem && name.toLowerCase().endsWith(part));

function lacking(files: readonly File[]): string[] {
  return stemsOf(files).flatMap((stem) =>
    parts.filter((part) => !partOf(files, stem, part)).map((part) => `${stem}.${part}`),
  );
}

function describePanel(files: readonly File[]): string {
  const [stems, absent] = [stemsOf(files), lacking(files)];
  const name =
    stems.length === 1 ? stems[0] : `${counted(stems.length, "fileset")}, ${stems[0]} to ${stems.at(-1)}`;
  return absent.length > 0
    ? `${name}, which still lacks ${absent.join(", ")}`
    : `${name} (.bed, .bim and .fam)`;
}

function filesetsOf(files: readonly File[]): Record<keyof PanelFiles, File>[] {
  const absent = lacking(files);
  if (absent.length > 0)
    throw new FarrierError(
      "invalid-data",
      phrase`${control("panel")} lacks ${absent.join(", ")}. A panel is a .bed, a .bim and a .fam file of one name.`,
    );
  return stemsOf(files).map((stem) => {
    const [bed, bim, fam] = parts.map((part) => partOf(files, stem, part) as File);
    return { bed, bim, fam };
  });
}

const startOf = (file: File, bytes: number): Promise<string> =>
  file
    .slice(0, bytes)
    .text()
    .catch(() => "");

/** A list of regions is also called .bed, but is text. */
const listsRegions = async (file: File): Promise<boolean> =>
  /\.bed$/i.test(file.name) && /^[#\w]+[ \t]+\w+[ \t]/.test(await startOf(file, 100));

const rounding = 1e-4;

/** Whether two of its first lines start a diagonal of ones, with nothing larger beside it. */
async function holdsCorrelations(file: File): Promise<boolean> {
  if (/\.(ld|vcor1)(\.gz)?$/i.test(file.name)) return true;
  const lines = (await startOf(file, 1_000_000)).split(/[\r\n]+/, 3);
  const rows = lines.map((line) =>
    line
      .trim()
      .split(/[\s,;]+/)
      .map(Number),
  );
  const startsAt = (row: number, column: number): boolean =>
    [0, 1].every(
      (k) =>
        Math.abs(rows[row + k]?.[column + k] - 1) < rounding &&
        rows[row + k].slice(column).every((value) => !(Math.abs(value) > 1 + rounding)),
    );
  return startsAt(0, 0) || startsAt(1, 0) || startsAt(0, 1) || startsAt(1, 1);
}

const tables = new WeakMap<File, Table>();

async function tableIn(file: File, given: Control): Promise<Table> {
  const table = tables.get(file) ?? (await readSideTable({ name: file.name, source: file, ...given }));
  tables.set(file, table);
  return table;
}

export const correlationSlots: Slot[] = [
  {
    key: "panel",
    label: "Reference panel",
    request: "Choose its .bed, .bim and .fam",
    accept: ".bed,.bim,.fam",
    claims: async (file) =>
      panelConversion(file.name) !== undefined || (panelPart.test(file.name) && !(await listsRegions(file))),
    leads: true,
    describe: describePanel,
    async check({ name }) {
      if (!panelPart.test(name))
        throw new Error(
          panelConversion(name) ??
            `${name} is not a .bed, .bim or .fam file. Make those with plink2 --make-bed.`,
        );
    },
  },
  {
    key: "matrix",
    label: "Correlation matrix",
    request: "Choose a matrix instead",
    accept: ".ld,.vcor1,.csv,.tsv,.txt,.gz",
    claims: holdsCorrelations,
    check: tableIn,
  },
  {
    key: "blocks",
    label: "Blocks",
    request: "Choose your own, if you have them",
    accept: ".bed,.csv,.tsv,.txt",
    claims: listsRegions,
    check: tableIn,
  },
];

/** The library's options. */
export async function openCorrelations({ panel, matrix, blocks }: CorrelationFiles, given: Control) {
  return {
    panel: panel && filesetsOf(panel),
    matrix: matrix && (await tableIn(matrix, given)),
    blocks: blocks && (await tableIn(blocks, given)),
  };
}

/** The same, as a command and a script give them. */
export function spellCorrelations({
  panel,
  matrix,
  blocks,
}: CorrelationFiles): Record<string, FromFiles | undefined> {
  const read = ({ name }: File): string => `readFileSync(${JSON.stringify(name)})`;
  const table = (file?: File) =>
    file && new FromFiles([file.name], `await readTable({ source: ${read(file)} })`);
  const filesets = filesetsOf(panel ?? []).map(
    (set) => `{ ${parts.map((part) => `${part}: new Blob([${read(set[part])}])`).join(", ")} }`,
  );
  return {
    panel: panel && new FromFiles(stemsOf(panel), `[${filesets.join(", ")}]`),
    matrix: table(matrix),
    blocks: table(blocks),
  };
}
