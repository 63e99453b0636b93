// Labelled form controls. Put them in a <div class="controls"> of an element that has `baseStyles`.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { formatNumber } from "../../charts/format.js";

/** The label of each choice, by its name. */
export type Choices<Name extends string = string> = Readonly<Record<Name, string>>;

interface Field<Value, Changed = Value> {
  label: string;
  value: Value;
  change(value: Changed): void;
  invalid?: boolean;
}

const inputOf = (event: Event) => event.target as HTMLInputElement;

/** Reports text, so that the caller decides what an empty field means. */
export function numberField(
  field: Field<string> & { min?: number; max?: number; step?: number | "any"; placeholder?: string },
): TemplateResult {
  return html`<label class="field">
    <span class="label">${field.label}</span>
    <input type="number" .value=${field.value} min=${field.min ?? nothing} max=${field.max ?? nothing}
      step=${field.step ?? "any"} placeholder=${field.placeholder ?? nothing} aria-invalid=${field.invalid ?? false}
      @change=${(event: Event) => field.change(inputOf(event).value)} />
  </label>`;
}

interface SliderField extends Field<number> {
  min: number;
  max: number;
  step?: number;
  log?: boolean;
  integer?: boolean;
  /** Makes the reading a box to type in, for values that the slider does not reach. */
  typed?: { text: string; change(text: string): void };
}

function reading({ label, value, typed, invalid }: SliderField): TemplateResult {
  if (!typed) return html`<span class="reading" aria-hidden="true">${formatNumber(value)}</span>`;
  return html`<input class="reading" type="number" step="any" aria-label=${label} aria-invalid=${invalid ?? false}
    .value=${typed.text} @change=${(event: Event) => typed.change(inputOf(event).value)} />`;
}

export function slider(field: SliderField): TemplateResult {
  const { label, min, max, value, log, integer } = field;
  const position = log ? Math.log10 : (at: number) => at;
  const step = log ? 0.05 : (field.step ?? (integer ? 1 : (max - min) / 100));
  const move = (event: Event): void => {
    const at = inputOf(event).valueAsNumber;
    const moved = log ? Number((10 ** at).toPrecision(2)) : at;
    field.change(Math.min(Math.max(integer ? Math.round(moved) : moved, min), max));
  };
  // Not live(): a logarithmic slider's value is rounded, and moving the thumb back to it could trap the arrow keys.
  return html`<div class="field double slider">
    <span class="label"><span aria-hidden="true">${label}</span>${reading(field)}</span>
    <input type="range" min=${position(min)} max=${position(max) + (log ? step / 2 : 0)} step=${step}
      .value=${String(position(value))} aria-label=${label} aria-valuetext=${formatNumber(value)}
      aria-invalid=${!field.typed && (field.invalid ?? false)} @input=${move} />
  </div>`;
}

export function select<Name extends string>(
  field: Field<string, Name> & { choices: Choices<Name>; double?: boolean },
): TemplateResult {
  const choices = Object.entries<string>(field.choices);
  const double = field.double ?? choices.some(([, label]) => label.length > 16);
  return html`<label class="field ${double ? "double" : ""}">
    <span class="label">${field.label}</span>
    <select aria-invalid=${field.invalid ?? false} @change=${(event: Event) => field.change(inputOf(event).value as Name)}>
      ${Object.hasOwn(field.choices, field.value) ? nothing : html`<option selected disabled>Choose…</option>`}
      ${choices.map(
        ([name, label]) =>
          html`<option value=${name} .selected=${live(name === field.value)}>${label}</option>`,
      )}
    </select>
  </label>`;
}

function tickBox(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<input type="checkbox" .checked=${live(checked)}
    @change=${(event: Event) => change(inputOf(event).checked)} />${label}`;
}

export function checkbox({ label, value, change }: Field<boolean>): TemplateResult {
  return html`<label class="field check">${tickBox(label, value, change)}</label>`;
}

export function checkboxes<Name extends string>(
  field: Field<readonly string[], Name[]> & { choices: Choices<Name> },
): TemplateResult {
  const names = Object.keys(field.choices) as Name[];
  const toggle = (toggled: Name) => (checked: boolean) =>
    field.change(names.filter((name) => (name === toggled ? checked : field.value.includes(name))));
  return html`<fieldset class="field full">
    <legend class="label">${field.label}</legend>
    <div class="row">${names.map(
      (name) =>
        html`<label class="check">${tickBox(field.choices[name], field.value.includes(name), toggle(name))}</label>`,
    )}</div>
  </fieldset>`;
}
