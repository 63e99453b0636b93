import type { Methods } from "farrier";
import {
  analyseSummary,
  type Control,
  findSummaryColumns,
  optionControls,
  type SimulateGwasOptions,
  type SummaryAnalysis,
  simulateGwasFiles,
  summaryLimits,
  verdictOf,
} from "farrier";
import { formatInterval, formatNumber, formatPercent } from "../../../charts/format.js";
import type { Data } from "../data/dataset.js";
import { tabbedFile } from "../export/files.js";
import { counted } from "../widgets.js";
import { genomePlots, setPlots } from "./genome-charts.js";
import {
  captioned,
  columnsCalled,
  folded,
  type Kind,
  type Outcome,
  type ResultTable,
  type Section,
  sentences,
  unsaid,
} from "./kind.js";
import { methodsOf } from "./references.js";
import { correlationSlots, openCorrelations, spellCorrelations } from "./summary-files.js";
import { applicable, type Choices, summaryControls } from "./summary-form.js";

const weightsName = "weights.tsv";

function scoreSection({ tables: { weights } }: SummaryAnalysis): Section {
  const heading = "A polygenic score";
  if (!weights) {
    const message =
      "There are no weights, since those need each variant’s effect allele, and standard errors or allele frequencies.";
    return { heading, answers: [{ message }] };
  }
  const message = `The score has a weight for ${counted(weights[0].values.length, "variant")}. To score people, run “plink2 --bfile people --score ${weightsName} 1 2 3 header”.`;
  const download = {
    label: "Weights for PLINK (TSV)",
    make: (control: Control) => tabbedFile(weightsName, weights, control),
  };
  return { heading, answers: [{ message }], downloads: [download] };
}

/** The library's sentences are of the heritability, of the credible sets, and then of the inputs and the sampling. */
function findingsOf(
  analysis: SummaryAnalysis,
): Pick<Outcome, "finding" | "chart" | "verdicts" | "warnings" | "sections"> {
  const { fit, summary, warnings } = analysis;
  const verdict = { ...verdictOf(fit.convergence), trusted: fit.converged };
  const [heritability, sets, ...inputs] = sentences(summary.filter((message) => message !== verdict.message));
  const [study, chart, ...others] = genomePlots(analysis);
  return {
    finding: [heritability, sets],
    chart,
    verdicts: [{ question: "Can I trust it?", answer: verdict }],
    warnings: unsaid(warnings, [fit.convergence]),
    sections: [
      folded({ heading: "The checks", answers: inputs }, verdict),
      { heading: "Where are the signals?", plots: [study, ...others, ...setPlots(analysis)] },
      scoreSection(analysis),
    ],
  };
}

function tablesOf({ tables, setAside }: SummaryAnalysis, id: string | undefined): ResultTable[] {
  const reasons = [
    { name: "reason", values: Object.keys(setAside) },
    { name: "rows", values: Object.values(setAside) },
  ];
  const leading = columnsCalled(
    tables.variants,
    id,
    "z",
    "probability",
    "credible_set",
    "weight",
    "true_effect",
  );
  return captioned(
    { ...tables, reasons },
    {
      variants: { caption: "Variants", sortBy: "lfsr", leading },
      credibleSets: "Credible sets",
      reasons: "Set aside",
      blocks: "Blocks",
    },
  );
}

function methods(
  { fit, rows, setAside, tables }: SummaryAnalysis,
  hasPanel: boolean,
  { where = {} }: Data,
): Methods {
  const { correlations, heritability, settings, converged } = fit;
  const aside = Object.entries(setAside).map(([reason, count]) => `${reason}, ${formatNumber(count)}`);
  const tapered = correlations.blockTaper.some(Number.isFinite) ? " and tapered with distance" : "";
  return methodsOf((cite) => [
    ...Object.entries(where).map(([name, value]) => `We kept only the rows whose ${name} is ${value}.`),
    `The summary statistics of ${counted(rows.length - correlations.contradicted.length, "variant")} were fitted jointly under the horseshoe prior ${cite("horseshoe")}${fit.tail > 0.5 ? `, with its tail lightened to that of a half-t with ${2 * fit.tail} degrees of freedom` : ""}, with correlations from ${hasPanel ? "a reference panel" : "a matrix"} in ${counted(tables.blocks[0].values.length, "block")}.`,
    aside.length > 0 && `Other rows were set aside (${aside.join("; ")}).`,
    correlations.exact
      ? "The correlations agreed with the z-scores as the study’s own would, and were taken as exact."
      : `Their mismatch with the z-scores was ${formatPercent(correlations.mismatch)} ${cite("summaryData")}. They were shrunk toward 0 by ${formatPercent(correlations.shrinkage)}${tapered}${settings.shrinkage === undefined ? ", as estimated in each block" : ""}. The noise of the z-scores allowed for ${correlations.panelSizeIsAssumed ? "an assumed" : "a"} panel of ${formatNumber(correlations.panelSize ?? 0)} people.`,
    settings.goal === "score"
      ? `We ran ${counted(settings.chains, "chain")}, which ${converged ? "reached" : "did not reach"} a Monte Carlo error of at most ${formatPercent(settings.scoreTolerance)} of the score’s variance; single variants were not diagnosed.`
      : `We ran ${counted(settings.chains, "chain")}, which ${converged ? "converged" : "did not converge"} by R̂ and effective sample size ${cite("diagnostics")}.`,
    `The heritability on the observed scale was ${formatInterval(heritability.mean, heritability)}. Intervals and credible sets are of ${formatPercent(settings.level)}.`,
    `Computations used farrier ${settings.version} with seed ${settings.seed}.`,
  ]);
}

const simulated =
  (design: SimulateGwasOptions) =>
  async ({ signal }: Control) => {
    const { statistics, panel } = await simulateGwasFiles({ ...design, signal });
    return {
      files: [{ file: new File([statistics], "study.tsv"), format: {} }],
      attached: { panel: Object.entries(panel).map(([part, blob]) => new File([blob], `reference.${part}`)) },
    };
  };

export const summary: Kind<Choices> = {
  title: "Genetic study",
  question: "What do a GWAS’s summary statistics show?",
  action: "Fit the variants",
  needs:
    "A row for each variant, from GWAS-SSF, PLINK 2, REGENIE or the like. You can give it and the panel’s files all at once.",
  slots: correlationSlots,
  slotsHint: `The variants’ correlations: a PLINK panel of 500 or more people of the study’s ancestry, or a matrix for one region. This page holds ${summaryLimits.bytesInBrowser / 1e9} GB of them, which is about 380,000 matched variants in blocks of 650. For more, use the command “farrier summary”.`,
  coreOptions: [...optionControls.fitSummary, ...optionControls.findBlocks],
  examplesLead: "Try a simulated example:",
  examples: [
    {
      label: "a polygenic score",
      story:
        "In a study of 100,000 people, 15 of 6,000 variants on three chromosomes explain 1% of the variance. The column true_effect says which. The panel has 1,000 other people.",
      make: simulated({ variants: 6000, causal: 15, heritability: 0.01, n: 100_000, people: 1000 }),
    },
    {
      label: "fine-mapping of a region",
      story:
        "In a study of 100,000 people, 3 of a region’s 400 variants explain 0.3% of the variance. The column true_effect says which. The panel has 2,000 other people.",
      make: simulated({ variants: 400, causal: 3, heritability: 0.003, n: 100_000, people: 2000 }),
    },
  ],
  guess: () => ({}),
  controls: summaryControls,

  async run(data, chosen, control) {
    const { table } = data;
    const options = applicable(chosen);
    const analysis = await analyseSummary({
      table,
      ...options,
      ...(await openCorrelations(options, control)),
      ...control,
    });
    return {
      ...findingsOf(analysis),
      tables: tablesOf(analysis, options.id ?? (await findSummaryColumns(table)).id),
      methods: methods(analysis, options.panel !== undefined, data),
      settings: analysis.fit.settings,
      recipe: {
        command: "summary",
        call: "analyseSummary",
        options: { ...options, ...spellCorrelations(options) },
      },
    };
  },
};
