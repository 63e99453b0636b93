// Correlations from a reference panel. It is read twice, a piece at a time: to find the blocks, and to fit them.
import { FarrierError } from "../errors.js";
import { findBlocks, scanPanel } from "../generated/genome.js";
import type { Genotypes } from "../generated/types.js";
import { option, phrase } from "../messages.js";
import { mapInParallel } from "../runtime/parallel.js";
import { checkpoints, inRuns } from "../tables/stages.js";
import { cellAt, counted, listed, quoted, type Table } from "../tables/table.js";
import type { Control, LazyBlock, Warning } from "../types.js";
import { requireRoom } from "./blocks.js";
import type { Correlated } from "./correlated.js";
import { blockStarts } from "./given-blocks.js";
import { type Match, Matcher, placeInStudy } from "./matching.js";
import { placeOmitted } from "./omitted.js";
import { Panel, type PanelFiles } from "./plink.js";
import { ok, pick, type RowStatuses } from "./rows.js";
import type { Statistics } from "./statistics.js";
import type { Roles } from "./usual-names.js";
import { weightIds } from "./weight-ids.js";

export interface PanelOptions {
  /** A reference panel in PLINK's format, or one for each chromosome. */
  panel?: PanelFiles | readonly PanelFiles[];
  /** Where blocks start: a chromosome and a position in its first two columns. By default they are found from the panel. */
  blocks?: Table;
  /** The most variants in a block that is found. Default 6,000. */
  largestBlock?: number;
  /** Whether to keep A/T and C/G variants. By default they are kept if the others show the study to be on the panel's strand. */
  keepAmbiguous?: boolean;
}

const [linkageWindow, variantsPerPiece, bytesPerPiece] = [2000, 12_000, 32_000_000];
/** The most variants that can be fine-mapped. In a larger fit the sets are rough, and nothing is said of what they lack. */
const mostMapped = 62_500;
/** Blocks that are found are seldom smaller. */
const smallBlock = 300;

/** The runs of neighbours that have the same key. */
function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const runs: Item[][] = [];
  let last: string | undefined;
  for (const item of items) {
    const key = keyOf(item);
    if (key !== last) runs.push([]);
    last = key;
    runs[runs.length - 1].push(item);
  }
  return runs;
}

const chromosomeOf = ({ panel, chromosome }: Match): string => `${panel} ${chromosome}`;

function inGenomeOrder(matches: Match[]): Match[] {
  const rank = new Map([...new Set(matches.map(({ chromosome }) => chromosome))].map((name, k) => [name, k]));
  const rankOf = ({ chromosome }: Match): number => rank.get(chromosome) ?? 0;
  return matches.sort((a, b) => a.panel - b.panel || rankOf(a) - rankOf(b) || a.position - b.position);
}

/** PLINK's chromosome 0 holds variants of unknown place. Apart from its neighbours, one would count their signal again. */
function withoutUnplaced(matches: Match[], statuses: RowStatuses): Match[] {
  const isPlaced = ({ chromosome }: Match): boolean => chromosome !== "0";
  if (!matches.some(isPlaced)) return matches;
  for (const match of matches)
    if (!isPlaced(match)) statuses.leaveOut(match.row, "on no chromosome in the panel");
  return matches.filter(isPlaced);
}

/** Each variant joins the last block that starts at or before it. */
function givenBlocks(matches: Match[], table: Table): Match[][] {
  const starts = blockStarts(table);
  return runsOf(matches, chromosomeOf).flatMap((run) => {
    const cuts = starts.get(run[0].chromosome);
    if (!cuts) {
      const said = phrase`${option("blocks")} has none on chromosome ${quoted(run[0].chromosome)}, only on ${listed([...starts.keys()])}. Add them, or leave that chromosome out.`;
      throw new FarrierError("invalid-data", said);
    }
    let passed = 0;
    return runsOf(run, ({ position }) => {
      while (cuts[passed] <= position) passed++;
      return String(passed);
    });
  });
}

function readerOf(panels: Panel[]): (run: Match[]) => Promise<Genotypes> {
  return (run) =>
    panels[run[0].panel].read(
      run.map(({ place }) => place),
      run.map(({ swapped }) => swapped),
    );
}

/** By the study's row. */
async function scan(
  panels: Panel[],
  matches: Match[],
  window: number,
  rows: number,
  { signal, onProgress }: Control,
) {
  const [frequencies, linkage] = [new Float64Array(rows), new Float64Array(rows)];
  const pieces = runsOf(matches, chromosomeOf).flatMap((run) => {
    const step = Math.min(variantsPerPiece, Math.ceil((4 * bytesPerPiece) / panels[run[0].panel].people));
    return Array.from({ length: Math.ceil(run.length / step) }, (_, k) => {
      const overlap = Math.min(window, k * step);
      return { overlap, run: run.slice(k * step - overlap, (k + 1) * step) };
    });
  });
  let done = 0;
  const scans = await mapInParallel(pieces, signal, async ({ run, overlap }, _, live) => {
    const result = await scanPanel({ genotypes: await readerOf(panels)(run), window, overlap, signal: live });
    onProgress?.({ fraction: 0.3 + (0.7 * ++done) / pieces.length, stage: "Reading the panel" });
    return result;
  });
  // In order, so that the sums do not depend on which piece finished first.
  pieces.forEach(({ run }, k) => {
    run.forEach(({ row }, j) => {
      frequencies[row] = scans[k].frequencies[j];
      linkage[row] += scans[k].linkage[j];
    });
  });
  return { frequencies, linkage };
}

function matchWarnings(matches: number, usable: number, panels: Panel[]): Warning[] {
  const most = Math.min(
    usable,
    panels.reduce((sum, { variants }) => sum + variants, 0),
  );
  if (matches >= most / 2) return [];
  const message = `Only ${counted(matches, "variant")} of a possible ${most.toLocaleString("en")} could be matched with the panel. Check that both use one genome build, and one kind of ID.`;
  return [{ code: "few-variants-matched", message }];
}

async function matchPanels(roles: Roles, statuses: RowStatuses, options: PanelOptions & Control) {
  const files = [options.panel ?? []].flat();
  const checkpoint = checkpoints(options);
  const matcher = new Matcher(roles, statuses);
  const usable = statuses.usedIndices();
  await inRuns(
    statuses.rows,
    () => checkpoint(0, "Matching variants"),
    (start, end) => matcher.index(statuses, start, end),
    3,
  );
  const panels: Panel[] = [];
  let example = "";
  for (const [k, one] of files.entries()) {
    const pause = (share: number) => checkpoint((0.3 * (k + share)) / files.length, "Matching variants");
    const panel = await Panel.open(one, pause, (variant, place) => {
      example ||= `${quoted(variant.id)} at ${quoted(`${variant.chromosome}:${variant.position}`)}`;
      matcher.offer(variant, k, place);
    });
    panels.push(panel);
  }
  const matches = matcher.finish(statuses, options.keepAmbiguous);
  if (matches.length === 0) {
    const own = [roles.id, roles.chromosome, roles.position].flatMap((column) =>
      column ? cellAt(column, usable[0]) : [],
    );
    throw new FarrierError(
      "invalid-data",
      `The study and the panel have no variant in common. ${statuses.warnings()[0].message} The study starts with ${listed(own)}, and the panel with ${example}. Check that both use one genome build, and one kind of ID.`,
    );
  }
  return {
    panels,
    matches: inGenomeOrder(withoutUnplaced(matches, statuses)),
    unmatchedPlaces: matcher.unmatchedPlaces,
    warnings: matchWarnings(matches.length, usable.length, panels),
  };
}

async function foundBlocks(
  matches: Match[],
  linkage: Float64Array,
  { largestBlock, signal }: PanelOptions & Control,
): Promise<Match[][]> {
  const { sizes } = await findBlocks({
    linkage: Float64Array.from(matches, ({ row }) => linkage[row]),
    chromosomes: runsOf(matches, chromosomeOf).map(({ length }) => length),
    largestBlock,
    signal,
  });
  let end = 0;
  return sizes.map((size) => {
    end += size;
    return matches.slice(end - size, end);
  });
}

export async function fromPanel(
  roles: Roles,
  statuses: RowStatuses,
  statistics: Statistics,
  options: PanelOptions & Control,
): Promise<Correlated> {
  const { panels, matches: all, unmatchedPlaces, warnings } = await matchPanels(roles, statuses, options);
  const given = options.blocks && givenBlocks(all, options.blocks);
  const least = Math.min(smallBlock, options.largestBlock ?? smallBlock);
  requireRoom(
    given?.map(({ length }) => length) ??
      new Array<number>(Math.floor(all.length / Math.max(least, 1))).fill(least),
  );

  const { frequencies, linkage } = await scan(panels, all, given ? 0 : linkageWindow, statuses.rows, options);
  const varies = ({ row }: Match): boolean => !Number.isNaN(frequencies[row]);
  for (const match of all) if (!varies(match)) statuses.leaveOut(match.row, "does not vary in the panel");
  statuses.usedIndices();
  const varying = all.filter(varies).map(({ row }) => row);
  await statistics.screen(varying, options, {
    panelFrequencies: pick(frequencies, varying),
    panelSize: Math.min(...panels.map(({ people }) => people)),
  });
  const isKept = ({ row }: Match): boolean => statuses.item(row) === ok;
  const matches = all.filter(isKept);
  for (const match of all) if (!isKept(match)) unmatchedPlaces.set(match.row, match);
  const others = statistics.usable.filter(
    (row) => matches.length <= mostMapped && ![ok, "a repeat of another row"].includes(statuses.item(row)),
  );
  const named = weightIds(matches, roles.id);
  const blocks =
    given?.map((run) => run.filter(isKept)).filter(({ length }) => length > 0) ??
    (await foundBlocks(matches, linkage, options));
  const read = readerOf(panels);
  return {
    rows: matches.map(({ row }) => row),
    correlations: blocks.map((run): LazyBlock => ({ variants: run.length, read: () => read(run) })),
    blockSizes: blocks.map(({ length }) => length),
    variants: {
      id: named.ids,
      chromosome: matches.map(({ chromosome }) => chromosome),
      position: Float64Array.from(matches, ({ position }) => position),
      effectAllele: matches.map(({ effectAllele }) => effectAllele),
      otherAllele: matches.map(({ otherAllele }) => otherAllele),
    },
    frequencies: Float64Array.from(matches, ({ row }) => frequencies[row]),
    omitted: placeOmitted(matches, others, (row) => unmatchedPlaces.get(row) ?? placeInStudy(roles, row)),
    warnings: [...warnings, ...named.warnings],
  };
}
