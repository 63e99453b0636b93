// The field for an option of the core's, from its entry in `optionControls`.
import type { OptionControl, PriorWithParameters } from "farrier";
import { html, type TemplateResult } from "lit";
import { type Choices, checkbox, numberField, select } from "../../elements/base/controls.js";
import { priorFields } from "../../elements/base/prior-setting.js";
import { readNumber } from "../../elements/base/settings.js";
import { capitalised } from "../../elements/base/wording.js";
import { textField } from "./widgets.js";

/** Undefined leaves the option out. */
type Change = (value: unknown) => void;

export function numberOption(
  label: string,
  byDefault: string | undefined,
  value: unknown,
  change: Change,
): TemplateResult {
  return numberField({
    label,
    value: String(value ?? ""),
    placeholder: byDefault ?? "automatic",
    change: (text) => change(text ? Number(text) : undefined),
  });
}

function choicesOf({ choices = [], byDefault }: OptionControl, labels: Choices): Choices {
  const labelOf = (name: string): string => labels[name] ?? capitalised(name.replaceAll("-", " "));
  const named = choices.filter((name) => "" in labels || name !== byDefault);
  return {
    "": labels[""] ?? labelOf(byDefault ?? "automatic"),
    ...Object.fromEntries(named.map((name) => [name, labelOf(name)])),
  };
}

function numberOrChoice(
  { label, choices = [], byDefault }: OptionControl,
  value: unknown,
  change: Change,
): TemplateResult {
  const allowed = new Set([...(byDefault === undefined ? [] : [byDefault]), ...choices, "a number"]);
  const hint = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(allowed);
  return textField(label, hint, String(value ?? ""), (text) =>
    change(Number.isNaN(readNumber(text)) ? text.trim().toLowerCase() || undefined : readNumber(text)),
  );
}

export function optionField(
  control: OptionControl,
  value: unknown,
  change: Change,
  choiceLabels: Choices,
): TemplateResult {
  const { label, byDefault } = control;
  switch (control.kind) {
    case "number":
      return numberOption(label, byDefault, value, change);
    case "number-or-choice":
      return numberOrChoice(control, value, change);
    case "choice":
      return select({
        label,
        choices: choicesOf(control, choiceLabels),
        value: String(value ?? ""),
        change: (name) => change(name || undefined),
      });
    case "prior":
      return priorFields({
        label,
        value: (value as PriorWithParameters | undefined) ?? { name: "horseshoe" },
        change,
      });
    case "boolean": {
      const usual = byDefault === "true";
      const tick = (ticked: boolean) => change(ticked === usual ? undefined : ticked);
      return html`<div class="field full">${checkbox({ label, value: Boolean(value ?? usual), change: tick })}</div>`;
    }
    default:
      // Each form places the fields for its columns and labels itself.
      return html``;
  }
}
