// Generated from core/include/farrier by `npm run build:module`. Edit the headers, not this.
import * as v from "valibot";
import * as blocks from "../genetics/blocks.js";
import * as check from "../options.js";
import { callOnce } from "../runtime/core.js";
import type {
  FindBlocksOptions,
  FoundBlocks,
  PanelScan,
  ScanPanelOptions,
  SimulatedGwas,
  SimulateGwasOptions,
  SummaryFit,
  SummaryOptions,
} from "./types.js";

/** The horseshoe regression of an outcome on many variants, from their z-scores and correlations alone. */
export async function fitSummary(options: SummaryOptions): Promise<SummaryFit> {
  const [request, control] = check.parseOptions(
    {
      z: v.optional(check.numbers("z")),
      effects: v.optional(check.numbers("effects")),
      se: v.optional(check.numbers("se")),
      p: v.optional(check.numbers("p")),
      n: check.numbersOr("n", check.number),
      correlations: blocks.correlations,
      names: v.optional(v.array(check.text, "a list")),
      frequencies: v.optional(check.numbers("frequencies")),
      goal: v.optional(check.oneOf(["score", "fine-mapping"])),
      shrinkage: v.optional(check.number),
      checkNeighbours: v.optional(check.boolean),
      expectedSignals: v.optional(check.number),
      level: v.optional(check.number),
      chains: v.optional(check.count),
      seed: v.optional(check.seed),
      targetEss: v.optional(check.number),
      scoreTolerance: v.optional(check.number),
      maxIterations: v.optional(check.count),
    },
    options,
  );
  return blocks.runOnBlocks<SummaryFit>("fitSummary", request, control);
}

/** Measures one piece of a panel, for `findBlocks`. */
export async function scanPanel(options: ScanPanelOptions): Promise<PanelScan> {
  const [request, control] = check.parseOptions(
    {
      genotypes: check.optionsObject(
        { people: check.count, bytes: v.instance(Uint8Array, "a Uint8Array") },
        "an object { people, bytes }",
      ),
      window: v.optional(check.count),
      overlap: v.optional(check.count),
    },
    options,
  );
  return callOnce<PanelScan>("scanPanel", request, control);
}

/** Cuts each chromosome into blocks where that loses the least correlation. */
export async function findBlocks(options: FindBlocksOptions): Promise<FoundBlocks> {
  const [request, control] = check.parseOptions(
    {
      linkage: check.numbers("linkage"),
      chromosomes: v.array(check.count, "a list"),
      largestBlock: v.optional(check.count),
    },
    options,
  );
  return callOnce<FoundBlocks>("findBlocks", request, control);
}

/**
 * A study and an independent reference panel, from one population whose neighbouring variants are
 * correlated.
 */
export async function simulateGwas(options: SimulateGwasOptions = {}): Promise<SimulatedGwas> {
  const [request, control] = check.parseOptions(
    {
      variants: v.optional(check.count),
      causal: v.optional(check.count),
      heritability: v.optional(check.number),
      n: v.optional(check.number),
      people: v.optional(check.count),
      seed: v.optional(check.seed),
    },
    options,
  );
  return callOnce<SimulatedGwas>("simulateGwas", request, control);
}
