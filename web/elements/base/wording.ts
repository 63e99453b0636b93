// The library's messages, in the words of a page.
import { type Choice, FarrierError, type Message, optionControls, renderMessage } from "farrier";
import { html, type TemplateResult } from "lit";

/** The label of each control, by the name of the option that it sets. */
export type Labels = Readonly<Record<string, string>>;

export const readingLabels = {
  encoding: "Encoding",
  separator: "Separator",
  sheet: "Sheet",
  decimal: "Decimal mark",
  header: "Header row",
  extraMissingValues: "Missing values",
  missingValues: "Only these are missing",
  where: "Keep only some rows",
  transpose: "Transpose",
} satisfies Labels;

const plainNames = new Map([
  ...Object.values(optionControls).flatMap((controls) =>
    controls.map(({ name, label }) => [name, label] as const),
  ),
  ["df", "degrees of freedom"],
  ["types", "the column’s type"],
  ["source", "the file"],
]);

export const capitalised = (text: string): string => text.replace(/^[a-z]/, (letter) => letter.toUpperCase());

/** For a name that no control bears: `sigmaPrior.scale` is "sigma prior scale". */
export function plainWords(name: string): string {
  const words = plainNames.get(name) ?? name.replace(/\.|(?=[A-Z])/g, " ").toLowerCase();
  return words.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
}

export function worded(message: Message, labels: Labels): string {
  const text = renderMessage(message, (option) => {
    const [name, ...parameter] = option.split(".");
    if (!Object.hasOwn(labels, name)) return plainWords(option);
    return `${parameter.length > 0 ? `${plainWords(parameter.join("."))} in ` : ""}“${labels[name]}”`;
  });
  return message.messageParts?.[0]?.kind === "option" ? capitalised(text) : text;
}

/** Refers to a setting within a `phrase`, so that the message names its control. */
export const control = (key: string): Message => ({
  message: key,
  messageParts: [{ kind: "option", text: key }],
});

export const refusal = (message: Message): Error => Object.assign(new RangeError(), message);

/** The options that a message refers to, without their parameters. */
export const optionsIn = ({ messageParts = [] }: Message): string[] =>
  messageParts.filter(({ kind }) => kind === "option").map(({ text }) => text.split(".")[0]);

export function warningList(warnings: readonly Message[], labels: Labels): TemplateResult[] {
  return warnings.map((warning) => html`<p class="message warning">${worded(warning, labels)}</p>`);
}

/** A question about a table is no fault, so it shows its choices as buttons. `offers` says which can be taken here. */
export function questionView(
  error: Message | undefined,
  labels: Labels,
  answer: (choice: Choice) => void,
  offers: (choice: Choice) => boolean = () => true,
): TemplateResult | undefined {
  if (!(error instanceof FarrierError && error.doubt && error.choices)) return undefined;
  const choices = error.choices.filter(offers);
  return html`<div class="message asking stack" role="alert">
    <p>${worded(error.doubt, labels)}${choices.length < error.choices.length ? " If that is a fault, correct the file." : ""}</p>
    <div class="row">${choices.map((choice) => html`<button @click=${() => answer(choice)}>${choice.label}</button>`)}</div>
  </div>`;
}

/** The options with the choice taken. */
export function withChoice(
  options: Readonly<Record<string, unknown>>,
  { option, value }: Choice,
): Record<string, unknown> {
  return {
    ...options,
    [option]: Array.isArray(value) ? [...((options[option] as string[] | undefined) ?? []), ...value] : value,
  };
}

export function errorMessage(error: Message | undefined, labels: Labels): TemplateResult | undefined {
  return error && html`<p class="message error" role="alert">${worded(error, labels)}</p>`;
}
