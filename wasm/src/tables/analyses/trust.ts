// Whether to trust a regression: did its chains converge, and does its model fit the rows?
import {
  type PredictiveCheck,
  predictiveCheck,
  type RegressionFit,
  type RegressionOptions,
} from "../../core.js";
import { verdictOf } from "../../messages.js";
import type { OutputColumn } from "../write-csv.js";
import { columnsOf } from "./analysis.js";
import { answering } from "./answers.js";
import type { RegressionAnalysis } from "./regression-result.js";

export function checkFit(
  { model }: RegressionFit,
  { x, y, offset, weights, trials, status, strata, ties, cluster, seed }: RegressionOptions,
  signal?: AbortSignal,
): Promise<PredictiveCheck> {
  return predictiveCheck({
    model,
    x,
    y,
    offset,
    weights,
    trials,
    status,
    strata,
    ties,
    cluster,
    seed,
    signal,
  });
}

export function checkTable({ panels }: PredictiveCheck): OutputColumn[] {
  return [
    ...columnsOf({
      counted: panels.flatMap(({ label, counted }) => label.map(() => counted)),
      by: panels.flatMap(({ label, by }) => label.map(() => by)),
      bin: panels.flatMap(({ label }) => label),
    }),
    ...(["observed", "expected", "lower", "upper"] as const).map((name) => ({
      name,
      values: panels.flatMap((panel) => [...panel[name]]),
    })),
  ];
}

export function withVerdicts(analysis: RegressionAnalysis): RegressionAnalysis {
  const { fit, check } = analysis;
  // The verdict on convergence ends with any doubts about the fit, which are among its warnings too.
  const hasDoubts = fit.warnings.some(({ message }) => fit.convergence.verdict.includes(message));
  const verdicts = [
    { ...verdictOf(fit.convergence), trusted: fit.converged && !hasDoubts },
    { ...verdictOf(check), trusted: check.fits },
  ];
  return answering(analysis, "trust", verdicts, {});
}
