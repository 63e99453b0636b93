// The controls of an analysis. Each edits the library option of the same name.
import type { OptionControl } from "farrier";
import { html, type TemplateResult } from "lit";
import { type Choices, checkbox, select } from "../../elements/base/controls.js";
import type { Data } from "./data/dataset.js";
import { numberOption, optionField } from "./option-field.js";
import { columnSelect, fileButton } from "./widgets.js";
import "./column-picker.js";

/** Options by the library's names. One that is undefined takes the library's default. */
export type Options = Record<string, unknown>;

export class Form<Given extends object = Options> {
  readonly data: Data;
  readonly values: Partial<Given>;
  readonly set: (key: keyof Given, value: unknown) => void;
  /** Of the controls that have been placed, so that a message can name them. */
  readonly labels: Record<string, string> = {};
  private readonly coreOptions: readonly OptionControl[];

  constructor(
    data: Data,
    values: Partial<Given>,
    set: (key: keyof Given, value: unknown) => void,
    coreOptions: readonly OptionControl[],
  ) {
    this.data = data;
    this.values = values;
    this.set = set;
    this.coreOptions = coreOptions;
  }

  /** Records that `key` has a control, or needs none. A message quotes a long label as far as its first comma or bracket. */
  place(key: keyof Given, label: string): void {
    this.labels[key as string] = label.split(/,| \(/)[0];
  }

  /** `more` goes under "More options", before every option of the core's that has not been placed. */
  layout(main: unknown[], more: unknown[] = []): TemplateResult {
    const rest = this.coreOptions
      .filter(({ name, onPage }) => onPage && !Object.hasOwn(this.labels, name))
      .map(({ name }) => this.option(name as keyof Given));
    return html`<div class="controls">${main}</div>
      <details><summary>More options</summary><div class="controls">${more}${rest}</div></details>`;
  }

  /**
   * One of the core's options. `choiceLabels` rewords its choices, and "" among them is to leave it out.
   * `byDefault` is for a default that depends on other choices.
   */
  option(key: keyof Given, choiceLabels: Choices = {}, byDefault?: string): TemplateResult {
    const control = this.coreOptions.find(({ name }) => name === key);
    if (!control) throw new Error(`The core has no option ${String(key)}.`);
    this.place(key, control.label);
    return optionField(
      { ...control, byDefault: byDefault ?? control.byDefault },
      this.values[key],
      (value) => this.set(key, value),
      choiceLabels,
    );
  }

  /** Required, unless `none` labels the choice of no column. */
  column(
    key: keyof Given,
    label: string,
    none?: string,
    names: readonly string[] = this.data.names,
  ): TemplateResult {
    this.place(key, label);
    const value = this.values[key] as string | undefined;
    return columnSelect({
      label,
      names,
      value,
      none,
      change: (name) => this.set(key, name),
    });
  }

  /** Joined files are named by the IDs that joined them. */
  rowNames(): TemplateResult | undefined {
    return this.data.joined ? undefined : this.column("id" as keyof Given, "Row names", "None");
  }

  /** The option lists the columns that are ticked. */
  columns(key: keyof Given, label: string, names: string[]): TemplateResult {
    this.place(key, label);
    const change = (ticked: string[]) => this.set(key, ticked.length > 0 ? ticked : undefined);
    return html`<farrier-column-picker label=${label} .names=${names} .ticked=${this.values[key] ?? []} .change=${change}></farrier-column-picker>`;
  }

  /** The option lists the columns that are not ticked, which keeps the command short. */
  allBut(key: keyof Given, label: string, names: string[]): TemplateResult {
    this.place(key, label);
    const without = (listed: unknown): string[] => {
      const unwanted = new Set(listed as string[] | undefined);
      return names.filter((name) => !unwanted.has(name));
    };
    const change = (ticked: string[]) =>
      this.set(key, ticked.length < names.length ? without(ticked) : undefined);
    return html`<farrier-column-picker label=${label} .names=${names} .ticked=${without(this.values[key])} .change=${change}></farrier-column-picker>`;
  }

  number(key: keyof Given, label: string, placeholder?: string): TemplateResult {
    this.place(key, label);
    return numberOption(label, placeholder, this.values[key], (value) => this.set(key, value));
  }

  /** The choice named "" leaves the option out. */
  choice(key: keyof Given, label: string, choices: Choices): TemplateResult {
    this.place(key, label);
    const value = String(this.values[key] ?? "");
    return select({ label, choices, value, change: (name) => this.set(key, name || undefined) });
  }

  /** Ticked, the option is `on`. Otherwise it is left out. */
  toggle(key: keyof Given, label: string, on: unknown = true): TemplateResult {
    this.place(key, label);
    const value = this.values[key] !== undefined;
    return html`<div class="field full">${checkbox({ label, value, change: (ticked) => this.set(key, ticked ? on : undefined) })}</div>`;
  }

  file(key: keyof Given, label: string, accept: string): TemplateResult {
    const file = this.values[key] as File | undefined;
    return html`<div class="field full"><div class="row">
      ${fileButton(label, accept, (chosen) => this.set(key, chosen))}<span>${file?.name}</span>
    </div></div>`;
  }
}

const columnOptions = ["id", "y", "se", "lower", "upper", "statistic", "p", "x", "exclude", "unpenalized"];

/** The user's choices over the guesses. A choice of a column that is not there lapses until it is there again. */
export function effectiveOptions(guessed: Options, edits: Options, { names, joined }: Data): Options {
  const present = new Set(names);
  const options = { ...guessed };
  for (const [key, value] of Object.entries(edits)) {
    if (value === undefined || !columnOptions.includes(key)) options[key] = value;
    else if (!Array.isArray(value)) options[key] = present.has(value as string) ? value : options[key];
    else if (value.some((name) => present.has(name)))
      options[key] = value.filter((name) => present.has(name));
  }
  if (joined) options.id = joined.id;
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
