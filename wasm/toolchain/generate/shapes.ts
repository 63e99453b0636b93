// Writes the schemas that check the shapes of options. Ranges and defaults stay in the core.

import {
  choicesOf,
  type Declarations,
  given,
  isRequired,
  membersOf,
  ownMembers,
  resolved,
} from "./members.js";
import type { Type } from "./schema.js";
import { inputs, open } from "./special-cases.js";

const scalars: Record<string, { shape: string; rule: string }> = {
  double: { shape: "check.number", rule: "a number" },
  int: { shape: "check.count", rule: "a whole number from 0" },
  Seed: { shape: "check.seed", rule: "a seed" },
  bool: { shape: "check.boolean", rule: "true or false" },
  string: { shape: "check.text", rule: "a name" },
};

const isNumberList = ({ name, of }: Type): boolean => name === "vector" && of[0].name === "double";

function variantShape(alternatives: Type[], path: string, all: Declarations): string {
  const ruleOf = (type: Type): string => {
    const choices = choicesOf(type, all);
    if (choices) return choices.length > 1 ? `one of ${choices.join(", ")}` : `"${choices[0]}"`;
    return scalars[resolved(type, all).name]?.rule ?? inputs[type.name]?.rule ?? "a list of numbers";
  };
  const rule = JSON.stringify(alternatives.map(ruleOf).join(", or "));
  const singles = alternatives.filter((type) => !isNumberList(type)).map((type) => shapeOf(type, path, all));
  if (singles.length === alternatives.length) return `v.union([${singles}], ${rule})`;
  return `check.numbersOr("${path}", ${singles.length > 1 ? `v.union([${singles}], ${rule})` : singles})`;
}

function shapeOf(declared: Type, path: string, all: Declarations): string {
  const type = given(declared, all);
  const { name, of } = type;
  const choices = choicesOf(type, all);
  if (inputs[name]) return inputs[name].shape(path);
  if (scalars[name]) return scalars[name].shape;
  if (choices) return `check.oneOf(${JSON.stringify(choices)})`;
  if (isNumberList(type)) return `check.numbers("${path}")`;
  if (name === "map") return "convert.labelsByName";
  if (name === "vector") return `v.array(${shapeOf(of[0], path, all)}, "a list")`;
  if (name === "variant") return variantShape(of, path, all);
  const entries = entriesOf(name, all, `${path}.`);
  if (open.has(name)) return `v.object(${entries}, "given, as in the result of a fit")`;
  const keys = membersOf(name, all).map((member) => member.name);
  return `check.optionsObject(${entries}, "an object { ${keys.join(", ")} }")`;
}

/** An object of schemas, one for each member. Those of a member tagged `@flat` stand in its place. */
export function entriesOf(struct: string, all: Declarations, prefix = "", hidden: string[] = []): string {
  const entries = ownMembers(struct, all, hidden).map(({ member, hides }) => {
    if ("flat" in member.tags) return entriesOf(member.type.name, all, prefix, hides).slice(1, -1);
    const path = prefix + member.name;
    const shape = inputs[`${struct}.${member.name}`]?.shape(path) ?? shapeOf(member.type, path, all);
    return `${member.name}: ${isRequired(member, all) ? shape : `v.optional(${shape})`}`;
  });
  return `{${entries.join(", ")}}`;
}
