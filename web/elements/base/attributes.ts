// Reads a figure's settings from its attributes, which are their only store.
import { type Message, phrase } from "farrier";
import { attributeOf, BrokenRule, type Settings, type ValuesOf } from "./settings.js";
import { control } from "./wording.js";

export interface Reading<S extends Settings> {
  /** Complete only if there are no problems. */
  values: ValuesOf<S>;
  /** A message for each key whose attribute is invalid. */
  problems: Map<string, Message>;
}

export function textOf(element: Element, settings: Settings, key: string): string {
  return element.getAttribute(attributeOf(key)) ?? settings[key].fallback;
}

export function readAttributes<S extends Settings>(element: Element, settings: S): Reading<S> {
  const values: Record<string, unknown> = {};
  const problems = new Map<string, Message>();
  for (const [key, setting] of Object.entries(settings)) {
    const text = textOf(element, settings, key);
    try {
      values[key] = setting.parse(text);
    } catch (error) {
      if (!(error instanceof BrokenRule)) throw error;
      const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
      const rule = phrase`${control(key)} must be ${error.message}`;
      problems.set(key, text.trim() ? phrase`${rule}; received "${shown}".` : phrase`${rule}.`);
    }
  }
  return { values: values as ValuesOf<S>, problems };
}

let htmlAttributes: Set<string> | undefined;

/** Attributes that are probably misspelt: neither `known`, nor HTML's own, nor prefixed as frameworks' are. */
export function strayAttributes(element: Element, known: readonly string[]): string[] {
  if (!htmlAttributes) {
    htmlAttributes = new Set(["class", "is", "exportparts"]);
    for (const key in document.createElement("span")) htmlAttributes.add(key.toLowerCase());
  }
  const foreign = /^(data-|aria-|item|[a-z]{1,2}-)|[^a-z0-9-]/;
  return element
    .getAttributeNames()
    .filter((name) => !known.includes(name) && !htmlAttributes?.has(name) && !foreign.test(name));
}
