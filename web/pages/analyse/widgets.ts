// Small parts that several sections of the page share.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { formatNumber } from "../../charts/format.js";
import type { LatestRun } from "../../elements/base/latest-run.js";

export const textOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Tests whether a text holds `query`, in any letter case. */
export function matcher(query: string): (text: string) => boolean {
  const pattern = new RegExp(query.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  return (text) => pattern.test(text);
}

export function searchField(
  label: string,
  hint: string,
  value: string,
  change: (query: string) => void,
): TemplateResult {
  return html`<input class="search" type="search" aria-label=${label} placeholder=${hint} .value=${value}
    @input=${(event: Event) => change(textOf(event))} />`;
}

export function textField(
  label: string,
  hint: string,
  value: string,
  change: (text: string) => void,
): TemplateResult {
  return html`<label class="field double">
    <span class="label">${label}</span>
    <input type="text" placeholder=${hint} .value=${value} @change=${(event: Event) => change(textOf(event))} />
  </label>`;
}

/** One of a table's columns, in the table's order. `none` labels the choice of no column, if that is allowed. */
export function columnSelect(field: {
  label: string;
  names: readonly string[];
  value: string | undefined;
  none?: string;
  change(name: string | undefined): void;
}): TemplateResult {
  const { label, names, value, none } = field;
  const options = () =>
    names.map((name) => html`<option value=${name} .selected=${live(name === value)}>${name}</option>`);
  return html`<label class="field double">
    <span class="label">${label}</span>
    <select @change=${(event: Event) => field.change(textOf(event) || undefined)}>
      <option value="" ?disabled=${none === undefined} .selected=${live(value === undefined)}>${none ?? "Choose…"}</option>
      ${guard([names, value], options)}
    </select>
  </label>`;
}

/** A file input that looks like a button, and reports the same file again if it is chosen again. One with a `fullLabel` is a quiet link. */
export function fileButton(
  label: string,
  accept: string,
  choose: (files: File[]) => void,
  fullLabel?: string,
): TemplateResult {
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) choose(files);
  };
  return html`<label class="button ${fullLabel ? "quiet" : ""}">${label}<input class="visually-hidden" aria-label=${fullLabel ?? nothing} type="file" multiple accept=${accept} @change=${change} /></label>`;
}

/** One of a group of radio buttons, with room to say what it means. */
export function card(choice: {
  group: string;
  title: string;
  hint: string;
  note?: string;
  checked: boolean;
  choose(): void;
}): TemplateResult {
  const { group, title, hint, note, checked, choose } = choice;
  return html`<label class="card">
    <input type="radio" name=${group} .checked=${live(checked)} @change=${choose} />
    <b>${title}</b><span class="hint">${hint} ${note ? html`<em>${note}</em>` : nothing}</span>
  </label>`;
}

/** `owner` says whose work it is, if that is not plain. */
export function progressRow(run: LatestRun<unknown>, owner?: string): TemplateResult | typeof nothing {
  if (run.state !== "busy") return nothing;
  return html`<div class="row">
    <button @click=${() => run.stop()}>Stop</button>
    <progress aria-label="Progress" value=${run.progress?.fraction ?? 0}></progress>
    <span class="ink-muted">${owner && `${owner}: `}${run.progress?.stage ?? "Starting"}</span>
  </div>`;
}
