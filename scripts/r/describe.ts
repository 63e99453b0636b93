// The schema's functions and members, as R has them.
import { isRequired } from "../../wasm/toolchain/generate/members.js";
import { type Member, readSchema } from "../../wasm/toolchain/generate/schema.js";

export const schema = readSchema();
export const declarations = new Map(schema.types.map((declaration) => [declaration.name, declaration]));

export const snake = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function membersOf(struct: string): Member[] {
  const declaration = declarations.get(struct);
  return declaration?.kind === "struct" ? declaration.members : [];
}

/** With the members of each that is tagged `@flat` in its place. Unlike JavaScript, R has the `@native` ones. */
function flattened(struct: string, hidden: string[] = []): Member[] {
  const members = membersOf(struct).filter(({ name }) => !hidden.includes(name));
  const taken = [...hidden, ...members.filter(({ tags }) => !("flat" in tags)).map(({ name }) => name)];
  return members.flatMap((member) => {
    if (!("flat" in member.tags)) return member;
    const inner = flattened(member.type.name, [...taken, ...(member.tags.without?.split(" ") ?? [])]);
    taken.push(...inner.map(({ name }) => name));
    return inner;
  });
}

export interface RFunction {
  /** As the core knows it. */
  name: string;
  /** The core's `predict` is a method of R's own. */
  isMethod: boolean;
  doc: string[];
  required: Member[];
  optional: Member[];
  options: string;
  result: string;
}

export const functions: RFunction[] = schema.functions.map(({ name, doc, options, result }) => {
  const members = flattened(options.name);
  return {
    name: snake(name),
    isMethod: name === "predict",
    doc,
    required: members.filter((member) => isRequired(member, declarations)),
    optional: members.filter((member) => !isRequired(member, declarations)),
    options: options.name,
    result: result.name,
  };
});

export function argumentOf(one: RFunction, { name }: Member): string {
  return one.isMethod && name === "model" ? "object" : snake(name);
}

/** Options follow the dots, so that R never matches one by part of its name. NULL leaves the default to the core. */
export function formalsOf(one: RFunction): string[] {
  return [
    ...one.required.map((member) => argumentOf(one, member)),
    "...",
    ...one.optional.map(({ name }) => `${snake(name)} = ${name === "seed" ? "random_seed()" : "NULL"}`),
  ];
}
