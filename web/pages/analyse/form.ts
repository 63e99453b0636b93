// The controls of an analysis. Each edits the library option of the same name.
import type { ColumnGuesses, OptionControl } from "farrier";
import { html, type TemplateResult } from "lit";
import { type Choices, checkbox, select } from "../../elements/base/controls.js";
import type { Data } from "./data/dataset.js";
import { setting } from "./faults.js";
import { numberOption, optionField } from "./option-field.js";
import { columnSelect } from "./widgets.js";
import "./column-picker.js";

/** Options by the library's names. One that is undefined takes the library's default. */
export type Options = Record<string, unknown>;

export interface FormActions<Given> {
  set(key: keyof Given, value: unknown): void;
  /** Has the column read again, with these codes as missing values. */
  markMissing(column: string, codes: readonly number[]): void;
}

export class Form<Given extends object = Options> {
  readonly data: Data;
  readonly guesses: ColumnGuesses;
  readonly values: Partial<Given>;
  readonly set: FormActions<Given>["set"];
  readonly markMissing: FormActions<Given>["markMissing"];
  /** The first option that is required and has no value. */
  lacking?: string;
  /** Of the controls that have been placed, so that a message can name them. */
  readonly labels: Record<string, string> = {};
  private readonly omitted = new Set<keyof Given>();
  private readonly coreOptions: readonly OptionControl[];

  constructor(
    data: Data,
    guesses: ColumnGuesses,
    values: Partial<Given>,
    actions: FormActions<Given>,
    coreOptions: readonly OptionControl[],
  ) {
    this.data = data;
    this.guesses = guesses;
    this.values = values;
    this.set = actions.set;
    this.markMissing = actions.markMissing;
    this.coreOptions = coreOptions;
  }

  /** Keeps an option of the core's that does not apply from being offered under "More options". */
  omit(key: keyof Given): void {
    this.omitted.add(key);
  }

  require(key: keyof Given): void {
    if (this.values[key] === undefined) this.lacking ??= key as string;
  }

  /** Makes `content` the control of `key`, for messages to mark, and to name as far as the label's first comma or bracket. */
  field(key: keyof Given, label: string, content: unknown): TemplateResult {
    this.labels[key as string] = label.split(/,| \(/)[0];
    return setting(key as string, content);
  }

  /** `more` goes under "More options", before every option of the core's that has not been placed. */
  layout(main: unknown[], more: unknown[] = []): TemplateResult {
    const rest = this.coreOptions
      .filter(
        ({ name, onPage }) =>
          onPage && !Object.hasOwn(this.labels, name) && !this.omitted.has(name as keyof Given),
      )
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
    const field = optionField(
      { ...control, byDefault: byDefault ?? control.byDefault },
      this.values[key],
      (value) => this.set(key, value),
      choiceLabels,
    );
    return this.field(key, control.label, field);
  }

  /** Required, unless `none` labels the choice of no column. */
  column(
    key: keyof Given,
    label: string,
    none?: string,
    names: readonly string[] = this.data.names,
  ): TemplateResult {
    if (none === undefined) this.require(key);
    const value = this.values[key] as string | undefined;
    return this.field(
      key,
      label,
      columnSelect({ label, names, value, none, change: (name) => this.set(key, name) }),
    );
  }

  /** Joined files are named by the IDs that joined them. */
  rowNames(): TemplateResult | undefined {
    return this.data.joined ? undefined : this.column("id" as keyof Given, "Row names", "None");
  }

  /** The option lists the columns that are ticked. */
  columns(key: keyof Given, label: string, names: string[]): TemplateResult {
    const change = (ticked: string[]) => this.set(key, ticked.length > 0 ? ticked : undefined);
    return this.field(key, label, columnPicker(label, names, this.values[key] ?? [], change));
  }

  /** The option lists the columns that are not ticked, which keeps the command short. */
  allBut(key: keyof Given, label: string, names: string[]): TemplateResult {
    const without = (listed: unknown): string[] => {
      const unwanted = new Set(listed as string[] | undefined);
      return names.filter((name) => !unwanted.has(name));
    };
    const change = (ticked: string[]) =>
      this.set(key, ticked.length < names.length ? without(ticked) : undefined);
    return this.field(key, label, columnPicker(label, names, without(this.values[key]), change));
  }

  number(key: keyof Given, label: string, placeholder?: string): TemplateResult {
    return this.field(
      key,
      label,
      numberOption(label, placeholder, this.values[key], (value) => this.set(key, value)),
    );
  }

  /** The choice named "" leaves the option out. */
  choice(key: keyof Given, label: string, choices: Choices): TemplateResult {
    const value = String(this.values[key] ?? "");
    return this.field(
      key,
      label,
      select({ label, choices, value, change: (name) => this.set(key, name || undefined) }),
    );
  }

  /** Ticked, the option is `on`. Otherwise it is left out. */
  toggle(key: keyof Given, label: string, on: unknown = true): TemplateResult {
    const value = this.values[key] !== undefined;
    const box = checkbox({ label, value, change: (ticked) => this.set(key, ticked ? on : undefined) });
    return this.field(key, label, html`<div class="field full">${box}</div>`);
  }
}

export function columnPicker(
  label: string,
  names: string[],
  ticked: unknown,
  change: (ticked: string[]) => void,
): TemplateResult {
  return html`<farrier-column-picker label=${label} .names=${names} .ticked=${ticked} .change=${change}></farrier-column-picker>`;
}

/** A sentence among the controls, on what was guessed or what to do next. */
export const remark = (text: unknown): TemplateResult => html`<p class="hint field full">${text}</p>`;

const besideY = ["id", "se", "lower", "upper", "statistic", "p"];
const columnOptions = ["y", ...besideY, "x", "exclude", "unpenalized"];

/** The user's choices over the guesses. A choice of a column that is not there, or is now `y`, lapses until it is free again. */
export function effectiveOptions(guessed: Options, edits: Options, { names, joined }: Data): Options {
  const present = new Set(names);
  const options = { ...guessed };
  for (const [key, value] of Object.entries(edits)) {
    if (value === undefined || !columnOptions.includes(key)) options[key] = value;
    else if (!Array.isArray(value)) options[key] = present.has(value as string) ? value : options[key];
    else if (value.some((name) => present.has(name)))
      options[key] = value.filter((name) => present.has(name));
  }
  if (guessed.asIs && edits.asIs) options.asIs = [guessed.asIs, edits.asIs].flat();
  for (const key of besideY) if (options[key] === options.y) options[key] = undefined;
  if (Array.isArray(options.x)) {
    const inputs = options.x.filter((name) => name !== options.y);
    options.x = inputs.length > 0 ? inputs : guessed.x;
  }
  if (joined) options.id = joined.id;
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
