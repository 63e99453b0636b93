// The controls for summary statistics. The library finds the study's columns, and the form shows what it found.
import { type AnalyseSummaryOptions, findSummaryColumns, type Table } from "farrier";
import type { TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { type Form, remark } from "../form.js";
import type { CorrelationFiles } from "./summary-files.js";

export type Choices = Omit<AnalyseSummaryOptions, "table" | "n" | keyof CorrelationFiles> &
  CorrelationFiles & {
    n?: number;
    /** The library's `n` as a column. */
    sizes?: string;
    /** Which to use, if there is both a panel and a matrix. */
    from?: "matrix";
  };

const columnLabels = {
  id: "Variant IDs",
  chromosome: "Chromosomes",
  position: "Positions",
  effectAllele: "Effect alleles",
  otherAllele: "Other alleles",
  effect: "Effects",
  ratio: "Odds or hazard ratios",
  se: "Standard errors",
  z: "z-scores",
  p: "p-values",
};

const usesMatrix = ({ panel, matrix, from }: Partial<Choices>): boolean =>
  matrix !== undefined && (!panel || from === "matrix");

/** Without what only the other source of correlations takes. */
export function applicable({ from, sizes, ...choices }: Choices) {
  const unused = usesMatrix({ ...choices, from })
    ? { panel: undefined, blocks: undefined, keepAmbiguous: undefined, largestBlock: undefined }
    : {
        matrix: undefined,
        panelSize: undefined,
        keepAmbiguous: choices.keepAmbiguous || undefined,
        ...(choices.blocks && { largestBlock: undefined }),
      };
  return { ...choices, ...unused, n: choices.n ?? sizes };
}

async function foundColumns(table: Table, { n, sizes }: Partial<Choices>): Promise<string> {
  const found = await findSummaryColumns(table);
  const named = Object.entries({
    ...columnLabels,
    n: "the study’s size",
    cases: "cases",
    controls: "controls",
  }).flatMap(([role, label]) => {
    const name = found[role as keyof typeof found];
    return name === undefined
      ? []
      : [`${label.replace(/^./, (letter) => letter.toLowerCase())} in “${name}”`];
  });
  return [
    named.length > 0 ? `Found by name: ${named.join(", ")}.` : "No column has a usual name.",
    "Name others under “More options”.",
    (found.n ?? found.cases ?? n ?? sizes) === undefined
      ? "No column has the study’s size, so give it in “People in the study”."
      : "",
  ].join(" ");
}

export function summaryControls(form: Form<Choices>): TemplateResult {
  const { values, data } = form;
  const { panel, matrix, blocks } = values;
  if (!matrix) form.require("panel");
  const isPanel = !usesMatrix(values);
  return form.layout(
    [
      form.option("goal", {
        "": "By the number of variants",
        score: "A polygenic score",
        "fine-mapping": "Fine-mapping",
      }),
      form.number("n", "People in the study", "from the file"),
      form.option("expectedSignals"),
      isPanel ? undefined : form.option("panelSize"),
      panel &&
        matrix &&
        form.choice("from", "Correlations from", { "": "The reference panel", matrix: "The matrix" }),
      remark(until(foundColumns(data.table, values))),
    ],
    [
      Object.entries(columnLabels).map(([role, label]) =>
        form.column(role as keyof Choices, label, "By its usual name"),
      ),
      form.column("sizes", "People for each variant", "By its usual name"),
      form.option("checkNeighbours"),
      isPanel
        ? form.toggle("keepAmbiguous", "Keep A/T and C/G variants even if the others do not show one strand")
        : undefined,
      isPanel && !blocks ? form.option("largestBlock") : undefined,
    ],
  );
}
