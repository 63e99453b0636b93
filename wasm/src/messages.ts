// Messages keep their values and the options that they refer to apart from their wording, so that a command can
// name its flags and a page its controls.

/** A run of a message: its own wording, a value that it quotes, or the name of an option, such as `prior.df`. */
export interface MessagePart {
  kind: "text" | "value" | "option";
  text: string;
}

/** A warning or an error. */
export interface Message {
  /** With each option as the library spells it. */
  message: string;
  /** The same text in runs. Absent if it is all wording. */
  messageParts?: MessagePart[];
}

const partsOf = ({ message, messageParts }: Message): MessagePart[] =>
  messageParts ?? [{ kind: "text", text: message }];

/** Refers to an option within a `phrase`. @internal */
export function option(name: string): Message {
  return { message: name, messageParts: [{ kind: "option", text: name }] };
}

/** A template tag. An inserted `option` or other message keeps its parts, and anything else is a value. */
export function phrase(wording: TemplateStringsArray, ...inserts: (Message | string | number)[]): Message {
  const partsAfter = (insert: Message | string | number = ""): MessagePart[] =>
    typeof insert === "object" ? partsOf(insert) : [{ kind: "value", text: String(insert) }];
  const messageParts = wording
    .flatMap((text, k): MessagePart[] => [{ kind: "text", text }, ...partsAfter(inserts[k])])
    .filter(({ text }) => text !== "");
  return { message: messageParts.map(({ text }) => text).join(""), messageParts };
}

/** The text of a warning or an error, with each option as `spell` names it. */
export function renderMessage(message: Message, spell: (option: string) => string): string {
  return partsOf(message)
    .map(({ kind, text }) => (kind === "option" ? spell(text) : text))
    .join("");
}

/** What a sampler's `convergence` says in words. */
export interface Verdict {
  verdict: string;
  verdictParts?: MessagePart[];
}

/** A fit's verdict on its convergence, for `renderMessage` or `phrase`. */
export function verdictOf({ verdict, verdictParts }: Verdict): Message {
  return { message: verdict, messageParts: verdictParts };
}
