import type { Control } from "farrier";
import type { Labels } from "../../../elements/base/wording.js";
import type { FollowUp, Outcome } from "../analyses/kind.js";
import type { Inputs } from "../inputs.js";

/** An outcome with what it came from, which the user may since have changed. */
export interface Result extends Inputs {
  title: string;
  outcome: Outcome;
  /** If it is of an example: what was simulated. */
  story?: string;
  /** Of the controls as they were, for the messages. */
  labels: Labels;
}

/** Which table the reader has chosen, which view of a chart that has several, and which sections to unfold. */
export interface Shown {
  table?: string;
  /** By the label of the chart's choice. */
  views?: Record<string, string>;
  /** By heading. */
  unfolded?: Record<string, boolean>;
}

export interface ResultActions {
  /** Whether a fit is under way, which a follow-up would cancel. */
  busy: boolean;
  /** Whether the inputs have changed, so that a download would not be of what the form shows. */
  stale: boolean;
  followUp(step: FollowUp): void;
  /** Leads to the control of an option. */
  reveal(option: string): void;
  save(make: (control: Control) => Promise<File>): void;
  show(change: Shown): void;
  predictWith(model: File): void;
}
