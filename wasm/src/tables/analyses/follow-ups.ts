// What the further steps of a regression share.
import * as v from "valibot";
import type { CrossValidateOptions } from "../../core.js";
import type { Control } from "../../types.js";
import type { RegressionAnalysis } from "./regression-result.js";

export interface FollowUpOptions<Earlier extends RegressionAnalysis> extends Control {
  analysis: Earlier;
}

/** @internal */
export const analysisOption = v.custom((value) => Object(value).request, "a result of analyseRegression");

/** The fit to repeat in each fold. Its gaps are left open, so that each fold fills them from its own rows. */
export function foldRequest({ request, design, model }: RegressionAnalysis): CrossValidateOptions {
  const { keepDraws: _, groups: __, loo: ___, sensitivity: ____, ...settings } = request;
  return { ...settings, x: design.x, missing: model.medians ? "median" : undefined, fold: design.fold };
}
