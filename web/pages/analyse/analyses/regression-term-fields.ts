// The controls for terms beyond a straight line in each predictor: curves, products and effects of clusters.
import { html, type TemplateResult } from "lit";
import { select } from "../../../elements/base/controls.js";
import { columnPicker, type Form } from "../form.js";
import { columnSelect } from "../widgets.js";
import { type Choices, listOf, slopeName } from "./regression-choices.js";

export function curveFields(form: Form<Choices>, names: string[]): TemplateResult {
  const { smooth } = form.values;
  const label = "Curves";
  const kind = select({
    label,
    choices: { none: "None: straight lines", some: "Columns that I choose", all: "Every column that can" },
    value: smooth === undefined ? "none" : smooth === "all" ? "all" : "some",
    change: (name) => form.set("smooth", { none: undefined, some: [], all: "all" }[name]),
  });
  const picker =
    Array.isArray(smooth) &&
    columnPicker("May act along a curve", names, smooth, (ticked) => form.set("smooth", ticked));
  return form.field("smooth", label, [kind, picker || undefined]);
}

export function interactionFields(form: Form<Choices>, names: string[]): unknown[] {
  const { interactions } = form.values;
  const kind = select({
    label: "Interactions",
    choices: { none: "None", pairs: "Pairs that I choose", all: "All pairs" },
    value: interactions === undefined ? "none" : interactions === "all" ? "all" : "pairs",
    change: (name) => form.set("interactions", { none: undefined, pairs: [], all: "all" }[name]),
  });
  if (interactions === undefined || interactions === "all") return [kind];
  const given = interactions.map(([a, b]) => [a, b].map((own) => names.find((name) => name === own)));
  const pairs = given.every(([a, b]) => a && b) ? [...given, [undefined, undefined]] : given;
  const side = (k: number, j: number) =>
    columnSelect({
      label: j === 0 ? "Interaction of" : "With",
      names,
      value: pairs[k][j],
      none: "None",
      change: (name) => form.set("interactions", pairs.with(k, pairs[k].with(j, name))),
    });
  const row = (k: number) =>
    html`<div class="field full"><div class="controls" role="group" aria-label="Pair ${k + 1}">${side(k, 0)}${side(k, 1)}</div></div>`;
  return [kind, pairs.map((_, k) => row(k))];
}

/** Each grouping that is chosen brings a field for one more. */
export function clusterFields(form: Form<Choices>, chosen: string[], names: string[]): TemplateResult {
  const label = "Clusters (such as patient or school)";
  const fields = [...chosen, undefined].map((value, k, all) =>
    columnSelect({
      label: k === 0 ? label : "Also clustered by",
      names: names.filter((name) => name === value || !chosen.includes(name)),
      value,
      none: "None",
      change: (name) => form.set("cluster", all.with(k, name).filter(Boolean)),
    }),
  );
  return form.field("cluster", label, fields);
}

export function slopeFields(
  form: Form<Choices>,
  { cluster, slopes = [] }: Partial<Choices>,
  predictors: string[],
): TemplateResult {
  const pickers = listOf(cluster).map((grouping) => {
    const own = new Set(predictors.map((name) => slopeName(name, grouping)));
    const ticked = predictors.filter((name) => slopes.includes(slopeName(name, grouping)));
    const change = (names: string[]) =>
      form.set("slopes", [
        ...slopes.filter((one) => !own.has(one)),
        ...names.map((name) => slopeName(name, grouping)),
      ]);
    return columnPicker(`Slopes that vary by ${grouping}`, predictors, ticked, change);
  });
  return form.field("slopes", "Slopes that vary", pickers);
}
