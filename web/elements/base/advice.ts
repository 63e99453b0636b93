// The library's advice may name any option, and a figure has controls for only a few.
import type { Message, MessagePart } from "farrier";
import { type Labels, optionsIn } from "./wording.js";

/** A clause ends at a full stop or a colon of the wording, never at one within a quoted value. */
function clausesOf(parts: readonly MessagePart[]): MessagePart[][] {
  const clauses: MessagePart[][] = [[]];
  for (const part of parts) {
    for (const text of part.kind === "text" ? part.text.split(/(?<=[.:] )/) : [part.text]) {
      clauses[clauses.length - 1].push({ ...part, text });
      if (part.kind === "text" && /[.:] $/.test(text)) clauses.push([]);
    }
  }
  return clauses;
}

/** Leaves out each clause that names an option with no label. The first says what is wrong, so it always stays. */
export function withUsableAdvice(said: Message, labels: Labels): Message {
  if (!said.messageParts) return said;
  const [first, ...others] = clausesOf(said.messageParts);
  const messageParts = [...first];
  const reword = (ending: RegExp, replacement: string): void => {
    const last = messageParts[messageParts.length - 1];
    last.text = last.text.replace(ending, replacement);
  };
  for (const clause of others) {
    const options = optionsIn({ message: "", messageParts: clause });
    if (options.every((name) => Object.hasOwn(labels, name))) messageParts.push(...clause);
    else reword(/: $/, ". ");
  }
  reword(/ $/, "");
  return { message: messageParts.map(({ text }) => text).join(""), messageParts };
}
