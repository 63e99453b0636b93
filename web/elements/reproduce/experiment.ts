// What the experiments of Carvalho, Polson and Scott (2009) share.
import type { DesignResult, StudyEstimate, Warning } from "farrier";
import { formatPercent } from "../../charts/format.js";
import { withError } from "../../charts/study.js";
import type { DataTable } from "../../charts/table.js";
import { type Settings, sliderSetting, type ValuesOf } from "../base/settings.js";
import type { Recipe } from "../recipes/recipe.js";

export interface Experiment<S extends Settings = Settings, Result = unknown> extends Recipe<S, Result> {
  /** The settings that `npm run reproduce` changes from their defaults, which suit a browser. */
  fullSize: Partial<Record<keyof S, string>>;
  /** What the paper leaves unstated, and what we took it to be. */
  assumptions(values: ValuesOf<S>): string[];
  /** The printed values beside ours, which are dashes until there is a result. */
  tables(result: Result | undefined, values: ValuesOf<S>): DataTable[];
}

export interface ComparisonRow {
  name: string;
  /** As the paper spells it. Left out, the paper gives none. */
  printed?: string;
  /** One for each of our columns. */
  ours: readonly (StudyEstimate | undefined)[];
}

export function besidePrinted(
  caption: string,
  rows: readonly ComparisonRow[],
  ourColumns = ["Ours"],
): DataTable {
  return {
    caption,
    columns: [
      { name: "Quantity", values: rows.map(({ name }) => name) },
      { name: "Printed", values: rows.map(({ printed }) => printed ?? "–") },
      ...ourColumns.map((name, k) => ({ name, values: rows.map(({ ours }) => withError(ours[k])) })),
    ],
  };
}

/** A fit that did not converge still counts, since leaving it out would bias the result. */
export function convergenceWarnings(
  results: readonly Pick<DesignResult<unknown, "unconverged">, "scores">[],
  nameOf: (index: number) => string = () => "the data sets",
): Warning[] {
  return results.flatMap(({ scores: { unconverged } }, index) => {
    if (unconverged.mean.estimate === 0) return [];
    const message = `A sampler or search stopped short of convergence on ${formatPercent(unconverged.mean.estimate)} of ${nameOf(index)}. Those fits are included.`;
    return [{ code: "not-converged", message }];
  });
}

export const correlationSetting = sliderSetting({
  label: "Correlation of neighbouring columns",
  default: 0.5,
  min: 0,
  max: 0.9,
  step: 0.05,
});

/**
 * The horseshoe regression as the paper has it. Only posterior means are scored, and an effective sample size of 100
 * adds about 1% of a coefficient's posterior variance to its squared error.
 */
export const papersHorseshoe = { tauScale: 1, groups: [], chains: 2, targetEss: 100 };

export function regressionAssumptions(correlation: number): string[] {
  return [
    `“Moderately correlated” columns are standard normal, with correlation ${correlation} to the power of their distance apart.`,
    "Both methods fit an intercept and standardise the columns. The lasso takes the penalty of least error in 10-fold cross-validation.",
    "The horseshoe estimates σ, scales its prior by σ, and has the paper’s half-Cauchy(0, 1) prior on τ.",
  ];
}
