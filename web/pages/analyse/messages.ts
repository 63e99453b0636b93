// Messages in this page's words, each tied to the controls that it names.
import { type Family, type Message, phrase } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import { control, type Labels, optionsIn, worded } from "../../elements/base/wording.js";
import { familyLabels } from "./analyses/outcome-kinds.js";

export { control };

export const mustChoose = (name: string, what: "file" | "choice"): Message =>
  phrase`${control(name)} has no ${what} yet. Give it one, and try again.`;

const controlsIn = (message: Message, labels: Labels): string[] =>
  [...new Set(optionsIn(message))].filter((name) => Object.hasOwn(labels, name));

const familyName = new RegExp(`\\b(${Object.keys(familyLabels).join("|")})\\b`, "g");

/** The library recommends a family by its own name for it, which the form does not use. */
export function inPageWords(message: Message, labels: Labels): string {
  if (!controlsIn(message, labels).includes("family")) return worded(message, labels);
  const messageParts = message.messageParts?.map(({ kind, text }) => ({
    kind,
    text: kind === "text" ? text.replace(familyName, (name) => `“${familyLabels[name as Family]}”`) : text,
  }));
  return worded({ message: message.message, messageParts }, labels);
}

/** `Faults` marks the controls in `data-faults`. */
export function errorView(error: Message | undefined, labels: Labels): TemplateResult | undefined {
  const faults = error && controlsIn(error, labels).join(" ");
  return (
    error &&
    html`<p class="message error" role="alert" data-faults=${faults || nothing}>${inPageWords(error, labels)}</p>`
  );
}

/** With `reveal`, each control that the warning names gets a button that leads to it. */
export function warningView(
  warning: Message,
  labels: Labels,
  reveal?: (option: string) => void,
): TemplateResult {
  const link = (name: string) =>
    html` <button class="quiet" @click=${() => reveal?.(name)}>Go to “${labels[name]}”</button>`;
  return html`<p class="message warning">${inPageWords(warning, labels)}${reveal ? controlsIn(warning, labels).map(link) : nothing}</p>`;
}
