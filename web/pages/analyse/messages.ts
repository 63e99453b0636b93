// Messages in this page's words, each tied to the controls that it names.
import { type Family, type Message, phrase } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import {
  capitalised,
  control,
  type Labels,
  optionsIn,
  plainWords,
  worded,
} from "../../elements/base/wording.js";
import { familyLabels, kindThatTakes } from "./analyses/outcome-kinds.js";

export { control };

export const mustChoose = (name: string, what: "file" | "choice"): Message =>
  phrase`${control(name)} has no ${what} yet. Give it one, and try again.`;

const familyName = new RegExp(`\\b(${Object.keys(familyLabels).join("|")})\\b`, "g");

/** The library recommends a family by its own name for it, which the form does not use. */
function withFamilyLabels(message: Message): Message {
  if (!optionsIn(message).includes("family")) return message;
  const messageParts = message.messageParts?.map(({ kind, text }) => ({
    kind,
    text: kind === "text" ? text.replace(familyName, (name) => `“${familyLabels[name as Family]}”`) : text,
  }));
  return { message: message.message, messageParts };
}

/** The form has only the controls of the chosen kind of outcome. For any other, a message says which kind shows it. */
function withWaysToControls(message: Message, labels: Labels): Message {
  const messageParts = message.messageParts?.flatMap((part) => {
    const isHidden = part.kind === "option" && !Object.hasOwn(labels, part.text);
    const home = isHidden && kindThatTakes(part.text);
    if (!home) return [part];
    const label = capitalised(plainWords(part.text));
    return phrase`“${label}” (shown once ${control("family")} is “${home.title}”)`.messageParts ?? [];
  });
  return { message: message.message, messageParts };
}

const fitted = (message: Message, labels: Labels): Message =>
  Object.hasOwn(labels, "family") ? withWaysToControls(withFamilyLabels(message), labels) : message;

const controlsIn = (message: Message, labels: Labels): string[] =>
  [...new Set(optionsIn(fitted(message, labels)))].filter((name) => Object.hasOwn(labels, name));

export const inPageWords = (message: Message, labels: Labels): string =>
  worded(fitted(message, labels), labels);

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
