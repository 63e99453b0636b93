// The tables of an analysis of summary statistics.
import type { SummaryFit } from "../generated/types.js";
import { asOutput, lazyOutput } from "../tables/output.js";
import type { Table } from "../tables/table.js";
import { spreader } from "../tables/to-core/results.js";
import type { OutputColumn } from "../tables/write-csv.js";
import type { Correlated, SummaryVariants } from "./correlated.js";
import { beside, columnsOf, fileRowColumn } from "./result-columns.js";
import type { RowStatuses } from "./rows.js";
import type { Roles } from "./usual-names.js";

export interface SummaryTables {
  /**
   * An ID, an allele and its weight, which `plink2 --score` takes once they are written with tabs between. Each
   * names the allele that raises the score, whichever the files counted. Absent if alleles or weights are unknown.
   */
  weights?: OutputColumn[];
  /** The file's own columns, then the results for its effect allele, and a status for every row. */
  variants: OutputColumn[];
  /** A row for each member of each set. */
  credibleSets: OutputColumn[];
  blocks: OutputColumn[];
}

function weightsTable(
  { weights }: SummaryFit,
  { id, effectAllele, otherAllele }: SummaryVariants,
): OutputColumn[] | undefined {
  if (!weights || !effectAllele) return undefined;
  const { mean } = weights;
  const used = [...mean.keys()].filter((j) => mean[j] !== 0);
  const isTurned = (j: number): boolean => mean[j] < 0 && Boolean(otherAllele?.[j]);
  return columnsOf({
    ID: used.map((j) => id[j]),
    A1: used.map((j) => (isTurned(j) ? otherAllele : effectAllele)?.[j] ?? ""),
    WEIGHT: used.map((j) => Number((isTurned(j) ? -mean[j] : mean[j]).toPrecision(6))),
  });
}

function variantsTable(
  fit: SummaryFit,
  table: Table,
  roles: Roles,
  rows: number[],
  statuses: RowStatuses,
): OutputColumn[] {
  const { z, mean, sd, lower, upper, lfsr, probability, rhat, essBulk, essTail } = fit.coefficients;
  const { contradicted, expectedZ } = fit.correlations;
  const blank = (): Float64Array => new Float64Array(rows.length).fill(Number.NaN);
  const [sets, expected] = [blank(), blank()];
  for (const [k, { columns }] of fit.credibleSets.entries()) for (const j of columns) sets[j] = k + 1;
  for (const [k, j] of contradicted.entries()) expected[j] = expectedZ[k];
  const results = {
    z,
    weight: fit.weights?.mean,
    weight_lower: fit.weights?.lower,
    weight_upper: fit.weights?.upper,
    mean,
    sd,
    lower,
    upper,
    lfsr,
    probability,
    credible_set: sets,
    rhat,
    ess_bulk: essBulk,
    ess_tail: essTail,
    expected_z: contradicted.length > 0 ? expected : undefined,
  };
  const spread = spreader(rows, table.rows);
  return beside(
    table.columns.map((column) => asOutput(column, column === roles.id)),
    [
      ...Object.entries(results).flatMap(([name, values]) => (values ? spread(name, values) : [])),
      lazyOutput("status", { length: table.rows, item: statuses.item }),
      ...fileRowColumn(table),
    ],
  );
}

function setsTable(
  { credibleSets, incompleteSets, coefficients }: SummaryFit,
  { id, chromosome, position }: SummaryVariants,
): OutputColumn[] {
  const members = credibleSets.flatMap((set, k) => set.columns.map((j) => ({ set, k, j })));
  return columnsOf({
    set: members.map(({ k }) => k + 1),
    id: members.map(({ j }) => id[j]),
    chromosome: chromosome && members.map(({ j }) => chromosome[j]),
    position: position && members.map(({ j }) => position[j]),
    z: members.map(({ j }) => coefficients.z[j]),
    probability: members.map(({ j }) => coefficients.probability[j]),
    coverage: members.map(({ set }) => set.coverage),
    purity: members.map(({ set }) => set.purity),
    complete: members.map(({ k }) => (incompleteSets.includes(k) ? "no" : "yes")),
  });
}

function blocksTable(
  fit: SummaryFit,
  { blockSizes, variants: { chromosome, position } }: Correlated,
): OutputColumn[] {
  const firsts = [0];
  for (const size of blockSizes.slice(0, -1)) firsts.push(firsts[firsts.length - 1] + size);
  return columnsOf({
    chromosome: chromosome && firsts.map((j) => chromosome[j]),
    start: position && firsts.map((j) => position[j]),
    end: position && firsts.map((j, k) => position[j + blockSizes[k] - 1]),
    variants: blockSizes,
    shrinkage: fit.correlations.blockShrinkage,
    taper: fit.correlations.blockTaper,
    noise: fit.correlations.blockNoise,
  });
}

export function summaryTables(
  fit: SummaryFit,
  table: Table,
  roles: Roles,
  correlated: Correlated,
  statuses: RowStatuses,
): SummaryTables {
  const weights = weightsTable(fit, correlated.variants);
  return {
    ...(weights && { weights }),
    variants: variantsTable(fit, table, roles, correlated.rows, statuses),
    credibleSets: setsTable(fit, correlated.variants),
    blocks: blocksTable(fit, correlated),
  };
}
