// Summary statistics. Their code and their module are loaded on the first call, so other programs pay nothing.
import type {
  FindBlocksOptions,
  FoundBlocks,
  PanelScan,
  ScanPanelOptions,
  ScreenedVariants,
  ScreenVariantsOptions,
  SimulatedGwas,
  SimulateGwasOptions,
  SummaryFit,
  SummaryOptions,
} from "../generated/types.js";
import type { Table } from "../tables/table.js";
import type { AnalyseSummaryOptions, SummaryAnalysis } from "./analyse-summary.js";
import type { SummaryColumns } from "./columns.js";
import type { GwasFiles } from "./example.js";
import type { SideTableOptions } from "./side-table.js";

export type { SummaryColumns } from "./columns.js";
export type { SummaryVariants } from "./correlated.js";
export type { PanelOptions } from "./from-panel.js";
export { summaryLimits } from "./limits.js";
export { panelConversion } from "./other-genotypes.js";
export type { ByteSource, PanelFiles } from "./plink.js";
export type { SummaryTables } from "./tables.js";
export type { AnalyseSummaryOptions, GwasFiles, SideTableOptions, SummaryAnalysis };

const load = () => import("./genetics.js");

/** The horseshoe regression of an outcome on many variants, from their z-scores and correlations alone. */
export async function fitSummary(options: SummaryOptions): Promise<SummaryFit> {
  return (await load()).fitSummary(options);
}

/** Checks each variant's frequency against the panel's, and its sample size against its standard error. */
export async function screenVariants(options: ScreenVariantsOptions): Promise<ScreenedVariants> {
  return (await load()).screenVariants(options);
}

/** Measures one piece of a reference panel, for `findBlocks`. */
export async function scanPanel(options: ScanPanelOptions): Promise<PanelScan> {
  return (await load()).scanPanel(options);
}

/** Cuts each chromosome into blocks where that loses little correlation. */
export async function findBlocks(options: FindBlocksOptions): Promise<FoundBlocks> {
  return (await load()).findBlocks(options);
}

/** A study and an independent reference panel, from one population whose neighbouring variants are correlated. */
export async function simulateGwas(options: SimulateGwasOptions = {}): Promise<SimulatedGwas> {
  return (await load()).simulateGwas(options);
}

/** The same study and panel as files, ready for `readTable` and `analyseSummary`. */
export async function simulateGwasFiles(options: SimulateGwasOptions = {}): Promise<GwasFiles> {
  return (await load()).simulateGwasFiles(options);
}

/** The columns that `analyseSummary` would find by their usual names, for a form to show. */
export async function findSummaryColumns(
  table: Table,
): Promise<Partial<Record<keyof SummaryColumns, string>>> {
  return (await load()).usualColumns(table);
}

/** `readTable` for a matrix or a list of blocks, where a user cannot set its format. An error says how to save the file. */
export async function readSideTable(options: SideTableOptions): Promise<Table> {
  return (await load()).readSideTable(options);
}

/** `fitSummary` on a study's table, with a reference panel or a matrix. Every row keeps its place, with a status. */
export async function analyseSummary(options: AnalyseSummaryOptions): Promise<SummaryAnalysis> {
  return (await load()).analyseSummary(options);
}
