import { type AnalyseSummaryOptions, analyseSummary, optionControls } from "../../index.js";
import { list, numberOrName } from "../arguments.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { tableAt } from "../input.js";
import { openPanel, panelPaths } from "../panel-files.js";

type Options = Omit<AnalyseSummaryOptions, "panel" | "matrix" | "blocks"> & {
  panel?: string[];
  matrix?: string;
  blocks?: string;
};

export const summary: Definition<Options> = {
  name: "summary",
  description: "a polygenic score or fine-mapping, from summary statistics",
  options(command) {
    command
      .optionsGroup("The variants' correlations, from a panel or a matrix:")
      .option("--panel <prefix>", "a PLINK .bed, .bim and .fam; repeat it for one on each chromosome", list)
      .option("--matrix <file>", "a square table of correlations, for the study's effect alleles")
      .option("--blocks <file>", "a chromosome and a start for each block (default: found from the panel)")
      .option("--keep-ambiguous", "keep A/T and C/G variants (default: if the others show one strand)")
      .option("--no-keep-ambiguous", "set them aside");
    command.option("--as-is <doubts>", "the doubts to pass over, as the questions name them", list);
    addCoreFlags(command, optionControls.findBlocks);
    command
      .optionsGroup("The study's columns (those of the usual tools are found by name):")
      .option("--n <people>", "how many people the study had, or the column that says", numberOrName)
      .option("--cases <people>", "with --controls, in place of --n; a number or a column", numberOrName)
      .option("--controls <people>", "the same", numberOrName)
      .option("--effect <column>", "slopes or log odds ratios")
      .option("--ratio <column>", "odds or hazard ratios")
      .option("--se <column>", "standard errors; for ratios, those of their logs")
      .option("--p <column>", "two-sided p-values, in place of --se")
      .option("--z <column>", "z or t statistics, in place of those")
      .option("--effect-allele <column>", "the allele whose effect is given")
      .option("--other-allele <column>", "the other")
      .option("--chromosome <column>", "with --position, matches the variants that --id does not")
      .option("--position <column>", "in base pairs");
    addCoreFlags(command.optionsGroup("The model:"), optionControls.fitSummary);
  },
  tables: ["variants", "weights", "credible-sets", "blocks"],
  tabbed: ["weights"],
  inputs: ({ panel = [], matrix, blocks }) => [...panel.flatMap(panelPaths), matrix, blocks],
  examples: [
    "farrier summary study.tsv.gz --panel reference --show weights > weights.tsv",
    "plink2 --bfile people --score weights.tsv 1 2 3 header",
    "farrier summary study.glm.linear --panel reference --where '#CHROM=6' --out results",
    "farrier summary region.csv --z z --n 50000 --matrix ld.csv --show credible-sets",
  ],
  async run({ panel, matrix, blocks, ...options }) {
    return analyseSummary({
      ...options,
      panel: panel && (await Promise.all(panel.map(openPanel))),
      matrix: await tableAt(matrix),
      blocks: await tableAt(blocks),
    });
  },
};
