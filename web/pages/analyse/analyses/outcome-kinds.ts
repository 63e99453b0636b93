// The kinds of outcome, in a user's words.
import { type Family, familyFacts } from "farrier";

export interface OutcomeKind {
  title: string;
  hint: string;
  /** The first is the usual one. Each has the label that tells it from the others. */
  families: Partial<Record<Family, string>>;
  /** The label of the choice between them, if there is one. */
  choice?: string;
}

export const outcomeKinds: readonly OutcomeKind[] = [
  {
    title: "A measurement",
    hint: "such as a weight or a price",
    choice: "Noise",
    families: { gaussian: "Normal", "student-t": "With outliers" },
  },
  { title: "Yes or no", hint: "such as case or control", families: { logistic: "" } },
  {
    title: "A count",
    hint: "such as visits in a year",
    choice: "Spread",
    families: { "negative-binomial": "Negative binomial", poisson: "Poisson" },
  },
  { title: "A time to an event", hint: "such as survival", families: { cox: "" } },
  { title: "A grade", hint: "such as mild to severe", families: { ordinal: "" } },
  { title: "A class", hint: "one of several, in no order", families: { multinomial: "" } },
];

export const familyLabels = Object.fromEntries(
  outcomeKinds.flatMap(({ title, families }) =>
    Object.entries(families).map(([family, label]) => [family, label ? `${title}: ${label}` : title]),
  ),
) as Record<Family, string>;

/** The first kind whose form has a control for `option`, if that is one of those that depend on the kind. */
export function kindThatTakes(option: string): OutcomeKind | undefined {
  return outcomeKinds.find(({ families }) =>
    Object.keys(families).some((family) =>
      familyFacts[family as Family].takes.some((name) => name === option),
    ),
  );
}
