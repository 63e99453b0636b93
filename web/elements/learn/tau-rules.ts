import type { TauRule } from "farrier";
import type { InkName } from "../../charts/inks.js";

/** `none` is τ = 1, which is the same as having no global scale. */
export type RuleName = TauRule | "none";

export const ruleStyles: Record<RuleName, { label: string; ink: InkName }> = {
  bayes: { label: "Full Bayes", ink: "horseshoe" },
  truncated: { label: "Full Bayes on [1/n, 1]", ink: "second" },
  mmle: { label: "Maximum likelihood", ink: "fourth" },
  cv: { label: "Cross-validation", ink: "seventh" },
  threshold: { label: "Counting large values", ink: "fifth" },
  known: { label: "τ = p/n", ink: "sixth" },
  "known-log": { label: "τ = (p/n)√log(n/p)", ink: "third" },
  none: { label: "τ = 1", ink: "laplace" },
};
