// Writes the table from which the command makes its flags and the pages their fields.
import { choicesOf, type Declarations, defaultOf, given, isRequired, ownMembers } from "./members.js";
import type { Member, Type } from "./schema.js";

const spelling = ({ name, of }: Type): string => (of.length > 0 ? `${name}<${of.map(spelling)}>` : name);

/** By a type as it is declared, less any `optional`. */
const kinds: Record<string, string> = {
  double: "number",
  int: "number",
  Seed: "number",
  bool: "boolean",
  Prior: "prior",
  string: "label",
  "vector<string>": "labels",
  "vector<double>": "numbers",
  ColumnName: "column",
  ColumnNames: "columns",
  OneOrMoreColumns: "columns",
  ColumnOrColumns: "columns",
  SomeOrAllColumns: "columns-or-all",
  LabelOrLabels: "labels",
  "variant<ColumnName,double>": "column-or-number",
  "map<string,string>": "label-by-column",
  Interactions: "pairs",
};

function kindOf(declared: Type, all: Declarations): { kind: string; choices?: string[] } {
  const kind = kinds[spelling(declared.name === "optional" ? declared.of[0] : declared)];
  if (kind) return { kind };
  const type = given(declared, all);
  const alternatives = type.name === "variant" ? type.of : [type];
  const choices = alternatives.flatMap((one) => choicesOf(one, all) ?? []);
  if (choices.length > 0) return { kind: alternatives.length > 1 ? "number-or-choice" : "choice", choices };
  throw new Error(`No flag or field can hold a ${spelling(declared)}.`);
}

function controlOf(member: Member, all: Declarations, group?: string): object {
  const { label, flag } = member.tags;
  return {
    name: member.name,
    label: label ?? flag,
    help: member.doc.join(" ").split(/(?<=\.) /)[0],
    ...kindOf(member.type, all),
    byDefault: defaultOf(member, all)?.replaceAll('"', ""),
    onPage: label !== undefined,
    required: isRequired(member, all) || undefined,
    group,
  };
}

/**
 * An option tagged `@label Words` gets a flag and a field. One tagged `@flag Words` gets only the flag. With
 * `descends`, those of members tagged `@flat` are included.
 */
export function controlsOf(
  struct: string,
  all: Declarations,
  descends: boolean,
  hidden: string[] = [],
  group?: string,
): object[] {
  return ownMembers(struct, all, hidden).flatMap(({ member, hides }) => {
    const { tags, type } = member;
    if (descends && "flat" in tags) return controlsOf(type.name, all, true, hides, tags.group);
    return "label" in tags || "flag" in tags ? [controlOf(member, all, group)] : [];
  });
}
