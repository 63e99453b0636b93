// A choice that no longer applies, to this family or to this file, lapses until it applies again.
import {
  type AnalyseRegressionOptions,
  cellAt,
  type FamilyFacts,
  type FamilyOption,
  familyFacts,
} from "farrier";
import type { Data } from "../data/dataset.js";

export type Choices = Omit<AnalyseRegressionOptions, "table"> & {
  accuracy?: boolean;
  folds?: number;
  maxSize?: number;
};

/** The parts that one column plays. Clusters may be several. */
const roles = ["status", "start", "strata", "offset", "exposure", "weights", "trials", "fold"] as const;
const familyOptions = new Set(Object.values(familyFacts).flatMap(({ takes }) => takes));
const mostLabels = 50;

/** A column's distinct values in order, or none if they are too many to choose among. */
export function labelsOf({ table }: Data, name: string | undefined): string[] {
  const column = table.columns.find((column) => column.name === name);
  if (!column) return [];
  const missing = new Set(column.missing);
  const labels = new Set<string>();
  for (let row = 0; row < table.rows && labels.size <= mostLabels; row++) {
    if (missing.has(row) || table.setAside?.has(row)) continue;
    if (column.type === "text") labels.add(cellAt(column, row));
    else if (Number.isFinite(column.values[row])) labels.add(String(column.values[row]));
  }
  return labels.size > mostLabels ? [] : [...labels].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** The outcome's labels, if they are text and so have no order of their own. Low and low are one grade. */
export function gradesOf(data: Data, { y, family }: Partial<Choices>): string[] {
  const isText = data.table.columns.some(({ name, type }) => name === y && type === "text");
  if (!family || !familyFacts[family].isOrdered || !isText) return [];
  return [...new Map(labelsOf(data, y).map((label) => [label.toLowerCase(), label])).values()];
}

/** The form always has a family once it has an outcome. */
export const factsOf = ({ family = "gaussian" }: Partial<Choices>): FamilyFacts => familyFacts[family];

/** The values among which the event is chosen. */
export function eventsOf(data: Data, choices: Partial<Choices>): string[] {
  const { outcome } = factsOf(choices);
  if (outcome === "time") return labelsOf(data, choices.status);
  const labels = outcome === "event" && !choices.trials ? labelsOf(data, choices.y) : [];
  return labels.length === 2 ? labels : [];
}

/** Some options take one name or a list of them. */
export const listOf = (given: string | readonly string[] | undefined): string[] => [given ?? []].flat();

const unlessEmpty = (names: string[]): string[] | undefined => (names.length > 0 ? names : undefined);

export const slopeName = (predictor: string, cluster: string): string => `${predictor}:${cluster}`;

/** The statuses that may each mean that nothing happened, or compete with the event. Of two, the event settles it. */
export function otherStatuses(data: Data, { status, event }: Partial<Choices>): string[] {
  const labels = labelsOf(data, status);
  return labels.length > 2 ? labels.filter((label) => label !== event) : [];
}

export function numericAmong({ table }: Data, names: string[]): string[] {
  const numeric = new Set(table.columns.filter(({ type }) => type === "number").map(({ name }) => name));
  return names.filter((name) => numeric.has(name));
}

/** The columns that play no other part. */
export function candidatesOf({ names }: Data, choices: Partial<Choices>): string[] {
  const taken = new Set([
    choices.y,
    choices.id,
    ...listOf(choices.cluster),
    ...roles.map((role) => choices[role]),
  ]);
  return names.filter((name) => !taken.has(name));
}

export function predictorsOf(data: Data, choices: Partial<Choices>): string[] {
  const excluded = new Set(choices.exclude);
  return candidatesOf(data, choices).filter((name) => !excluded.has(name));
}

export function takes(choices: Partial<Choices>): Set<FamilyOption> {
  return new Set(factsOf(choices).takes);
}

/** Leave-one-out costs in proportion to the rows, and the library takes no more than these. */
const mostRowsToLeaveOut = 100_000;

/** The options of the fit itself, with what the page asks for unless it is told otherwise. */
export function fitOptions(data: Data, choices: Choices): Omit<AnalyseRegressionOptions, "table"> {
  const { accuracy: _, folds: __, maxSize: ___, ...options } = choices;
  return {
    ...options,
    loo: data.table.rows <= mostRowsToLeaveOut || undefined,
  };
}

export function applicable<Given extends Partial<Choices>>(data: Data, chosen: Given): Given {
  const choices = { ...chosen };
  const taken = takes(chosen);
  for (const name of familyOptions) if (!taken.has(name)) delete choices[name];
  for (const role of roles) {
    if (choices[role] === choices.y || !data.names.includes(choices[role] ?? "")) delete choices[role];
  }
  const clusters = listOf(choices.cluster).filter((name) => name !== choices.y && data.names.includes(name));
  choices.cluster = unlessEmpty(clusters);
  if (choices.weights === undefined) delete choices.weightsAre;
  if (choices.fold !== undefined) delete choices.folds;
  if (!eventsOf(data, choices).includes(choices.event ?? "")) delete choices.event;
  const statuses = otherStatuses(data, choices);
  choices.censored = unlessEmpty(listOf(choices.censored).filter((label) => statuses.includes(label)));

  const grades = gradesOf(data, choices);
  const levels = choices.levels?.filter((label) => grades.includes(label));
  choices.levels = grades.length > 0 && levels?.length === grades.length ? levels : undefined;

  const predictors = new Set(predictorsOf(data, choices));
  const categories = new Set(
    data.table.columns.filter(({ type }) => type === "text").map(({ name }) => name),
  );
  const references = Object.entries(choices.reference ?? {}).filter(
    ([name, level]) => predictors.has(name) && categories.has(name) && labelsOf(data, name).includes(level),
  );
  choices.reference = references.length > 0 ? Object.fromEntries(references) : undefined;
  if (choices.interactions !== "all") {
    const pairs = (choices.interactions ?? []).filter(([a, b]) => predictors.has(a) && predictors.has(b));
    choices.interactions = pairs.length > 0 ? pairs.map(([a, b]) => `${a}:${b}`) : undefined;
  }

  const among = (allowed: Iterable<string>, given: string | readonly string[] | undefined) => {
    const names = new Set(allowed);
    return unlessEmpty(listOf(given).filter((name) => names.has(name)));
  };
  const numeric = numericAmong(data, [...predictors]);
  if (choices.smooth !== "all") choices.smooth = among(numeric, choices.smooth);
  choices.log = among(numeric, choices.log);
  choices.unpenalized = among(predictors, choices.unpenalized);
  choices.effectOf = among(predictors, choices.effectOf);
  const slopes = clusters.flatMap((cluster) => [...predictors].map((name) => slopeName(name, cluster)));
  choices.slopes = among(slopes, choices.slopes);
  return choices;
}
