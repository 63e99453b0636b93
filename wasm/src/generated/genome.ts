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
  ScreenedVariants,
  ScreenVariantsOptions,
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
      minusLog10P: v.optional(check.numbers("minusLog10P")),
      n: check.numbersOr("n", check.number),
      correlations: blocks.correlations,
      panelSize: v.optional(check.count),
      omitted: v.optional(
        check.optionsObject(
          {
            z: v.optional(check.numbers("omitted.z")),
            effects: v.optional(check.numbers("omitted.effects")),
            se: v.optional(check.numbers("omitted.se")),
            p: v.optional(check.numbers("omitted.p")),
            minusLog10P: v.optional(check.numbers("omitted.minusLog10P")),
            beside: v.array(check.count, "a list"),
          },
          "an object { z, effects, se, p, minusLog10P, beside }",
        ),
      ),
      names: v.optional(v.array(check.text, "a list")),
      frequencies: v.optional(check.numbers("frequencies")),
      goal: v.optional(check.oneOf(["score", "fine-mapping"])),
      shrinkage: v.optional(check.number),
      checkNeighbours: v.optional(check.boolean),
      expectedSignals: v.optional(check.number),
      tail: v.optional(check.number),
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

/** Checks each variant's frequency against the panel's, and its sample size against its standard error. */
export async function screenVariants(options: ScreenVariantsOptions): Promise<ScreenedVariants> {
  const [request, control] = check.parseOptions(
    {
      variants: check.count,
      n: v.optional(check.numbersOr("n", check.number)),
      cases: v.optional(check.numbersOr("cases", check.number)),
      controls: v.optional(check.numbersOr("controls", check.number)),
      effects: v.optional(check.numbers("effects")),
      se: v.optional(check.numbers("se")),
      frequencies: v.optional(check.numbers("frequencies")),
      ofEitherAllele: v.optional(check.boolean),
      panelFrequencies: v.optional(check.numbers("panelFrequencies")),
      panelSize: v.optional(check.count),
    },
    options,
  );
  return callOnce<ScreenedVariants>("screenVariants", request, control);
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

/**
 * Cuts each chromosome into blocks where that loses little correlation. Blocks grow where it is long-range,
 * and the rest make room, so that memory stays in proportion to the number of variants.
 */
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
