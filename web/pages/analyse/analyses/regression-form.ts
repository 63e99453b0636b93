// The controls of a regression. Only those that apply to its family are shown.
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { select } from "../../../elements/base/controls.js";
import type { Data } from "../data/dataset.js";
import { columnPicker, type Form, remark } from "../form.js";
import { columnSelect } from "../widgets.js";
import { outcomeQuestion } from "./outcome-question.js";
import {
  applicable,
  type Choices,
  candidatesOf,
  eventsOf,
  factsOf,
  gradesOf,
  labelsOf,
  listOf,
  numericAmong,
  otherStatuses,
  predictorsOf,
  takes,
} from "./regression-choices.js";
import { clusterFields, curveFields, interactionFields, slopeFields } from "./regression-term-fields.js";

const missingLabels = {
  impute: "Impute them",
  median: "Fill with the median",
  "drop-rows": "Leave out those rows",
  "drop-columns": "Leave out those columns",
};

const weightLabels = {
  "": "Counts, if all are whole",
  counts: "Counts of rows",
  sampling: "Sampling weights",
};

const shownReferences = 8;

type Kinds = Record<"numbers" | "text" | "labels", string[]>;
const kindsByData = new WeakMap<Data, Kinds>();

/** Kept, because a list of thousands of columns is drawn again whenever it is another array. */
function columnKinds(data: Data): Kinds {
  const known = kindsByData.get(data);
  if (known) return known;
  const kinds: Kinds = { numbers: [], text: [], labels: [] };
  for (const column of data.table.columns) {
    const isText = column.type === "text";
    kinds[isText ? "text" : "numbers"].push(column.name);
    if (isText || !column.values.some((value) => value % 1)) kinds.labels.push(column.name);
  }
  kindsByData.set(data, kinds);
  return kinds;
}

const group = (legend: string, fields: unknown): TemplateResult =>
  html`<fieldset class="field full"><legend class="label"><b>${legend}</b></legend><div class="controls">${fields}</div></fieldset>`;

function eventField(form: Form<Choices>, choices: Partial<Choices>): TemplateResult | undefined {
  const names = eventsOf(form.data, choices);
  if (names.length === 0) return undefined;
  const label = choices.status ? "Event" : "Model the chance of";
  const none = names.length === 2 ? "Go by the labels" : undefined;
  const field = columnSelect({
    label,
    names,
    value: choices.event,
    none,
    change: (event) => form.set("event", event),
  });
  return form.field("event", label, keyed(JSON.stringify(names), field));
}

/** Unless they are a well-known scale it starts empty, since the order of the alphabet would pass for a choice. */
function orderFields(form: Form<Choices>): TemplateResult | undefined {
  const grades = gradesOf(form.data, form.values);
  if (grades.length === 0) return undefined;
  const label = "Order of the grades";
  const order = grades.map((_, k) => grades.find((grade) => grade === form.values.levels?.[k]) ?? "");
  const choose = (place: number) => (grade: string) => {
    const chosen = order.map((other, k) => (k === place ? grade : other === grade ? order[place] : other));
    const rest = grades.filter((other) => !chosen.includes(other));
    form.set("levels", rest.length === 1 ? chosen.map((other) => other || rest[0]) : chosen);
  };
  const choices = Object.fromEntries(grades.map((grade) => [grade, grade]));
  const nameOf = (k: number) => (k === 0 ? "Lowest" : k === grades.length - 1 ? "Highest" : `Grade ${k + 1}`);
  const fields = order.map((value, k) => select({ label: nameOf(k), choices, value, change: choose(k) }));
  return form.field("levels", label, group(label, fields));
}

function referenceFields(form: Form<Choices>, predictors: string[], reference: Choices["reference"] = {}) {
  const text = new Set(columnKinds(form.data).text);
  const categories = predictors.filter((name) => text.has(name));
  const shown = categories.filter((name, k) => k < shownReferences || Object.hasOwn(reference, name));
  const choose = (name: string, level?: string) => form.set("reference", { ...reference, [name]: level });
  const fields = shown.flatMap((name) => {
    const names = labelsOf(form.data, name);
    const value = Object.hasOwn(reference, name) ? reference[name] : undefined;
    const field = columnSelect({
      label: name,
      names,
      value,
      none: "The first in order",
      change: (level) => choose(name, level),
    });
    return names.length < 2 ? [] : [keyed(name, field)];
  });
  if (shown.length < categories.length) {
    const names = categories.filter((name) => !shown.includes(name));
    const change = (name = "") => choose(name, labelsOf(form.data, name)[0]);
    fields.push(
      keyed(shown.length, columnSelect({ label: "Another column", names, value: undefined, change })),
    );
  }
  const label = "Reference levels";
  return fields.length > 0 ? form.field("reference", label, group(label, fields)) : undefined;
}

function censoredField(form: Form<Choices>, choices: Partial<Choices>): TemplateResult | undefined {
  const statuses = otherStatuses(form.data, choices);
  if (statuses.length === 0) return undefined;
  const label = "Censored (any other status competes with the event; with none ticked, the labels decide)";
  const picker = columnPicker(label, statuses, listOf(choices.censored), (ticked) =>
    form.set("censored", ticked),
  );
  return form.field("censored", label, picker);
}

/** A column that is given a part stops being a predictor, which should not pass unseen. */
function proposalRemark({ guesses }: Form<Choices>, choices: Partial<Choices>): TemplateResult | undefined {
  const parts = { start: "the start", exposure: "the exposure", cluster: "the clusters" };
  const proposed = (["start", "exposure", "cluster"] as const).flatMap((role) => {
    const name = guesses.regression[role];
    return name !== undefined && listOf(choices[role]).includes(name)
      ? [`“${name}” looks like ${parts[role]}.`]
      : [];
  });
  return proposed.length > 0
    ? remark(`${proposed.join(" ")} To have a column as a predictor instead, choose None.`)
    : undefined;
}

/** What the library holds out together unless it is told. */
function usualFolds({ cluster, start }: Partial<Choices>): string {
  if (cluster) return "Whole clusters";
  return start ? "Each subject’s rows" : "Rows dealt at random";
}

export function regressionControls(form: Form<Choices>): TemplateResult {
  const { data } = form;
  const outcome = form.column("y", "Outcome");
  const { y } = form.values;
  if (y === undefined)
    return html`<div class="controls">${outcome}${remark("Choose the column that the others should explain or predict.")}</div>`;
  const choices = applicable(data, form.values);
  const taken = takes(choices);
  const { numbers, labels } = columnKinds(data);
  const predictors = predictorsOf(data, choices);
  const numeric = numericAmong(data, predictors);
  const column = (
    role: "strata" | "exposure" | "trials" | "start" | "offset",
    label: string,
    names: string[],
  ) => (taken.has(role) ? form.column(role, label, "None", names) : undefined);
  const option = (name: "ties" | "groupCorrelation" | "folds", applies: boolean, labels = {}) =>
    applies ? form.option(name, labels) : form.omit(name);

  const trials = column("trials", "Trials (if the outcome counts successes)", numbers);
  const isTwoValued = labelsOf(data, y).length === 2;

  return form.layout(
    [
      outcome,
      outcomeQuestion(form, y),
      taken.has("status")
        ? form.column("status", "Status (event or censored)", undefined, labels)
        : undefined,
      isTwoValued ? undefined : trials,
      eventField(form, choices),
      censoredField(form, choices),
      orderFields(form),
      column("start", "Start (if rows come under observation late)", numbers),
      column("strata", "Strata (a baseline hazard for each)", labels),
      column("exposure", "Exposure (time or size)", numbers),
      taken.has("cluster")
        ? clusterFields(
            form,
            listOf(choices.cluster),
            labels.filter((name) => name !== y),
          )
        : undefined,
      form.rowNames(),
      proposalRemark(form, choices),
      form.option("expectedSignals"),
      choices.missing && form.choice("missing", "Missing predictors", missingLabels),
      form.allBut("exclude", "Predictors", candidatesOf(data, choices)),
      form.columns("unpenalized", "Do not shrink", predictors),
      choices.cluster && slopeFields(form, choices, predictors),
      form.toggle("sensitivity", "Check the prior, to see which effects depend on it"),
      form.toggle(
        "accuracy",
        "Also cross-validate, to see how well it predicts new rows (one more fit per fold)",
      ),
    ],
    [
      curveFields(form, numeric),
      form.columns("log", "Logarithms", numeric),
      form.columns(
        "effectOf",
        "Average effect of (on the outcome’s own scale, such as a risk difference)",
        predictors,
      ),
      referenceFields(form, predictors, choices.reference),
      form.field("interactions", "Interactions", interactionFields(form, predictors)),
      isTwoValued ? trials : undefined,
      form.column("weights", "Weights", "None", numbers),
      choices.weights && form.choice("weightsAre", "The weights are", weightLabels),
      column("offset", "Offset", numbers),
      form.column("fold", "Hold out together", usualFolds(choices), labels),
      option("folds", choices.fold === undefined),
      form.option("maxSize"),
      form.option("slab", {}, factsOf(choices).outcome === "measurement" ? "Infinity" : "learn"),
      option("ties", taken.has("ties"), { "": "Default (Efron)" }),
      option("groupCorrelation", !factsOf(choices).isPerClass),
    ],
  );
}
