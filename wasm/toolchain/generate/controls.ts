// Writes the table from which the command makes its flags and the pages their fields.
import type { Member, Type } from "./declarations.js";
import { choicesOf, type Declarations, defaultOf, given, membersOf } from "./members.js";

const kinds: Record<string, string> = {
  double: "number",
  int: "number",
  Seed: "number",
  bool: "boolean",
  Prior: "prior",
};

function kindOf(type: Type, all: Declarations): { kind: string; choices?: string[] } {
  const alternatives = type.name === "variant" ? type.of : [type];
  const choices = alternatives.flatMap((one) => choicesOf(one, all) ?? []);
  if (choices.length > 0) return { kind: alternatives.length > 1 ? "number-or-choice" : "choice", choices };
  if (kinds[type.name]) return { kind: kinds[type.name] };
  throw new Error(`No flag or field can hold a ${type.name}.`);
}

function controlOf(member: Member, all: Declarations): object {
  const { label, flag } = member.tags;
  return {
    name: member.name,
    label: label ?? flag,
    help: member.doc.join(" ").split(/(?<=\.) /)[0],
    ...kindOf(given(member.type, all), all),
    byDefault: defaultOf(member, all)?.replaceAll('"', ""),
    onPage: label !== undefined,
  };
}

/** An option tagged `@label Words` gets a flag and a field. One tagged `@flag Words` gets only the flag. */
export function controlsOf(struct: string, all: Declarations): object[] {
  return membersOf(struct, all)
    .filter(({ tags }) => "label" in tags || "flag" in tags)
    .map((member) => controlOf(member, all));
}
