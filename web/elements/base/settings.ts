// A setting is one attribute of a figure: how its text is read, and the control that edits it.
import type { TemplateResult } from "lit";
import { type Choices, checkboxes, numberField, select, slider } from "./controls.js";

/** Thrown by `parse`. Its message completes "NAME must be ...". */
export class BrokenRule extends Error {}

export interface Setting<Value> {
  /** The attribute's text when it is absent. */
  fallback: string;
  /** Of its control. Messages call the option of the same name by it. */
  label?: string;
  /** Whether its control is a slider, which a figure keeps in view of its chart. */
  slides?: boolean;
  parse(text: string): Value;
  /** `text` may not parse, and may be `invalid` even if it does. A setting without a control is an attribute only. */
  control?(text: string, change: (text: string) => void, invalid: boolean): TemplateResult;
}

/** Keys are in camel case, and their attributes in kebab case: `signalSize` is `signal-size`. */
export type Settings = Record<string, Setting<unknown>>;
export type ValuesOf<S extends Settings> = { [Key in keyof S]: ReturnType<S[Key]["parse"]> };

export const attributeOf = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export interface NumberOptions {
  label: string;
  default: number;
  min: number;
  max: number;
  integer?: boolean;
}

/** Number() alone would read an empty text as 0. */
export const readNumber = (text: string): number =>
  text.trim() === "" ? Number.NaN : Number(text.replace("−", "-"));

function numberParser({ min, max, integer }: NumberOptions): (text: string) => number {
  return (text) => {
    const value = readNumber(text);
    if (value >= min && value <= max && (!integer || Number.isInteger(value))) return value;
    throw new BrokenRule(`${integer ? "a whole number" : "a number"} from ${min} to ${max}`);
  };
}

/** The value of `text`, or undefined if it breaks the rule. */
export function attempt<Value>(parse: (text: string) => Value, text: string): Value | undefined {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof BrokenRule) return undefined;
    throw error;
  }
}

/** With `slider`, the usual values can be dragged to, and the others typed. */
export function numberSetting(
  options: NumberOptions & { slider?: [min: number, max: number, step: number] },
): Setting<number> {
  const { label, min, max, integer, slider: usual } = options;
  const parse = numberParser(options);
  return {
    label,
    fallback: String(options.default),
    slides: usual !== undefined,
    parse,
    control(text, change, invalid) {
      if (!usual)
        return numberField({ label, value: text, change, invalid, min, max, step: integer ? 1 : "any" });
      return slider({
        label,
        min: usual[0],
        max: usual[1],
        step: usual[2],
        value: attempt(parse, text) ?? options.default,
        invalid,
        change: (to) => change(String(to)),
        typed: { text, change },
      });
    },
  };
}

/** With `log`, the slider moves by ratios and `step` is not used. */
export function sliderSetting(options: NumberOptions & { step?: number; log?: boolean }): Setting<number> {
  const parse = numberParser(options);
  return {
    label: options.label,
    fallback: String(options.default),
    slides: true,
    parse,
    control: (text, change, invalid) =>
      slider({
        ...options,
        value: attempt(parse, text) ?? options.default,
        invalid,
        change: (to) => change(String(to)),
      }),
  };
}

export function seedSetting(seed = 1): Setting<number> {
  return numberSetting({ label: "Seed", default: seed, min: 0, max: 2 ** 32 - 1, integer: true });
}

function choiceParser<Name extends string>(choices: Choices<Name>, rule: string): (text: string) => Name {
  return (text) => {
    if (Object.hasOwn(choices, text.trim())) return text.trim() as Name;
    throw new BrokenRule(`${rule} ${Object.keys(choices).join(", ")}`);
  };
}

export function choiceSetting<const Name extends string>(options: {
  label: string;
  choices: Choices<Name>;
  default: NoInfer<Name>;
}): Setting<Name> {
  const { label, choices } = options;
  return {
    label,
    fallback: options.default,
    parse: choiceParser(choices, "one of"),
    control: (value, change, invalid) => select({ label, choices, value, change, invalid }),
  };
}

/** One or more choices, separated by spaces or commas. */
export function choicesSetting<const Name extends string>(options: {
  label: string;
  choices: Choices<Name>;
  default: readonly NoInfer<Name>[];
}): Setting<Name[]> {
  const { label, choices } = options;
  const split = (text: string) => [...new Set(text.match(/[^\s,]+/g) ?? [])];
  return {
    label,
    fallback: options.default.join(" "),
    parse(text) {
      if (split(text).length === 0) throw new BrokenRule("given at least one choice");
      return split(text).map(choiceParser(choices, "one or more of"));
    },
    control: (text, change) =>
      checkboxes({ label, choices, value: split(text), change: (names) => change(names.join(" ")) }),
  };
}
