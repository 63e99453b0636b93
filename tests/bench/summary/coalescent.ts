// Scores and credible sets on a genome with realistic correlations, laid out as tests/fixtures/coalescent is.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type AnalyseSummaryOptions,
  analyseSummary,
  fitSummary,
  readTable,
  type SummaryAnalysis,
} from "farrier";
import { timed } from "../timing.js";

export const fixture = join(import.meta.dirname, "../../fixtures/coalescent");

const lines = (path: string): string[][] =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(/[\s,]+/));

function fileset(path: string) {
  const [bed, people] = [readFileSync(`${path}.bed`), lines(`${path}.fam`).length];
  const each = Math.ceil(people / 4);
  const bytes = (j: number): Uint8Array => bed.subarray(3 + j * each, 3 + (j + 1) * each);
  const copies = (j: number, person: number): number =>
    [2, 0, 1, 0][(bytes(j)[person >> 2] >> (2 * (person % 4))) & 3];
  return { people, bytes, copies, variants: lines(`${path}.bim`) };
}

function squaredCorrelation(a: number[], b: number[]): number {
  const product = (u: number[], v: number[]): number =>
    u.reduce((sum, value, i) => sum + value * v[i], 0) -
    (u.reduce((x, y) => x + y) * v.reduce((x, y) => x + y)) / u.length;
  return product(a, b) ** 2 / (product(a, a) * product(b, b));
}

/** The squared correlation of a score with the true genetic value, in the test people. */
export function accuracyOf({ tables }: SummaryAnalysis, trait: string, folder = fixture): number {
  const { people, copies, variants } = fileset(join(folder, "test"));
  const places = new Map(variants.map(([, id], j) => [id, j]));
  const [ids, alleles, weights] = (tables.weights ?? []).map(({ values }) => Array.from<unknown>(values));
  const score = new Array<number>(people).fill(0);
  for (const [k, id] of ids.entries()) {
    const j = places.get(id as string) as number;
    const weight = Number(weights[k]) * (alleles[k] === variants[j][4] ? 1 : -1);
    for (let i = 0; i < people; i++) score[i] += weight * copies(j, i);
  }
  const [names, ...truth] = lines(join(folder, "truth.csv"));
  return squaredCorrelation(
    score,
    truth.map((row) => Number(row[names.indexOf(trait)])),
  );
}

export async function scoreOf(
  study: string,
  options: Partial<AnalyseSummaryOptions> = {},
  panel = join(fixture, "panel503"),
): Promise<SummaryAnalysis> {
  const [bed, bim, fam] = ["bed", "bim", "fam"].map((part) => new Blob([readFileSync(`${panel}.${part}`)]));
  return analyseSummary({
    table: await readTable({ source: study }),
    panel: { bed, bim, fam },
    goal: "score",
    ...options,
  });
}

export function regionsOf(folder = fixture) {
  const { people, bytes } = fileset(join(folder, "dense503"));
  const regions: { first: number; skipped: number[]; causes: number[]; z: number[] }[] = JSON.parse(
    readFileSync(join(folder, "regions.json"), "utf8"),
  );
  return regions.map(({ first, skipped, causes, z }) => {
    const kept = Array.from({ length: 300 }, (_, j) => first + j).filter((j) => !skipped.includes(j));
    const read = async () => ({ people, bytes: new Uint8Array(Buffer.concat(kept.map(bytes))) });
    return { causes, options: { z, n: 20000, correlations: [{ variants: z.length, read }] } };
  });
}

export async function mapRegions(folder = fixture, settings = {}) {
  const counts = { sets: 0, withCause: 0, causes: 0, inSet: 0, swapAlarms: 0 };
  const regions = regionsOf(folder);
  const fits = await Promise.all(regions.map(({ options }) => fitSummary({ ...options, ...settings })));
  for (const [k, { credibleSets, correlations }] of fits.entries()) {
    const { causes } = regions[k];
    counts.sets += credibleSets.length;
    counts.withCause += credibleSets.filter(({ columns }) => columns.some((j) => causes.includes(j))).length;
    counts.causes += causes.length;
    counts.inSet += causes.filter((j) => credibleSets.some(({ columns }) => columns.includes(j))).length;
    counts.swapAlarms += Number(correlations.contradicted.length > 0);
  }
  return counts;
}

export async function run(folder = fixture): Promise<void> {
  for (const panel of ["panel2000", "panel503"].map((name) => join(folder, name))) {
    for (const trait of ["sparse", "polygenic", "large-locus", "uneven-n"]) {
      const study = join(folder, `${trait}.tsv`);
      if (!existsSync(`${panel}.bed`) || !existsSync(study)) continue;
      const [analysis, seconds] = await timed(() => scoreOf(readFileSync(study, "utf8"), {}, panel));
      const { heritability, tail } = analysis.fit;
      const figures = {
        accuracy: accuracyOf(analysis, trait, folder),
        heritability: heritability.mean,
        tail,
        seconds,
      };
      console.log(panel, trait, JSON.stringify(figures), analysis.warnings, analysis.setAside);
    }
  }
  console.log(await mapRegions(folder));
}
