// What each family asks of a table, and what its effects are called.
import type { Family } from "../../core.js";

/** An option of `analyseRegression` that only some families take. */
export type FamilyOption =
  | "event"
  | "levels"
  | "status"
  | "strata"
  | "ties"
  | "offset"
  | "exposure"
  | "trials"
  | "cluster"
  | "noiseDf";

export interface FamilyFacts {
  /** What the outcome's column holds. */
  outcome: "measurement" | "event" | "count" | "time" | "class";
  takes: readonly FamilyOption[];
  /** What exp(β) is a ratio of. Under `multinomial` only differences between classes give ratios. */
  ratio?: "odds" | "rate" | "hazard";
}

const counts: FamilyFacts = { outcome: "count", takes: ["exposure", "offset", "cluster"], ratio: "rate" };

/** For a form that offers only the options that apply. */
export const familyFacts: Readonly<Record<Family, FamilyFacts>> = {
  gaussian: { outcome: "measurement", takes: ["offset", "cluster"] },
  "student-t": { outcome: "measurement", takes: ["offset", "cluster", "noiseDf"] },
  logistic: { outcome: "event", takes: ["event", "trials", "offset", "cluster"], ratio: "odds" },
  poisson: counts,
  "negative-binomial": counts,
  cox: {
    outcome: "time",
    takes: ["status", "event", "strata", "ties", "offset", "cluster"],
    ratio: "hazard",
  },
  ordinal: { outcome: "class", takes: ["levels", "offset", "cluster"], ratio: "odds" },
  multinomial: { outcome: "class", takes: ["levels"] },
};
