// Settles the family, and turns the outcome's column into the numbers that it takes.
import type { EncodedColumn, Family } from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import { type Column, counted, finder, fold, listed, quoted } from "../table.js";
import { levelCodes, levelsOf } from "./encoding.js";
import { type FamilyOption, familyFacts } from "./families.js";
import type { Roles } from "./roles.js";
import { pick } from "./rows.js";

export interface OutcomeOptions {
  /**
   * By default `"logistic"` for an outcome of two values and otherwise `"gaussian"`, unless `status`, `trials`,
   * `exposure` or `levels` implies another.
   */
  family?: Family;
  /** The class whose probability is modelled, or the `status` that is an event. Default: the last of two in order. */
  event?: string;
  /** The outcome's classes, the lowest first. Grades in text need it. It makes `"ordinal"` the default family. */
  levels?: readonly string[];
}

/** Which value of a column counts as the event, and which do not. */
export interface EventCoding {
  column: string;
  event: string;
  others: string[];
}

export interface Outcome {
  family: Family;
  /** With `levels` if the outcome is a class. Each is coded by its place. */
  variable: EncodedColumn;
  /** One per row in use, as is `status`. */
  y: Float64Array;
  status?: Float64Array;
  coding?: EventCoding;
}

interface Classes {
  labels: string[];
  /** The place among `labels` of each row in use. */
  codes(): Float64Array;
  /** The place of a label as the user typed it. */
  placeOf(label: string): number | undefined;
}

const mostClasses = 50;

/** The distinct values of a column. Yes and yes are one class, as are 1 and 1.0. */
function classesOf(column: Column, rows: readonly number[]): Classes {
  if (column.type === "number") {
    const values = pick(column.values, rows);
    const distinct = [...new Set(values)].sort((a, b) => a - b);
    const places = new Map(distinct.map((value, k) => [value, k]));
    return {
      labels: distinct.map(String),
      codes: () => values.map((value) => places.get(value) as number),
      placeOf: (label) => (label.trim() === "" ? undefined : places.get(Number(label))),
    };
  }
  const all = levelsOf(column, rows);
  const merged = [...new Map(all.map((label) => [fold(label), label])).values()];
  const labels = all.length > 2 ? merged : all;
  const find = finder([...labels.keys()], (k) => labels[k]);
  return {
    labels,
    codes: () => pick(levelCodes(column, labels), rows),
    placeOf: (label) => find(label.normalize()),
  };
}

/** The rows in which `column` is `event` get 1, and the rest 0. */
function encodeEvent(column: Column, { labels, codes, placeOf }: Classes, event: string) {
  const place = placeOf(event);
  if (place === undefined) {
    throw new FarrierError(
      "invalid-option",
      phrase`${option("event")} must be one of ${listed(labels)}; received ${quoted(event)}.`,
    );
  }
  const coding = { column: column.name, event: labels[place], others: labels.toSpliced(place, 1) };
  return { values: codes().map((code) => Number(code === place)), coding };
}

function encodeStatus(column: Column | undefined, rows: readonly number[], event: string | undefined) {
  if (!column) {
    throw new FarrierError(
      "invalid-option",
      phrase`The cox family needs ${option("status")}: the column that tells events from censored times.`,
    );
  }
  const classes = classesOf(column, rows);
  const { labels } = classes;
  const last = labels[labels.length - 1];
  const isPlain = labels.length === 2 || (labels.length === 1 && /^(1|true|yes)$/i.test(last));
  if (event !== undefined || isPlain) return encodeEvent(column, classes, event ?? last);
  throw new FarrierError(
    "invalid-data",
    labels.length === 1
      ? phrase`The status ${quoted(column.name)} is ${quoted(last)} in every row, so there seem to be no events. If every row is one, set ${option("event")} to that value.`
      : phrase`The status ${quoted(column.name)} holds ${listed(labels)}. Set ${option("event")} to the one that counts as an event; the others then count as censored.`,
  );
}

function encodeClasses(column: Column, classes: Classes, family: Family, order?: readonly string[]) {
  const { labels, codes, placeOf } = classes;
  const name = quoted(column.name);
  if (labels.length < 2 || labels.length > mostClasses) {
    throw new FarrierError(
      "invalid-data",
      `The outcome ${name} must hold from 2 to ${mostClasses} classes, but it holds ${counted(labels.length, "value")}: ${listed(labels)}.`,
    );
  }
  if (!order && family === "ordinal" && column.type === "text") {
    throw new FarrierError(
      "invalid-option",
      phrase`The grades of ${name} have no order of their own. List them in ${option("levels")}, the lowest first: they are ${listed(labels, 12)}.`,
    );
  }
  const places = order?.map(placeOf) ?? [...labels.keys()];
  const faults = {
    "no row that is used has": order?.filter((_, k) => places[k] === undefined) ?? [],
    "it repeats": order?.filter((_, k) => places.indexOf(places[k]) < k) ?? [],
    "it lacks": labels.filter((_, place) => !places.includes(place)),
  };
  for (const [fault, culprits] of Object.entries(faults)) {
    if (culprits.length === 0) continue;
    throw new FarrierError(
      "invalid-option",
      phrase`${option("levels")} must list each class of ${name} once, but ${fault} ${listed(culprits)}. The classes are ${listed(labels, 12)}.`,
    );
  }
  const levels = places.map((place) => labels[place as number]);
  return { variable: { name: column.name, levels }, y: codes().map((code) => places.indexOf(code)) };
}

function impliedFamily(roles: Roles, { event, levels }: OutcomeOptions, isTwoValued: () => boolean): Family {
  if (roles.status) return "cox";
  if (roles.exposure) return "poisson";
  if (levels) return "ordinal";
  return roles.trials || event !== undefined || isTwoValued() ? "logistic" : "gaussian";
}

function refuseForeignOptions(family: Family, given: Partial<Record<FamilyOption, unknown>>): void {
  for (const [name, value] of Object.entries(given)) {
    const takers = Object.entries(familyFacts)
      .filter(([, { takes }]) => takes.includes(name as FamilyOption))
      .map(([taker]) => taker);
    if (value === undefined || takers.length === 0 || takers.includes(family)) continue;
    const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(takers);
    throw new FarrierError(
      "invalid-option",
      phrase`${option(name)} applies only if the ${option("family")} is ${choices}; received ${family}.`,
    );
  }
  if (given.trials && given.event !== undefined) {
    throw new FarrierError(
      "invalid-option",
      phrase`${option("event")} does not apply with ${option("trials")}, where the outcome counts the successes.`,
    );
  }
}

function unsuitable({ name, type }: Column, rule: string, labels: string[]): FarrierError {
  const fact = `The outcome ${quoted(name)} must hold ${rule}, but it holds ${listed(labels)}.`;
  const isClasses = labels.length > 2 && labels.length <= (type === "text" ? mostClasses : 10);
  return new FarrierError(
    "invalid-data",
    isClasses
      ? phrase`${fact} For grades, give their order in ${option("levels")}; for classes in no order, use the ${option("family")} multinomial.`
      : fact,
  );
}

export function encodeOutcome(
  column: Column,
  rows: readonly number[],
  roles: Roles,
  options: OutcomeOptions,
): Outcome {
  const { name, type, values } = column;
  const { event, levels } = options;
  const isTwoValued = (): boolean =>
    (type === "number" ? new Set(pick(values, rows)).size : classesOf(column, rows).labels.length) === 2;
  const family = options.family ?? impliedFamily(roles, options, isTwoValued);
  refuseForeignOptions(family, { ...roles, event, levels });

  const { outcome } = familyFacts[family];
  if (outcome === "class")
    return { family, ...encodeClasses(column, classesOf(column, rows), family, levels) };
  if (outcome === "event" && !roles.trials) {
    const classes = classesOf(column, rows);
    if (classes.labels.length !== 2) throw unsuitable(column, "two classes", classes.labels);
    const { values: y, coding } = encodeEvent(column, classes, event ?? classes.labels[1]);
    return { family, variable: { name, levels: [...coding.others, coding.event] }, y, coding };
  }
  if (type !== "number") {
    const rule = family === "gaussian" && !options.family ? "numbers or two classes" : "numbers";
    throw unsuitable(column, rule, classesOf(column, rows).labels);
  }
  const numbers = { family, variable: { name }, y: pick(values, rows) };
  if (outcome !== "time") return numbers;
  const { values: status, coding } = encodeStatus(roles.status, rows, event);
  return { ...numbers, status, coding };
}
