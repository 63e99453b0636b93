import type { Labels } from "../../../elements/base/wording.js";
import type { Outcome } from "../analyses/kind.js";
import type { Data } from "../data/dataset.js";

/** An outcome with what it came from, which the user may since have changed. */
export interface Result {
  title: string;
  outcome: Outcome;
  data: Data;
  /** The user's choices, whose identity tells whether they have changed. */
  edits: object;
  /** Of the controls as they were, for the messages. */
  labels: Labels;
}
