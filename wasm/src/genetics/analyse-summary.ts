import * as v from "valibot";
import { FarrierError } from "../errors.js";
import { fitSummary } from "../generated/genome.js";
import type { SummaryFit, SummaryOptions } from "../generated/types.js";
import { option, phrase } from "../messages.js";
import { boolean, count, oneOf } from "../options.js";
import type { Analysis } from "../tables/output.js";
import { splitOptions, tableOption } from "../tables/schemas.js";
import { share } from "../tables/stages.js";
import { counted, type Table } from "../tables/table.js";
import { columnEntries, findRoles, type SummaryColumns } from "./columns.js";
import { type SummaryDoubt, type SummaryVariants, summaryDoubts } from "./correlated.js";
import { fromMatrix } from "./from-matrix.js";
import { fromPanel, type PanelOptions } from "./from-panel.js";
import { ok, RowStatuses } from "./rows.js";
import { Statistics } from "./statistics.js";
import { type SummaryTables, summaryTables } from "./tables.js";

export interface AnalyseSummaryOptions
  extends SummaryColumns,
    PanelOptions,
    Omit<
      SummaryOptions,
      | "z"
      | "effects"
      | "se"
      | "p"
      | "minusLog10P"
      | "omitted"
      | "n"
      | "correlations"
      | "names"
      | "frequencies"
    > {
  /** The study: a row for each variant. */
  table: Table;
  /** In place of `panel`: a square table of correlations, for the alleles whose effects the study gives. */
  matrix?: Table;
  /** The doubts to pass over, by the names that their questions give. */
  asIs?: readonly SummaryDoubt[];
}

export interface SummaryAnalysis extends Analysis<SummaryTables> {
  /** For the study's effect alleles, in the order of the genome. */
  fit: SummaryFit;
  variants: SummaryVariants;
  /** The table's row for each entry of `fit`. */
  rows: number[];
  /** How many rows were set aside for each reason, with the commonest first. */
  setAside: Record<string, number>;
}

const source = v.custom(
  (value) => typeof (value as Blob)?.slice === "function" && (value as Blob).size >= 0,
  "a Blob or a File",
);
const fileset = v.object({ bed: source, bim: source, fam: source }, "an object { bed, bim, fam } of files");

const entries = {
  table: tableOption,
  ...columnEntries,
  panel: v.optional(
    v.lazy((input) =>
      Array.isArray(input) ? v.pipe(v.array(fileset), v.nonEmpty("at least one panel")) : fileset,
    ),
  ),
  matrix: v.optional(tableOption),
  asIs: v.optional(v.array(oneOf(summaryDoubts), "a list")),
  blocks: v.optional(tableOption),
  largestBlock: v.optional(count),
  keepAmbiguous: v.optional(boolean),
};

function requireOneSource({ panel, matrix, blocks }: AnalyseSummaryOptions): void {
  if (Boolean(panel) === Boolean(matrix)) {
    const said = phrase`The variants' correlations must come from either ${option("panel")} or ${option("matrix")}.`;
    throw new FarrierError("invalid-option", said);
  }
  if (matrix && blocks)
    throw new FarrierError(
      "invalid-option",
      phrase`A matrix is one block, so ${option("blocks")} needs ${option("panel")}.`,
    );
}

function countReasons(statuses: RowStatuses): Record<string, number> {
  const counts = new Map<string, number>();
  for (let row = 0; row < statuses.rows; row++)
    counts.set(statuses.item(row), (counts.get(statuses.item(row)) ?? 0) + 1);
  counts.delete(ok);
  return Object.fromEntries([...counts].sort((a, b) => b[1] - a[1]));
}

function setAsideSentence(setAside: Record<string, number>): string[] {
  const reasons = Object.entries(setAside).map(
    ([reason, rows]) => `${reason} (${rows.toLocaleString("en")})`,
  );
  const total = Object.values(setAside).reduce((sum, rows) => sum + rows, 0);
  const commonest = [...reasons.slice(0, 8), ...(reasons.length > 8 ? ["and others"] : [])];
  return total > 0 ? [`Set aside ${counted(total, "row")}: ${commonest.join("; ")}.`] : [];
}

export async function analyseSummary(options: AnalyseSummaryOptions): Promise<SummaryAnalysis> {
  const rest = splitOptions(entries, options);
  requireOneSource(options);
  const { table, matrix, onProgress } = options;
  const roles = findRoles(table, options);
  const statuses = new RowStatuses(table);
  const statistics = new Statistics(roles, options, statuses);
  const correlated = matrix
    ? await fromMatrix(roles, statuses, statistics, { ...options, matrix })
    : await fromPanel(roles, statuses, statistics, { ...options, onProgress: share(onProgress, 0, 0.1) });
  const { rows, correlations, variants, frequencies, omitted } = correlated;
  const fit = await fitSummary({
    ...rest,
    ...statistics.scoresOf(rows),
    n: statistics.sizesOf(rows),
    omitted: omitted?.rows.length
      ? { ...statistics.scoresOf(omitted.rows), beside: omitted.beside }
      : undefined,
    correlations,
    frequencies,
    names: variants.id,
    onProgress: share(onProgress, 0.1, 1),
  }).catch((error) => {
    throw (error instanceof FarrierError && correlated.reword?.(error)) || error;
  });
  for (const j of fit.correlations.contradicted) statuses.leaveOut(rows[j], "contradicts its neighbours");
  const setAside = countReasons(statuses);
  return {
    summary: [
      ...fit.summary.map(({ message }) => message),
      ...statistics.notes,
      ...setAsideSentence(setAside),
      fit.convergence.verdict,
    ],
    tables: summaryTables(fit, table, roles, correlated, statuses),
    warnings: [...statistics.warnings, ...correlated.warnings, ...fit.warnings],
    fit,
    variants,
    rows,
    setAside,
  };
}
