// How a regression's results are laid out: the finding, a line each on trust and prediction, and then the rest.
import type { OutputColumn } from "farrier";
import { modelFile } from "../export/files.js";
import {
  captioned,
  columnsCalled,
  type FollowUp,
  filled,
  folded,
  type Outcome,
  type ResultTable,
  type Section,
  unsaid,
} from "./kind.js";
import { clusterPlots, type FullRegression, pathPlot, sharingPlots } from "./regression-charts.js";
import { curveFigures } from "./regression-curves.js";
import { effectsFigure } from "./regression-effects.js";
import { accuracyPlots } from "./regression-fit-charts.js";
import { trustPlots } from "./regression-trust-charts.js";

/** Ratios come last in a file, where they would be out of sight. */
function coefficientsCalled(caption: string, columns: OutputColumn[] = []) {
  const ratios = columns.map(({ name }) => name).filter((name) => name.includes("ratio"));
  const names = ["cause", "name", "class", ...ratios, "mean", "lower", "upper", "unshrunk", "clarity"];
  return { caption, sortBy: "lfsr", leading: columnsCalled(columns, ...names), isWhole: true };
}

function tablesOf({ tables }: FullRegression): ResultTable[] {
  return captioned(tables, {
    coefficients: coefficientsCalled("Coefficients", tables.coefficients),
    effects: "Average effects",
    ratios: { caption: "Ratios", sortBy: "lfsr" },
    causes: coefficientsCalled("Competing events", tables.causes),
    levels: { caption: "Labels", sortBy: "lfsr" },
    curves: "Curves",
    smooths: "Points of the curves",
    credibleSets: "Credible sets",
    shortCoefficients: "Short list",
    shortList: "Short lists compared",
    groups: { caption: "Groups", sortBy: "lfsr" },
    check: "Predictive check",
    sensitivity: { caption: "Sensitivity", sortBy: "lfsr" },
    loo: "Leave one out",
    accuracy: "Accuracy on held-out rows",
    clusters: "Clusters",
    rows: "Rows",
  });
}

function shortListSection(analysis: FullRegression, tables: ResultTable[], find: FollowUp): Section {
  const { selection } = analysis;
  const heading = "A short list";
  if (!selection) return { heading, followUps: [find] };
  return {
    heading,
    table: tables.find(({ name }) => name === "shortCoefficients"),
    plots: [pathPlot(analysis, selection)],
    model: {
      downloadLabel: "The short list’s model (JSON)",
      predictLabel: "Predict new rows with the short list",
      file: () => modelFile(selection.model, "short-model.json"),
    },
  };
}

/** A further step is offered where its answer will be, until it is done. */
export function regressionFindings(
  analysis: FullRegression,
  steps: Record<"accuracy" | "selection", FollowUp>,
): Pick<Outcome, "finding" | "chart" | "verdicts" | "warnings" | "sections" | "tables"> {
  const { answers } = analysis;
  const [trust, ...faults] = answers.trust;
  const [accuracy, ...comparisons] = answers.accuracy;
  const effects = effectsFigure(analysis);
  const curves = curveFigures(analysis);
  const tables = tablesOf(analysis);
  return {
    finding: answers.effects,
    chart: effects ?? curves[0],
    verdicts: [
      { question: "Can I trust it?", answer: trust },
      {
        question: "Does it predict?",
        answer: accuracy,
        followUps: analysis.accuracy ? [] : [steps.accuracy],
      },
    ],
    warnings: unsaid(analysis.warnings, answers.trust),
    sections: filled([
      folded({ heading: "The checks", answers: faults, plots: trustPlots(analysis) }, trust),
      folded(
        { heading: "Accuracy in detail", answers: comparisons, plots: accuracyPlots(analysis) },
        accuracy,
      ),
      {
        heading: "The fit in detail",
        fold: "closed",
        answers: answers.details,
        plots: sharingPlots(analysis),
      },
      { heading: "How the table was read", answers: answers.reading },
      { heading: "Curves", plots: effects ? curves : curves.slice(1) },
      { heading: "Clusters", plots: clusterPlots(analysis) },
      shortListSection(analysis, tables, steps.selection),
    ]),
    tables,
  };
}
