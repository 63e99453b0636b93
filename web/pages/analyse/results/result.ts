import type { Control } from "farrier";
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

/** Which table the reader has chosen, and which view of a chart that has several. */
export interface Shown {
  table?: string;
  view?: string;
}

export interface ResultActions {
  /** Whether a fit is under way, which a follow-up would cancel. */
  busy: boolean;
  followUp(run: (control: Control) => Promise<Outcome>): void;
  save(make: (control: Control) => Promise<File>): void;
  show(change: Shown): void;
  predictWith(model: File): void;
}
