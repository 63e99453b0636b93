// The kinds of outcome in a user's words, and which of them a column seems to be.
import type { Column, Family } from "farrier";
import { extent } from "../../../charts/thin.js";
import {
  namesAClass,
  namesACount,
  namesAGrade,
  namesAStatus,
  namesATime,
} from "../../../elements/base/column-names.js";
import type { Data } from "../data/dataset.js";
import { labelsOf } from "./regression-choices.js";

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

export interface Proposal {
  family: Family;
  /** Completes the sentence "This column…". */
  reason: string;
  levels?: string[];
  /** Values that seem to stand for a missing one, and were passed over in proposing. */
  codes?: number[];
}

const scales = [
  "none|absent|normal|minimal|mild|moderate|marked|severe|very severe|critical",
  "none|very low|low|medium|mid|middle|intermediate|moderate|high|very high",
  "very poor|poor|bad|fair|average|good|very good|excellent",
  "never|rarely|seldom|sometimes|often|usually|always",
  "strongly disagree|disagree|neutral|agree|strongly agree",
  "small|medium|large",
  "0|i|ii|iii|iv|v",
  "0|1|2|3|4|5",
].map((scale) => scale.split("|"));

/** The labels from lowest to highest, if they are those of a well-known scale. */
function inOrder(labels: readonly string[]): string[] | undefined {
  const step = (label: string): string => label.toLowerCase().replace(/^(stage|grade) ?/, "");
  const scale = scales.find((steps) => labels.every((label) => steps.includes(step(label))));
  return scale && labels.toSorted((a, b) => scale.indexOf(step(a)) - scale.indexOf(step(b)));
}

/** The column that tells events from censored times, if one is named so and has few values. */
export function statusColumn(data: Data, y?: string): string | undefined {
  return data.names.find(
    (name) => name !== y && namesAStatus(name) && [1, 2, 3, 4].includes(labelsOf(data, name).length),
  );
}

function proposeForText(labels: string[]): Proposal {
  const distinct = [...new Map(labels.map((label) => [label.toLowerCase(), label])).values()];
  if (labels.length === 0)
    return { family: "multinomial", reason: "holds text, with more labels than a fit can take" };
  if (labels.length === 2 || distinct.length === 2) return { family: "logistic", reason: "has two values" };
  const levels = inOrder(distinct);
  return levels
    ? { family: "ordinal", reason: "holds the steps of a scale", levels }
    : { family: "multinomial", reason: `holds ${distinct.length} labels` };
}

const mostGrades = 7;

function proposeForWholeNumbers(
  { name, values }: Column,
  levels: number[],
  codes: number[],
): Proposal | undefined {
  const isFew = levels.length > 2 && levels.length <= mostGrades;
  const few = `holds ${levels.length} whole numbers`;
  if (isFew && namesAClass(name)) return { family: "multinomial", reason: `${few} and is named as a class` };
  const kept = values.filter((value) => Number.isFinite(value) && !codes.includes(value));
  const [least, most] = extent(kept);
  if (least >= 0 && namesACount(name))
    return { family: "negative-binomial", reason: "holds whole numbers and is named as a count" };
  if (isFew && (namesAGrade(name) || (least === 1 && most === levels.length)))
    return { family: "ordinal", reason: few };
  // Marks out of 100 also start at 0, but do not crowd there.
  const crowdsLow = 2 * kept.filter((value) => value <= most / 3).length > kept.length;
  if (least === 0 && (crowdsLow || isFew))
    return { family: "negative-binomial", reason: "holds whole numbers from 0 up" };
  return undefined;
}

export function proposeOutcome(data: Data, y: string): Proposal {
  const column = data.table.columns.find(({ name }) => name === y) as Column;
  if (column.type === "text") return proposeForText(labelsOf(data, y));
  const codes = data.screening.get(y)?.codes ?? [];
  const levels = labelsOf(data, y)
    .map(Number)
    .filter((value) => !codes.includes(value));
  if (levels.length === 2) return { family: "logistic", reason: "has two values", codes };
  const status = namesATime(y) ? statusColumn(data, y) : undefined;
  if (status) return { family: "cox", reason: `is named as a time, and “${status}” as its status` };
  const isWhole = !column.values.some((value) => value % 1);
  const whole = isWhole ? proposeForWholeNumbers(column, levels, codes) : undefined;
  return { ...(whole ?? { family: "gaussian", reason: "holds a range of numbers" }), codes };
}
